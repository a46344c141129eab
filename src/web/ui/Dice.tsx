import type { ReactElement } from 'react';
import { isSuccess, plural, type Roll } from '../../protocol/game.ts';
import css from './ui.module.css';

interface Props {
  readonly faces: readonly number[];
  /** Dice first thrown; 0 for a chance die. Faces past these are added dice. */
  readonly pool: number;
  readonly size?: number;
}

/** Ten-sided dice. A success is solid, a miss is hollow, and added dice follow a plus sign. */
export function Dice({ faces, pool, size = 24 }: Props): ReactElement {
  const first = Math.max(pool, 1);
  const added = faces.slice(first);
  const label = `Dice: ${faces.slice(0, first).join(', ')}${added.length > 0 ? `; added: ${added.join(', ')}` : ''}`;
  const die = (face: number, index: number): ReactElement => (
    <svg
      key={index}
      className={css.die}
      data-hit={isSuccess(face, pool)}
      viewBox="0 0 24 24"
      width={size}
      height={size}
    >
      <path d="M12 1 23 9.5v6L12 23 1 15.5v-6z" />
      <text x="12" y="16.4">
        {face}
      </text>
    </svg>
  );
  return (
    <span className={css.row} role="img" aria-label={label}>
      {faces.slice(0, first).map(die)}
      {added.length > 0 && <span className={css.plus}>+</span>}
      {added.map(die)}
    </span>
  );
}

export function outcomeText({ outcome, successes }: Pick<Roll, 'outcome' | 'successes'>): string {
  if (outcome === 'dramatic') return 'Dramatic failure';
  if (outcome === 'failure') return 'No successes';
  return `${plural(successes, 'success', 'successes')}${outcome === 'exceptional' ? ', exceptional' : ''}`;
}
