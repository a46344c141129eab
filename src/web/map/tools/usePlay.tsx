import { useState } from 'react';
import { distance, YARD, type Point } from '../../../geometry/point.ts';
import type { Id } from '../../../protocol/game.ts';
import type { MapView } from '../../../protocol/view.ts';
import { useQuery, useView } from '../../link/index.ts';
import { useFocus } from '../../table/focus.tsx';
import { useSend } from '../../ui/index.ts';
import { aimedAt } from '../blast.ts';
import type { Camera } from '../camera.ts';
import { figureAt, tokenRadius, type Figure } from '../figures.ts';
import classes from '../map.module.css';
import { FriendBar, needsHelp } from './FriendBar.tsx';
import { MoveBar, refusalOf, Route, type Plan } from './MoveBar.tsx';
import { PartBar } from './PartBar.tsx';
import { partPath, partsOf, tappedAt } from './parts.ts';
import type { Tool } from './tool.ts';
import type { Editor } from './useSpell.ts';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

interface Wish {
  readonly who: Id;
  readonly to: Point;
  /** The open door or the breach that was tapped, which may have been meant to be shut or boarded up. */
  readonly doorway: string | undefined;
  /** What the mover is going to, whose bar opens again on arrival. */
  readonly errand?: string | null;
  /** It lapses with the turn. */
  readonly turn: string;
}

export interface PlayTool extends Tool {
  readonly choose: (figure: Figure) => void;
}

/** Choosing who acts and at whom, moving with the cost shown first, and what a tap on a door, a fire or a fallen friend offers. */
export function usePlay(map: MapView, figures: readonly Figure[], camera: Camera, edit: Editor): PlayTool {
  const { units, fight } = useView();
  const focus = useFocus();
  const send = useSend();
  const [wish, setWish] = useState<Wish | null>(null);
  const [inspected, setInspected] = useState<string | null>(null);

  const actor = figures.find(({ id }) => id === focus.actor);
  const turn = `${fight?.round}/${fight?.current}`;
  const mover = wish?.turn === turn ? figures.find(({ id }) => id === wish.who) : undefined;
  const [asked, setAsked] = useState(wish);
  const command = mover &&
    asked?.who === mover.id && { do: 'move', who: asked.who, to: asked.to, units: 'metres' };
  const preview = useQuery(command ? { ask: 'preview', command } : null);
  // One question at a time, so that a drag cannot outrun the server.
  const waiting = command && (preview.stale || !(preview.data ?? preview.error));
  if (asked !== wish && !waiting) setAsked(wish);
  const plan: Plan | null = wish && mover ? { mover, to: wish.to, preview } : null;
  const doorway = wish?.doorway ? map.walls.find(({ id }) => id === wish.doorway) : undefined;
  const part = inspected && partsOf(map).find(({ id }) => id === inspected);
  const friend = figures.find(({ id }) => id === inspected && id !== actor?.id);

  const cancel = (): void => {
    setWish(null);
    setInspected(null);
  };
  const inspect = (id: string): void => {
    setWish(null);
    setInspected(id);
  };
  const aim = (who: Id, to: Point, doorway?: string): void => {
    setWish({ who, to, turn, doorway });
    setInspected(null);
  };
  const walkUp = (to: Point): void => {
    if (actor) setWish({ who: actor.id, to, turn, doorway: undefined, errand: inspected });
    setInspected(null);
  };
  const finish = (how: { do: string; to?: Point; at?: Point }): void => {
    const errand = wish?.errand;
    if (plan)
      void send({ ...how, who: plan.mover.id, units: 'metres' }).then(
        (done) => done && (errand ? inspect(errand) : cancel()),
      );
  };
  /** The quick ways to go ahead never do so before the cost is on the screen. */
  const confirm = (): boolean => {
    if (!plan || asked !== wish || waiting || refusalOf(plan)) return false;
    finish({ do: 'move', to: plan.to });
    return true;
  };
  const choose = (figure: Figure): void => {
    cancel();
    if (focus.picking) focus.picking(figure.at);
    else if (figure.id === focus.actor) focus.setTarget(null);
    else if (!focus.draft && actor?.status === 'up' && figure.side === actor.side && needsHelp(figure))
      inspect(figure.id);
    else if (focus.draft || (actor && figure.side !== actor.side) || !figure.dossier) {
      // With no action in hand a target means an attack, which a tap on a comrade does not.
      if (focus.draft || figure.side !== actor?.side) focus.setTarget(figure.id);
    } else focus.setActor(figure.id);
  };
  const draggable = (at: Point): Figure | undefined =>
    figureAt(
      figures.filter(({ dossier }) => dossier),
      camera,
      at,
    );
  const onPlan = (at: Point): boolean =>
    !!plan && distance(plan.to, at) * camera.k <= tokenRadius(camera) + 4;

  return {
    choose,
    cancel,
    grabs: (at) => !focus.picking && draggable(at) !== undefined,
    drag(from, to) {
      const figure = draggable(from);
      if (figure) aim(figure.id, to);
    },
    tap(at) {
      const tapped = tappedAt(map, figures, actor, camera, at);
      if (focus.picking) focus.picking(at);
      else if (focus.draft?.at) focus.setDraft(aimedAt(focus.draft, units, at));
      else if (onPlan(at)) confirm();
      else if ('figure' in tapped) choose(tapped.figure);
      else if ('part' in tapped) inspect(tapped.part.id);
      else if (actor) aim(actor.id, at, tapped.doorway?.id);
      else cancel();
    },
    key(key) {
      const arrow = ARROWS[key];
      const who = plan?.mover ?? actor;
      if (!arrow || !who) return key === 'Enter' && confirm();
      const [x, y] = plan?.to ?? who.at;
      const stride = units === 'yards' ? YARD : 1;
      aim(who.id, [x + arrow[0] * stride, y + arrow[1] * stride]);
      return true;
    },
    marks: (
      <>
        {plan && <Route plan={plan} camera={camera} />}
        {part && <path className={classes.picked} d={partPath(part, camera)} />}
      </>
    ),
    bar: plan ? (
      <MoveBar
        plan={plan}
        onGo={(action) => finish({ do: action, to: plan.to })}
        onPlace={() => finish({ do: 'place', at: plan.to })}
        gap={doorway && { kind: doorway.kind, onInspect: () => inspect(doorway.id) }}
        onClose={cancel}
      />
    ) : friend && actor ? (
      <FriendBar friend={friend} actor={actor} onWalk={walkUp} onClose={cancel} />
    ) : (
      part && <PartBar part={part} actor={actor} edit={edit} onWalk={walkUp} onClose={cancel} />
    ),
  };
}
