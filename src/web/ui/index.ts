export { Dice, outcomeText } from './Dice.tsx';
export { Dots } from './Dots.tsx';
export { HealthTrack } from './HealthTrack.tsx';
export { IconButton } from './IconButton.tsx';
export { useAutosaved, useKept, useKeptForm } from './kept.ts';
export { Page } from './Page.tsx';
export { attempt, useSend } from './useSend.ts';
export { Points } from './Points.tsx';
