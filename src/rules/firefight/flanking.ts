import {
  defineRule,
  defineRuling,
  EPSILON,
  is,
  plural,
  type Character,
  type Game,
  type Id,
  type Ruling,
} from '../../engine/surface.ts';

const APART = 45 - EPSILON;

const cap: Ruling<'none' | number> = {
  id: 'flanking.cap',
  question: 'What is the most that flanking can add, in dice?',
  default: 'none',
  values: [{ value: 'none', means: 'There is no limit.' }],
  takes: 'number',
};

const mindlessFlank = defineRuling('flanking.mindless', 'Do the mindless flank?', [
  { value: true, means: 'Yes: zombies flank like anyone else.' },
  { value: false, means: 'No: they neither give nor get the bonus.' },
]);

interface Flank {
  readonly who: Id;
  /** Degrees clockwise from the attacker's own bearing. */
  readonly offset: number;
}

function canFlank(game: Game, who: Character): boolean {
  return !is(who, 'mindless') || game.ruling(mindlessFlank);
}

/** The most teammates who stand 45 degrees from each other, taking `flanks` in order from `start`. */
function widestSpread(flanks: readonly Flank[], start: number, last: number, counted: readonly Id[]): number {
  for (let i = start; i < flanks.length; i++) {
    const { who, offset } = flanks[i] as Flank;
    if (offset - last < APART || counted.includes(who)) continue;
    const taking = 1 + widestSpread(flanks, i + 1, offset, [...counted, who]);
    // The earliest bearing is best, unless the same teammate attacked again from further round.
    const again = flanks.some((other, j) => j > i && other.who === who);
    return again ? Math.max(taking, widestSpread(flanks, i + 1, last, counted)) : taking;
  }
  return 0;
}

export const flanking = defineRule({
  id: 'flanking',
  summary: 'Each teammate who has already attacked the target this round, from another 45 degrees, adds +2.',
  readings: [
    'Teammates go by side. Their attacks count hit or miss, from the bearing that they had then.',
    'The bonus comes from the largest set, this attacker included, whose bearings are all at least 45 degrees apart. Reaction and covering fire give it and get it; breaking free of a grapple does not.',
  ],
  rulings: [cap, mindlessFlank],
  spares: true,
  pool(game, pool) {
    const { attack } = pool.task;
    if (!attack || attack.bearing === null || attack.astray || attack.kind === 'break-free') return;
    const target = game.get(attack.target);
    if (target.attackers.length === 0 || !canFlank(game, pool.who) || game.exempt(target)) return;
    const flanks: Flank[] = [];
    for (const { who, bearing } of target.attackers) {
      const mate = game.get(who);
      if (bearing === undefined || mate === pool.who || mate.side !== pool.who.side || !canFlank(game, mate))
        continue;
      const offset = (bearing - attack.bearing + 360) % 360;
      if (360 - offset >= APART && !flanks.some((flank) => flank.who === who && flank.offset === offset))
        flanks.push({ who, offset });
    }
    const mates = widestSpread(
      flanks.sort((a, b) => a.offset - b.offset),
      0,
      0,
      [],
    );
    const most = game.ruling(cap);
    if (mates > 0)
      pool.add(
        Math.min(2 * mates, most === 'none' ? Infinity : most),
        `Flanking with ${plural(mates, 'teammate')}`,
      );
  },
});
