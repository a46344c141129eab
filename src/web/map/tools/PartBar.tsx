import type { ReactElement } from 'react';
import { distance, toward, YARD, type Point } from '../../../geometry/point.ts';
import { between, distanceTo, nearestOn } from '../../../geometry/segment.ts';
import { REACH_YARDS, wholeOf, type Offer, type Wall } from '../../../protocol/game.ts';
import type { Command } from '../../../protocol/queries.ts';
import { useView } from '../../link/index.ts';
import { useDialogs } from '../../shell/dialogs.tsx';
import { useDraft } from '../../table/act/useDraft.ts';
import { useSend } from '../../ui/index.ts';
import type { Figure } from '../figures.ts';
import { Bar } from './Bar.tsx';
import { Deed, Offered } from './Deeds.tsx';
import { PartDialog } from './PartDialog.tsx';
import { figuresOf, nameOf } from './part-words.ts';
import type { Part } from './parts.ts';
import type { Editor } from './useSpell.ts';

/** Metres from a thing at which someone stands to handle it. */
export const STEP = 0.7;
export const REACH = REACH_YARDS * YARD;

/** The bar already names the door. */
const SHORT: Readonly<Record<string, string>> = {
  smash: 'Attack',
  lock: 'Lock',
  'pick-lock': 'Pick the lock',
  'hold-door': 'Hold shut',
  force: 'Force',
  'put-out': 'Put out',
};

/** A step from the middle of an opening or the nearest point of a wall: on this side, or with -1 on the other. */
function beside(wall: Wall, at: Point, side: 1 | -1): Point {
  const foot = nearestOn(wall, at);
  const spot = wall.kind === 'wall' ? foot : between(wall.from, wall.to, 0.5);
  const length = distance(wall.from, wall.to);
  const [nx, ny] = [(wall.from[1] - wall.to[1]) / length, (wall.to[0] - wall.from[0]) / length];
  const step = STEP * side * (nx * (at[0] - foot[0]) + ny * (at[1] - foot[1]) < 0 ? -1 : 1);
  return [spot[0] + nx * step, spot[1] + ny * step];
}

/** Where to walk to, unless it is in reach already. */
function approach(part: Part, at: Point): Point | undefined {
  if ('from' in part) return distanceTo(part, at) > REACH ? beside(part, at, 1) : undefined;
  if ('at' in part)
    return distance(part.at, at) > part.radius + REACH ? toward(part.at, at, part.radius + STEP) : undefined;
  const [edge] = part.outline
    .map((from, i) => nearestOn({ from, to: part.outline.at(i - 1) ?? from }, at))
    .sort((a, b) => distance(a, at) - distance(b, at));
  return edge && distance(edge, at) > REACH ? toward(edge, at, STEP) : undefined;
}

function isClimbable(part: Part): boolean {
  if ('at' in part) return false;
  return (
    'outline' in part ||
    (part.structure > 0 && (part.height !== undefined || (part.kind === 'window' && !part.barricade)))
  );
}

/** Whether the engine lists this part among those that the action can be taken on. */
function takes({ fields }: Offer, { id }: Part): boolean {
  return fields.some(
    (field) =>
      field.name === 'object' && field.type === 'choice' && field.options.some(({ value }) => value === id),
  );
}

interface PartBarProps {
  readonly part: Part;
  readonly actor: Figure | undefined;
  readonly edit: Editor;
  readonly onWalk: (to: Point) => void;
  readonly onClose: () => void;
}

/** What a wall, an area or a fire is, and what can be done with it. */
export function PartBar({ part, actor, edit, onWalk, onClose }: PartBarProps): ReactElement {
  const view = useView();
  const send = useSend();
  const { open } = useDialogs();
  const offers = useDraft().offers.filter(({ who }) => who === actor?.id);
  const act = (command: Command) => () => void send(command).then((done) => done && onClose());
  const gm = view.seat.role === 'gm';
  const wall = 'from' in part ? part : undefined;
  const door = wall?.kind === 'door' && wall.structure > 0 ? wall : undefined;
  const verb = door?.open ? 'Shut' : 'Open';
  const walk = actor && approach(part, actor.at);
  const plain = wall?.kind === 'wall' && !isClimbable(wall) && wall.structure === wholeOf(wall);

  const deeds = offers.flatMap((offer): { offer: Offer; given: Record<string, unknown> }[] => {
    if (takes(offer, part)) {
      if (offer.id === 'lock' ? wall?.locked : offer.id === 'pick-lock' && !wall?.locked) return [];
      return [{ offer, given: { object: part.id, ...(offer.id === 'barricade' && { clear: false }) } }];
    }
    if (walk || !actor) return [];
    if (offer.id === 'put-out' && 'heat' in part) return [{ offer, given: {} }];
    if (offer.id !== 'climb' || !isClimbable(part)) return [];
    const scale = view.units === 'yards' ? YARD : 1;
    return [{ offer, given: wall ? { to: beside(wall, actor.at, -1).map((metres) => metres / scale) } : {} }];
  });
  const boards = wall?.barricade ? deeds.find(({ offer }) => offer.id === 'barricade') : undefined;

  return (
    <Bar text={nameOf(part)} detail={figuresOf(part, view)} onClose={onClose}>
      {door && gm && (
        <Deed main onClick={act({ do: 'door', wall: door.id, open: !door.open })}>
          {verb}
        </Deed>
      )}
      {door && actor && !walk && (
        <Deed main={!gm} onClick={act({ do: 'door', who: actor.id, wall: door.id, open: !door.open })}>
          {gm ? `${actor.name} ${verb.toLowerCase()}s it` : verb}
        </Deed>
      )}
      {deeds.map((deed) => (
        <Offered key={deed.offer.id} {...deed} label={SHORT[deed.offer.id]} onDone={onClose} />
      ))}
      {boards && (
        <Offered
          offer={boards.offer}
          given={{ ...boards.given, clear: true }}
          label="Unbar"
          onDone={onClose}
        />
      )}
      {walk && !plain && (
        <Deed onClick={() => onWalk(walk)}>{gm ? `${actor.name} goes to it` : 'Go to it'}</Deed>
      )}
      {gm &&
        ('at' in part ? (
          <Deed onClick={() => void edit({ erase: [part.id] })}>Remove</Deed>
        ) : (
          <Deed onClick={() => open(<PartDialog id={part.id} edit={edit} />)}>Edit…</Deed>
        ))}
    </Bar>
  );
}
