import { keyWasPressed } from '$lib/platform/keyboard';

/** Boxes and dice come and go; when the one with the focus does, the focus goes to the anchor. */
export function keepFocus(): void {
  const focused = document.activeElement;
  if (focused !== document.body && !focused?.closest('[inert], [hidden]')) return;
  // After a launch or a reload the browser would assume a keyboard, and draw a ring for a finger.
  const focusVisible = keyWasPressed() ? undefined : false;
  const options = { preventScroll: true, focusVisible };
  document.querySelector<HTMLElement>('[data-anchor]')?.focus(options);
}
