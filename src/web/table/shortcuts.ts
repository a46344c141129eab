import { useWindowEvent } from '@mantine/hooks';

export const SHORTCUTS = {
  target: { key: 't', does: 'Aim at the nearest enemy, then at the next' },
  roll: { key: 'r', does: 'Roll, or do what is prepared' },
  cancel: { key: 'Escape', does: 'Drop what is prepared' },
  first: { key: '1', does: 'Give the first answer to a prompt' },
  second: { key: '2', does: 'Give the second' },
  third: { key: '3', does: 'Give the third' },
  next: { key: 'n', does: 'End the turn' },
  back: { key: 'b', does: 'Go back a turn' },
  horde: { key: 'h', does: 'The horde moves and attacks' },
  undo: { key: 'z', does: 'Undo' },
  redo: { key: 'y', does: 'Redo' },
  fix: { key: 'f', does: 'Fix a modifier and keep the dice' },
  add: { key: 'a', does: 'Add fighters' },
  edit: { key: 'e', does: 'Overrule the target, or else the actor' },
  dice: { key: 'g', does: 'Roll the GM’s own dice' },
  help: { key: '?', does: 'List these keys' },
} as const;

type Shortcut = keyof typeof SHORTCUTS;

/** Binds single keys. They rest while someone types, or while a dialog or a menu is open. */
export function useShortcuts(handlers: Partial<Record<Shortcut, (() => void) | false>>): void {
  useWindowEvent('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const from = event.target instanceof Element ? event.target : null;
    const typing = from?.closest('input:not([type=checkbox]), textarea, select');
    // Escape has already closed the dialog that it came from.
    const covered = from?.isConnected === false || document.querySelector('[role=dialog], [role=menu]');
    if (typing || covered) return;
    for (const [name, handler] of Object.entries(handlers)) {
      if (handler && SHORTCUTS[name as Shortcut].key.toLowerCase() === event.key.toLowerCase()) {
        event.preventDefault();
        handler();
      }
    }
  });
}
