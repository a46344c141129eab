import { memo, type ReactElement } from 'react';
import { boxAround } from '../../../geometry/box.ts';
import { isSolid } from '../../../geometry/layout.ts';
import { bearing, distance } from '../../../geometry/point.ts';
import { lengthIn, type Area, type Wall } from '../../../protocol/game.ts';
import { useView } from '../../link/index.ts';
import { toScreen, type Camera } from '../camera.ts';
import classes from '../map.module.css';
import { arcPath, leaf, outlinePath, segmentsPath, SWING, translate } from '../shapes.ts';
import { Label } from './Label.tsx';

const LOOKS = ['rubble', 'open', 'low', 'wall', 'window', 'door'] as const;

function lookOf(wall: Wall): (typeof LOOKS)[number] {
  if (wall.structure === 0) return 'rubble';
  if (wall.open) return 'open';
  if (wall.kind === 'wall' && wall.height !== undefined) return 'low';
  return wall.kind === 'wall' && wall.clear ? 'window' : wall.kind;
}

/** One path for each look, so that thousands of walls are a handful of elements. In metres. */
export const Walls = memo(function Walls({ walls }: { readonly walls: readonly Wall[] }): ReactElement {
  const those = (look: string): Wall[] => walls.filter((wall) => lookOf(wall) === look);
  const swings = those('open').map(({ from, to }) =>
    arcPath(from, distance(from, to), bearing(from, to), SWING),
  );
  return (
    <g className={classes.walls}>
      <path
        data-look="shadow"
        d={segmentsPath(walls.filter((wall) => isSolid(wall) && lookOf(wall) !== 'low'))}
      />
      <path data-look="swing" d={swings.join('')} />
      {LOOKS.map((look) => (
        <path
          key={look}
          data-look={look}
          d={segmentsPath(look === 'open' ? those(look).map(leaf) : those(look))}
        />
      ))}
      <path data-look="pane" d={segmentsPath(those('window'))} />
    </g>
  );
});

/** In metres. */
export const Areas = memo(function Areas({ areas }: { readonly areas: readonly Area[] }): ReactElement {
  return (
    <g className={classes.areas}>
      {areas.map((area) => (
        <path
          key={area.id}
          d={outlinePath(area.outline)}
          data-look={area.kind === 'cover' && area.structure === 0 ? 'rubble' : area.kind}
          data-level={'level' in area ? area.level : undefined}
        />
      ))}
    </g>
  );
});

/** Pixels that a letter of a label takes. */
const LETTER = 6;

/** The name of each area that is long enough on the screen to hold it. */
export function AreaNames({
  areas,
  camera,
}: {
  readonly areas: readonly Area[];
  readonly camera: Camera;
}): ReactElement {
  const { units } = useView();
  return (
    <g aria-hidden>
      {areas.map((area) => {
        const { id, outline } = area;
        const height = area.kind === 'raised' && lengthIn(units, area.height);
        const { left, top, right, bottom } = boxAround(outline);
        const upright = bottom - top > 1.3 * (right - left);
        const middle = toScreen(camera, [(left + right) / 2, (top + bottom) / 2]);
        const room = (upright ? bottom - top : right - left) * camera.k;
        const name = (height ? [`${area.name}, ${height}`, height] : [area.name]).find(
          (words) => room > words.length * LETTER,
        );
        return (
          name && (
            <g key={id} transform={`${translate(middle)} rotate(${upright ? -90 : 0})`}>
              <Label tone="faint" at={[0, 0]}>
                {name}
              </Label>
            </g>
          )
        );
      })}
    </g>
  );
}
