import type { ReactElement } from 'react';
import { distance, toward, type Point } from '../../../geometry/point.ts';
import { title } from '../../../protocol/game.ts';
import type { CharacterView, MapView } from '../../../protocol/view.ts';
import { useView } from '../../link/index.ts';
import { whenDue } from '../../table/words.ts';
import { toScreen, type Camera } from '../camera.ts';
import classes from '../map.module.css';
import { arcPath, atBearing, linePath } from '../shapes.ts';
import { Label } from './Label.tsx';

interface Props {
  readonly camera: Camera;
}

/** Pixels from the hearer to each ripple. */
const RIPPLES = [44, 51, 58];

/** "A noise, that way": one for each bearing, the latest. */
export function Noises({ noises, camera }: Props & { readonly noises: MapView['noises'] }): ReactElement {
  const latest = new Map(noises.map((noise) => [noise.bearing, noise]));
  return (
    <g className={classes.inert} data-overlay="noises">
      {[...latest.values()].map(({ kind, from, bearing }) => {
        const ear = toScreen(camera, from);
        return (
          <g key={bearing}>
            <path
              className={classes.ripple}
              d={RIPPLES.map((radius) => arcPath(ear, radius, bearing - 16, 32)).join('')}
            />
            <Label at={atBearing(ear, bearing, bearing % 180 === 0 ? 70 : 88)} tone="lamp">
              {title(kind)}
            </Label>
          </g>
        );
      })}
    </g>
  );
}

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** Those with the same key, each lot with its first. */
function lots(
  cast: readonly CharacterView[],
  keyOf: (who: CharacterView) => string | false | null | undefined,
): [CharacterView, ...CharacterView[]][] {
  const found = new Map<string, [CharacterView, ...CharacterView[]]>();
  for (const who of cast) {
    const key = keyOf(who);
    if (key) found.set(key, [...(found.get(key) ?? []), who] as [CharacterView, ...CharacterView[]]);
  }
  return [...found.values()];
}

const LEADS = { saw: 'Last saw', heard: 'Heard', sent: 'Sent here', wander: 'Wandering' };

/** The GM's: where each group is making for. A group that is split shows where most of it is going. */
export function Leads({ camera }: Props): ReactElement {
  const { cast } = useView();
  const groups = lots(
    cast,
    ({ id, at, status, player, dossier }) =>
      at && !player && status === 'up' && dossier?.lead && (dossier.group ?? id),
  );
  return (
    <g className={classes.inert} data-overlay="leads">
      {groups.map((group) => {
        const [most = group] = lots(group, ({ dossier }) => JSON.stringify(dossier?.lead)).sort(
          (a, b) => b.length - a.length,
        );
        const [{ id, dossier }] = most;
        const lead = dossier?.lead;
        const from = toScreen(camera, middleOf(most.flatMap(({ at }) => (at ? [at] : []))));
        if (!lead || !('at' in lead))
          return (
            <Label key={id} at={[from[0], from[1] - 24]} tone="blood">
              {LEADS.wander}
            </Label>
          );
        const to = toScreen(camera, lead.at);
        return (
          distance(from, to) > 40 && (
            <g key={id}>
              <path
                className={classes.lead}
                d={linePath([from, toward(to, from, 15)]) + arcPath(to, 15, 0, 360)}
              />
              <Label at={toward(to, from, Math.min(56, distance(from, to) / 2))} tone="blood">
                {LEADS[lead.why]}
              </Label>
            </g>
          )
        );
      })}
    </g>
  );
}

/** The GM's: where reinforcements will come in. */
export function Arrivals({ camera }: Props): ReactElement {
  const { cast } = useView();
  const groups = lots(cast, ({ id, dossier }) => dossier?.arrival?.at && (dossier.group ?? id));
  return (
    <g className={classes.inert} data-overlay="arrivals">
      {groups.map((group) => {
        const [{ id, name, dossier }] = group;
        const [x, y] = toScreen(
          camera,
          middleOf(group.flatMap((who) => (who.dossier?.arrival?.at ? [who.dossier.arrival.at] : []))),
        );
        return (
          <g key={id}>
            <path className={classes.lead} d={`M${x} ${y - 15}l15 15l-15 15l-15 -15Z`} />
            <Label at={[x, y]} tone="blood">{`+${group.length}`}</Label>
            <Label at={[x, y + 25]} tone="faint">
              {group.length > 1 ? name.replace(/ \d+$/, '') : name}
            </Label>
            <Label at={[x, y + 38]} tone="faint">
              {dossier?.arrival ? whenDue(dossier.arrival) : ''}
            </Label>
          </g>
        );
      })}
    </g>
  );
}
