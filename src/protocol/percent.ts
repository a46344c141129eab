/** A chance for people to read. What is not certain never rounds to 0% or 100%. */
export function percent(chance: number, digits = 1): string {
  const least = 10 ** -digits;
  const points = chance * 100;
  if (chance > 1e-12 && points < least / 2) return `<${least.toFixed(digits)}%`;
  if (chance < 1 - 1e-12 && points >= 100 - least / 2) return `>${(100 - least).toFixed(digits)}%`;
  return `${points.toFixed(digits)}%`;
}
