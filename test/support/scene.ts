import { scriptedDice, seededDice } from '../../src/dice/port.ts';
import { send } from '../../src/engine/play/send.ts';
import { resultsOf } from '../../src/formats/scenario/results.ts';
import { stage } from '../../src/formats/scenario/stage.ts';
import { standardBook } from '../../src/rules/index.ts';
import { answerQuery, linesFor, viewFor } from '../../src/view/index.ts';

export const GM = { role: 'gm' } as const;
export const seatOf = (...characters) => ({ role: 'player', characters }) as const;

/** A gun whose `dice` and `damage` are both `rating`. */
export const gun = (rating = 2, more = {}) => ({
  name: 'Gun',
  kind: 'firearm',
  dice: rating,
  damage: rating,
  ...more,
});

/** Dexterity 3 and Firearms 3: a pool of 6 before the weapon. */
export const shooter = (more = {}) => ({
  side: 'raiders',
  attributes: { dexterity: 3 },
  skills: { firearms: 3 },
  weapons: [gun()],
  ...more,
});

/**
 * A moment at the table, set up like a scenario.
 * `do` plays a step to its end: prompts take `answers` or their default, and faces left over fail the test.
 * `begin` stops at the first prompt, for `answer` to go on from.
 */
export function scene(setup, book = standardBook) {
  const scenario = stage(book, setup);
  const seeded = seededDice(scenario.seed);
  let count = 0;
  let nextId;
  let dice = scriptedDice({}, seeded);

  const fight = {
    book,
    state: scenario.state,
    warnings: scenario.warnings,
    /** What has happened since the last step began. */
    facts: [],
    send(command) {
      const sent = send(book, fight.state, command, { dice, id: nextId ?? `command-${count++}` });
      fight.state = sent.state;
      fight.facts.push(...sent.facts);
      return fight;
    },
    /** Sets the faces for what is sent next, and perhaps its id. */
    load(faces, id) {
      dice = scriptedDice(faces, seeded);
      nextId = id;
      fight.facts = [];
      return fight;
    },
    begin: ({ dice: faces = {}, ...command }) => fight.load(faces).send(command),
    answer: (choice, more = {}) => fight.send({ do: 'answer', prompt: fight.prompt().id, choice, ...more }),
    do({ answers = {}, ...step }) {
      const before = fight.state;
      const waiting = structuredClone(answers);
      try {
        fight.begin(step);
        for (let prompt = fight.prompt(); prompt; prompt = fight.prompt()) {
          const mine = waiting[prompt.who ?? 'gm'] ?? {};
          fight.answer(mine[prompt.kind]);
          mine[prompt.kind] = undefined;
        }
      } catch (error) {
        fight.state = before;
        throw error;
      }
      const unused = [...dice.unused(), ...Object.values(waiting).flatMap(Object.values).filter(Boolean)];
      if (unused.length > 0) throw new Error(`Never used: ${JSON.stringify(unused)}`);
      return fight;
    },
    start: (...order) => fight.do({ do: 'start-fight', order }),
    endTurn: (step = {}) => fight.do({ do: 'end-turn', ...step }),
    attack: (who, target, step = {}) => fight.do({ do: 'attack', who, target, ...step }),
    /** As a stopped server would: nothing survives but the JSON. */
    restart() {
      fight.state = JSON.parse(JSON.stringify(fight.state));
      return fight;
    },
    prompt: () => fight.state.pending.at(-1)?.prompt,
    rolls: (kind) => fight.facts.flatMap(({ roll }) => (roll && (!kind || roll.kind === kind) ? [roll] : [])),
    roll: (kind) => fight.rolls(kind)[0],
    heard: (seat = GM) => linesFor(fight.facts, fight.state, seat),
    said: (seat = GM) =>
      linesFor(fight.facts, fight.state, seat)
        .map(({ text }) => text)
        .join('\n'),
    who: (id) => fight.state.cast.find((c) => c.id === id),
    standing: (id) => resultsOf(book, { state: fight.state, steps: [], warnings: [] }).cast[id],
    conditions: (id) => fight.standing(id).conditions.map((condition) => condition.id),
    willpower: (id) => fight.standing(id).willpower.left,
    /** Such as "2L+3B", or "" when unhurt. */
    wounds(id) {
      const { aggravated, lethal, bashing } = fight.who(id).track;
      return [aggravated && `${aggravated}A`, lethal && `${lethal}L`, bashing && `${bashing}B`]
        .filter(Boolean)
        .join('+');
    },
    view: (seat = GM) => viewFor(book, fight.state, seat),
    ask: (query, seat = GM) => answerQuery(book, fight.state, seat, query),
    preview: (command, seat = GM) => fight.ask({ ask: 'preview', command }, seat),
    /** The dice that a command would throw, without throwing them. */
    pool(command) {
      const { pool, refused } = fight.preview(command);
      if (!pool) throw new Error(refused ?? 'That makes no roll.');
      return pool.pool;
    },
  };
  return fight;
}
