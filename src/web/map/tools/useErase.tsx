import { useState } from 'react';
import { boxAround, boxHolds } from '../../../geometry/box.ts';
import type { Point } from '../../../geometry/point.ts';
import type { MapView } from '../../../protocol/view.ts';
import { useSend } from '../../ui/index.ts';
import { toScreen, type Camera } from '../camera.ts';
import classes from '../map.module.css';
import { outlinePath, rectangle } from '../shapes.ts';
import { Bar } from './Bar.tsx';
import { partAt, partPath, type Part } from './parts.ts';
import type { Tool } from './tool.ts';

/** Tap one part, or drag a box round several. */
export function useErase(map: MapView, camera: Camera): Tool {
  const send = useSend();
  const [doomed, setDoomed] = useState<{ parts: readonly Part[]; box: readonly Point[] } | null>(null);
  const under = (at: Point | null): Part[] => {
    const part = at && partAt(map, camera, at);
    return part ? [part] : [];
  };
  const within = (from: Point, to: Point): Part[] => {
    const box = boxAround([from, to]);
    return [...map.walls, ...map.areas].filter((part) =>
      ('outline' in part ? part.outline : [part.from, part.to]).every((corner) => boxHolds(box, corner)),
    );
  };
  const erase = (parts: readonly Part[]): void => {
    setDoomed(null);
    if (parts.length > 0) void send({ do: 'edit-map', erase: parts.map(({ id }) => id) });
  };
  return {
    grabs: () => true,
    hover: (at) => setDoomed({ parts: under(at), box: [] }),
    drag: (from, to) => setDoomed({ parts: within(from, to), box: rectangle(from, to) }),
    drop: (from, to) => erase(within(from, to)),
    tap: (at) => erase(under(at)),
    cancel: () => setDoomed(null),
    marks: doomed && (
      <>
        <path
          className={classes.route}
          data-refused
          d={outlinePath(doomed.box.map((corner) => toScreen(camera, corner)))}
        />
        <path
          className={classes.picked}
          data-doomed
          d={doomed.parts.map((part) => partPath(part, camera)).join('')}
        />
      </>
    ),
    bar: <Bar text="Tap a wall or an area to erase it, or drag a box round several." />,
  };
}
