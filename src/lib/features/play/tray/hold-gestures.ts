import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { isRightToLeft } from '$lib/i18n/direction';

const LONG_PRESS_MS = 450;
/** A finger that has moved less than this is still pressing, however shakily. */
const SLOP = 16;
/** A stroke may pass this far above or below a die. */
const REACH = 24;
/** The click that ends a gesture comes within this time of the lift. */
const CLICK_MS = 100;

/** Each is given places in the row of dice, from 0. */
interface Gestures {
  onstroke(places: readonly number[]): void;
  onlongpress(place: number): void;
}

interface Press {
  readonly pointerId: number;
  x: number;
  /** The dice, measured once the press has become a stroke. */
  rects?: readonly DOMRect[];
  crossed: readonly number[];
}

/** Strokes and long presses on a row of dice, and Shift with an arrow for a stroke. Taps pass through. */
export const holdGestures =
  ({ onstroke, onlongpress }: Gestures): Attachment<HTMLElement> =>
  (row) => {
    let press: Press | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let gestured = false;
    let liftedAt = 0;

    const dice = (): HTMLElement[] => [...row.querySelectorAll('button')];
    const placeOf = (target: EventTarget | null): number =>
      dice().findIndex((die) => target instanceof Node && die.contains(target));

    function start({ pointerId, clientX, button, isPrimary, target }: PointerEvent): void {
      clearTimeout(timer);
      if (button !== 0 || !isPrimary) return;
      press = { pointerId, x: clientX, crossed: [] };
      gestured = false;
      const place = placeOf(target);
      if (place < 0) return;
      timer = setTimeout(() => {
        [press, gestured] = [undefined, true];
        onlongpress(place);
      }, LONG_PRESS_MS);
    }

    function move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
      if (pointerId !== press?.pointerId || (!press.rects && Math.abs(x - press.x) < SLOP)) return;
      clearTimeout(timer);
      gestured = true;
      press.rects ??= dice().map((die) => die.getBoundingClientRect());
      // A quick stroke passes over whole dice between two events.
      const [from, to, { crossed }] = [Math.min(x, press.x), Math.max(x, press.x), press];
      const fresh = press.rects.flatMap(({ left, right, top, bottom }, place) => {
        const crosses = left < to && right > from && y > top - REACH && y < bottom + REACH;
        return crosses && !crossed.includes(place) ? [place] : [];
      });
      press.x = x;
      press.crossed = [...crossed, ...fresh];
      if (fresh.length > 0) onstroke(press.crossed);
    }

    function end({ timeStamp, isPrimary }: PointerEvent): void {
      if (!isPrimary) return;
      clearTimeout(timer);
      press = undefined;
      liftedAt = gestured ? timeStamp : 0;
      gestured = false;
    }

    function dropClickOfGesture(event: MouseEvent): void {
      if (event.detail && liftedAt && event.timeStamp - liftedAt < CLICK_MS)
        event.stopPropagation();
    }

    function strokeByKey(event: KeyboardEvent): void {
      if (!event.shiftKey || (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight')) return;
      event.preventDefault();
      const place = placeOf(event.target);
      const next = place + ((event.key === 'ArrowLeft') === isRightToLeft() ? 1 : -1);
      const die = dice()[next];
      die?.focus();
      onstroke(die ? [place, next] : [place]);
    }

    const stops = [
      on(row, 'pointerdown', start),
      on(window, 'pointermove', move),
      on(window, 'pointerup', end),
      on(window, 'pointercancel', end),
      on(row, 'click', dropClickOfGesture, { capture: true }),
      on(row, 'keydown', strokeByKey),
      // Android would answer a long press with a menu.
      on(row, 'contextmenu', (event) => event.preventDefault()),
    ];
    return () => {
      clearTimeout(timer);
      stops.forEach((stop) => stop());
    };
  };
