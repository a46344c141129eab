/** A sentry with a pistol overlooks a street that a nurse has to cross. A reaction shot is six dice. */
export const CROSSING = `
rules: {preset: core, with: [reaction-fire, willpower-options, freezing-under-fire, bleeding-out]}
units: yards
cast:
  nurse: {side: survivors, player: true, at: [0, 0], attributes: {intelligence: 3}, skills: {medicine: 2}}
  sentry: {side: raiders, at: [15, 0], attributes: {dexterity: 3}, skills: {firearms: 3}, weapons: [light-pistol]}
`;
