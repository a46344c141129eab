import { damageSolids, defineRule, defineRuling, durabilityAgainst } from '../../engine/surface.ts';

const exceed = defineRuling('cover.exceed', 'What must damage exceed to reach someone in cover?', [
  { value: 'durability', means: "The cover's Durability." },
  { value: 'durability-and-structure', means: 'Its Durability and all the Structure that it has left.' },
]);

/** The Size of cover that is described by hand with no Structure: a door's. */
const USUAL_SIZE = 5;

export const coverAndConcealment = defineRule({
  id: 'cover-and-concealment',
  summary:
    'Cover and concealment are -1 to -3, or a chance die when total, and damage must also get past the cover.',
  readings: [
    'With both, the worse level counts. Total concealment, or total cover that is not clear, is a chance die whatever the bonuses.',
    "Damage above the cover's Durability, less the round's piercing, reaches the target and comes off the cover's Structure.",
    'A shot that has paid in dice to go through the cover still damages it, and loses nothing more.',
  ],
  standIns: ['Cover described by hand, with no Structure given, has Size 5.'],
  rulings: [exceed],
  crossCover: (_game, _attack, { level }) => (level === 'total' ? { way: 'into' } : { way: 'into', level }),
  blindShot: () => true,
  hitCover(game, { attack, attacker, damage, crossing }, cover) {
    const durability = Math.max(0, durabilityAgainst(cover, attack.weapon) - attack.weapon.piercing);
    const excess = Math.max(0, damage.total - durability);
    const structure = cover.structure ?? cover.durability + USUAL_SIZE;
    if (crossing?.way === 'into') {
      damage.add(-Math.min(damage.total, durability), "The cover's Durability");
      if (game.ruling(exceed) === 'durability-and-structure')
        damage.add(-Math.min(excess, structure), "The cover's Structure");
    }
    if (cover.parts) damageSolids(game, cover.parts, excess, attacker);
    else if (excess > 0)
      game.say('private', attacker, () => `The cover loses ${Math.min(excess, structure)} Structure.`);
  },
});
