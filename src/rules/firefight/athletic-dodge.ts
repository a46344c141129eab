import { defineRule, dotsOf } from '../../engine/surface.ts';

export const athleticDodge = defineRule({
  id: 'athletic-dodge',
  summary: 'A dodge may add Athletics to Defense in place of doubling it.',
  readings: ['The better of the two is taken. It is never both, and never rolled.'],
  dodge(_game, who, defense) {
    const athletics = dotsOf(who, 'athletics');
    return athletics > defense ? defense + athletics : undefined;
  },
});
