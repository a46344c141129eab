import { lengthIn, plural, title, wholeOf, type Wall } from '../../../protocol/game.ts';
import type { View } from '../../../protocol/view.ts';
import type { Part } from './parts.ts';

const joined = (words: readonly unknown[]): string => words.filter(Boolean).join(', ');

/** "Front door, shut, locked, 2 layers of barricade". */
export function stateOf(wall: Wall): string {
  const name = wall.name ?? title(wall.kind);
  if (wall.structure === 0) return `${name}, broken`;
  return joined([
    name,
    wall.kind === 'door' && (wall.open ? 'open' : 'shut'),
    wall.locked && 'locked',
    wall.lockBroken && 'lock broken',
    wall.barricade && `${plural(wall.barricade, 'layer')} of barricade`,
  ]);
}

export function nameOf(part: Part): string {
  if ('at' in part) return part.name ?? ('heat' in part ? 'Fire' : 'Lamp');
  if ('from' in part) return stateOf(part);
  return 'level' in part ? `${part.name}, ${part.kind} ${part.level}` : part.name;
}

export function figuresOf(part: Part, { armory, units }: View): string {
  if ('heat' in part) return `Size ${part.size}, heat ${part.heat}, ${lengthIn(units, part.radius)} round`;
  if ('at' in part) return `Lights ${lengthIn(units, part.radius)} round`;
  const high = 'height' in part && part.height !== undefined && `${lengthIn(units, part.height)} high`;
  if (!('structure' in part)) return joined([high, 'light' in part && `Always ${part.light}`]);
  if (part.structure === 0) return 'It stops nothing.';
  const material = armory.materials.find(({ id }) => id === part.material)?.name;
  const bullets = part.vsBullets === undefined ? '' : ` (${part.vsBullets} against bullets)`;
  const whole = part.structure < wholeOf(part) ? ` of ${wholeOf(part)}` : '';
  return joined([
    `${material ? `${material}: ` : ''}Durability ${part.durability}${bullets}`,
    `Structure ${part.structure}${whole}`,
    high,
  ]);
}
