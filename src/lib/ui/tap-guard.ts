// A second tap must never do what the first did not mean. It is dropped if the first tap has changed
// what lies under the finger. A tap elsewhere, or on a control that still says the same, counts,
// unless it is a shaky finger's bounce, which would score the box just picked or let go of a die.

/** The second tap of two comes within this time of the first, and this near to it. */
const DOUBLE_TAP_MS = 500;
const RADIUS = 28;
const BOUNCE_MS = 250;

const CONTROLS = 'a, button, input, select, textarea, summary, dialog';
/** Controls on which a second tap does something else than the first. */
const TWO_STATE = '[aria-pressed], [aria-current]';
const MEANING_ATTRIBUTES = ['aria-label', 'aria-expanded', 'href'];

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly at: number;
  readonly control: Element | null;
  readonly words: string;
}

/** A label and the field in it are one control. */
const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? (target.closest('label') ?? target.closest(CONTROLS)) : null;

const wordsOf = (control: Element | null): string =>
  [control?.textContent, ...MEANING_ATTRIBUTES.map((name) => control?.getAttribute(name))].join();

const isSecondTap = (first: Tap, { timeStamp, clientX, clientY }: MouseEvent): boolean =>
  timeStamp - first.at < DOUBLE_TAP_MS &&
  Math.hypot(clientX - first.x, clientY - first.y) <= RADIUS;

const isBounce = (first: Tap, { timeStamp }: MouseEvent): boolean =>
  timeStamp - first.at < BOUNCE_MS && !!first.control?.matches(TWO_STATE);

function hasChanged({ x, y, control, words }: Tap): boolean {
  // A link's screen may be slow to come, and no link wants following twice.
  if (control?.matches('a')) return true;
  const now = controlOf(document.elementFromPoint(x, y));
  return now !== control || wordsOf(now) !== words;
}

export function guardAgainstSecondTaps(): void {
  let first: Tap | undefined;
  let byMouse = false;

  // `detail` is 0 for a key's click. For a mouse, it counts clicks by the system's own rule.
  const isSlip = (event: MouseEvent): boolean =>
    event.detail > (byMouse ? 1 : 0) &&
    !!first &&
    isSecondTap(first, event) &&
    (isBounce(first, event) || hasChanged(first));

  function onClick(event: MouseEvent): void {
    const { detail, target, clientX: x, clientY: y, timeStamp: at } = event;
    if (isSlip(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      // A finger may bounce more than once.
      if (first && isBounce(first, event)) first = { ...first, at };
    } else if (detail) {
      const control = controlOf(target);
      first = { x, y, at, control, words: wordsOf(control) };
    }
  }

  addEventListener('pointerdown', ({ pointerType }) => (byMouse = pointerType === 'mouse'), true);
  // The focus stays where the first tap put it.
  addEventListener('mousedown', (event) => isSlip(event) && event.preventDefault(), true);
  addEventListener('click', onClick, true);
}
