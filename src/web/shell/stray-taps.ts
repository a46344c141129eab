/** Milliseconds between the halves of a double tap, and that a finger needs to notice something new. */
const DOUBLE_TAP = 500;
const NOTICE = 250;
/** Pixels between the halves of a double tap. */
const SAME_SPOT = 30;

const CONTROLS = 'button, a, input, select, textarea, label, summary, [role=option], [role=application]';

interface Press {
  readonly event: PointerEvent;
  readonly control: Element | null;
  readonly name: string | null;
}

function pressAt(event: PointerEvent): Press {
  const control = document.elementFromPoint(event.clientX, event.clientY)?.closest(CONTROLS) ?? null;
  return { event, control, name: control && (control.getAttribute('aria-label') ?? control.textContent) };
}

/** It is the second half of a double tap, and the first half has changed what is there. */
function follows(first: Press | null, second: PointerEvent): boolean {
  if (first?.event.pointerType !== second.pointerType) return false;
  const { timeStamp, clientX, clientY } = first.event;
  if (second.timeStamp - timeStamp > DOUBLE_TAP) return false;
  if (Math.hypot(second.clientX - clientX, second.clientY - clientY) > SAME_SPOT) return false;
  const now = pressAt(first.event);
  return now.control !== first.control || now.name !== first.name;
}

/** A control that has only just come under the pointer ignores a tap, which was meant for what was there before. */
export function ignoreStrayTaps(): void {
  const born = new WeakMap<Node, number>();
  new MutationObserver((changes) => {
    const now = performance.now();
    for (const { addedNodes } of changes) for (const node of addedNodes) born.set(node, now);
  }).observe(document.body, { childList: true, subtree: true });
  const isNew = (node: Node | null, time: number): boolean =>
    node !== null && (time - (born.get(node) ?? -Infinity) < NOTICE || isNew(node.parentNode, time));

  let meant: Press | null = null;
  let latest: Press | null = null;
  let stray = false;

  const onPress = (event: PointerEvent): void => {
    const touch = event.pointerType === 'touch';
    latest = pressAt(event);
    stray = event.isPrimary && (follows(meant, event) || (touch && isNew(latest.control, event.timeStamp)));
    if (!stray) meant = latest;
    else if (touch) event.stopPropagation();
  };
  const onClick = (event: MouseEvent): void => {
    // A click from the keyboard has no count.
    if (!latest || event.detail === 0) return;
    // A finger's click comes after it has lifted, by when the map may have put a button there.
    const ignored =
      latest.event.pointerType === 'touch'
        ? stray || pressAt(latest.event).control !== latest.control
        : stray && event.detail > 1;
    if (!ignored) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('pointerdown', onPress, true);
  addEventListener('mousedown', onClick, true);
  addEventListener('click', onClick, true);
}
