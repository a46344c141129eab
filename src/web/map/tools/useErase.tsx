import { useState } from 'react';
import type { Point } from '../../../geometry/point.ts';
import type { MapView } from '../../../protocol/view.ts';
import { toScreen, type Camera } from '../camera.ts';
import classes from '../map.module.css';
import { outlinePath, rectangle } from '../shapes.ts';
import { Bar } from './Bar.tsx';
import { partAt, partPath, partsWithin, type Part } from './parts.ts';
import type { Tool } from './tool.ts';
import type { Editor } from './useSpell.ts';

/** Tap one part, or drag a box round several. */
export function useErase(map: MapView, camera: Camera, edit: Editor): Tool {
  const [doomed, setDoomed] = useState<{ parts: readonly Part[]; box: readonly Point[] } | null>(null);
  const under = (at: Point | null): Part[] => {
    const part = at && partAt(map, camera, at);
    return part ? [part] : [];
  };
  const erase = (parts: readonly Part[]): void => {
    setDoomed(null);
    if (parts.length > 0) void edit({ erase: parts.map(({ id }) => id) });
  };
  return {
    grabs: () => true,
    hover: (at) => setDoomed({ parts: under(at), box: [] }),
    drag: (from, to) => setDoomed({ parts: partsWithin(map, from, to), box: rectangle(from, to) }),
    drop: (from, to) => erase(partsWithin(map, from, to)),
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
    bar: <Bar text="Tap anything drawn to erase it, or drag a box round several." />,
  };
}
