import { useState } from 'react';
import type { Point } from '../../../geometry/point.ts';
import { plural } from '../../../protocol/game.ts';
import type { MapView } from '../../../protocol/view.ts';
import { useView } from '../../link/index.ts';
import { useDialogs } from '../../shell/dialogs.tsx';
import { toScreen, type Camera } from '../camera.ts';
import classes from '../map.module.css';
import { outlinePath, rectangle } from '../shapes.ts';
import { Bar } from './Bar.tsx';
import { Deed } from './Deeds.tsx';
import { PartDialog } from './PartDialog.tsx';
import { figuresOf, nameOf } from './part-words.ts';
import { cornersOf, partAt, partPath, partsOf, partsWithin, type Part } from './parts.ts';
import { isDrawn, redrawn, shifted } from './redraw.ts';
import type { Tool } from './tool.ts';
import { snap } from './useDraw.tsx';
import type { Editor } from './useSpell.ts';

/** A part's id may change when it is moved, so a selection goes by where things are. */
const placeOf = (part: Part): string =>
  `${'kind' in part ? part.kind : 'heat' in part}/${cornersOf(part).join('/')}`;

/** Tap a part or drag a box round several. Then drag them elsewhere, edit or delete them. */
export function useSelect(map: MapView, camera: Camera, edit: Editor): Tool {
  const view = useView();
  const { open } = useDialogs();
  const [places, setPlaces] = useState<ReadonlySet<string>>(new Set());
  const [pull, setPull] = useState<readonly [Point, Point] | null>(null);
  const chosen = places.size > 0 ? partsOf(map).filter((part) => places.has(placeOf(part))) : [];
  const choose = (parts: readonly Part[]): void => setPlaces(new Set(parts.map(placeOf)));

  /** What a drag would leave where, unless it starts on nothing that is selected, and so is a box. */
  const moved = (from: Point, to: Point): Part[] | undefined => {
    const held = partAt(map, camera, from);
    const [corner] = held && chosen.includes(held) ? cornersOf(held) : [];
    if (!corner) return undefined;
    const others = { ...map, walls: map.walls.filter((wall) => !places.has(placeOf(wall))) };
    const [x, y] = snap(others, camera, [corner[0] + to[0] - from[0], corner[1] + to[1] - from[1]]);
    return chosen.filter(isDrawn).map((part) => shifted(part, [x - corner[0], y - corner[1]]));
  };
  const erase = (): boolean => {
    if (chosen.length > 0) void edit({ erase: chosen.map(({ id }) => id) });
    return chosen.length > 0;
  };
  const cancel = (): void => {
    setPull(null);
    choose([]);
  };
  const ghosts = pull && moved(...pull);
  const only = chosen.length === 1 ? chosen[0] : undefined;

  return {
    cancel,
    grabs: () => true,
    drag: (from, to) => setPull([from, to]),
    drop(from, to) {
      const parts = moved(from, to);
      setPull(null);
      if (!parts) choose(partsWithin(map, from, to));
      else if (parts.length > 0)
        void edit(redrawn(parts, map, view.armory)).then((done) => done && choose(parts));
    },
    tap(at) {
      const part = partAt(map, camera, at);
      choose(part ? [part] : []);
    },
    key: (key) => (key === 'Delete' || key === 'Backspace') && erase(),
    marks: (
      <>
        {pull && !ghosts && (
          <path
            className={classes.route}
            d={outlinePath(rectangle(...pull).map((corner) => toScreen(camera, corner)))}
          />
        )}
        <path
          className={classes.picked}
          d={(ghosts ?? chosen).map((part) => partPath(part, camera)).join('')}
        />
      </>
    ),
    bar:
      chosen.length === 0 ? (
        <Bar text="Tap anything drawn, or drag a box round several." />
      ) : (
        <Bar
          text={only ? nameOf(only) : plural(chosen.length, 'part')}
          detail={[only && figuresOf(only, view), chosen.some(isDrawn) && 'Drag to move.']
            .filter(Boolean)
            .join('. ')
            .replace('..', '.')}
          onClose={cancel}
        >
          {only && isDrawn(only) && (
            <Deed onClick={() => open(<PartDialog id={only.id} edit={edit} />)}>Edit…</Deed>
          )}
          <Deed onClick={erase}>Delete</Deed>
        </Bar>
      ),
  };
}
