import { readable, type Readable } from 'svelte/store';

/**
 * No browser says whether it has a keyboard. A mouse nearly always comes with one, and a key
 * pressed outside a text field cannot be a phone's.
 */
export const hasKeyboard: Readable<boolean> = readable(false, (set) => {
  if (matchMedia('(any-hover: hover) and (any-pointer: fine)').matches) set(true);
  const notice = ({ target }: KeyboardEvent): void => {
    if (!(target instanceof HTMLInputElement && target.type === 'text')) set(true);
  };
  addEventListener('keydown', notice);
  return () => removeEventListener('keydown', notice);
});

let pressed = false;

export function watchForFirstKey(): void {
  addEventListener('keydown', () => (pressed = true), { capture: true, once: true });
}

/** Since the page was loaded. */
export const keyWasPressed = (): boolean => pressed;
