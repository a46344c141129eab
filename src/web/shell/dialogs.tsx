import { createContext, use, useMemo, useState, type ReactElement, type ReactNode } from 'react';

interface Dialogs {
  /** Shows a dialog in place of any other. It lives above the pages, so no update of theirs closes it. */
  readonly open: (dialog: ReactElement) => void;
  readonly close: () => void;
}

const DialogContext = createContext<Dialogs | null>(null);

export function DialogProvider({ children }: { readonly children: ReactNode }): ReactElement {
  const [dialog, setDialog] = useState<ReactElement | null>(null);
  const dialogs = useMemo(() => ({ open: setDialog, close: () => setDialog(null) }), []);
  return (
    <DialogContext value={dialogs}>
      {children}
      {dialog}
    </DialogContext>
  );
}

export function useDialogs(): Dialogs {
  const dialogs = use(DialogContext);
  if (!dialogs) throw new Error('useDialogs needs a DialogProvider above it.');
  return dialogs;
}
