import { t } from '$lib/i18n';
import { shortcutOf } from '$lib/platform/keys';
import { stepFocus } from '$lib/ui/scorecard/arrows';
import { bestBoxesSentence } from '../speech/sentences';
import type { GameView } from '../view/game-view.svelte';

const focusCard = (): void =>
  document.querySelector<HTMLElement>('.viewed [data-stop][tabindex="0"]')?.focus();

function sayBestBoxes(view: GameView): void {
  const { card, offers } = view;
  view.speech.say(offers[0] ? bestBoxesSentence(card, offers) : t.speech.noDiceYet());
  focusCard();
}

/** A shortcut presses the button that declares it, so it can do nothing that a tap could not. */
export function onGameKey(event: KeyboardEvent, view: GameView, shortcuts: boolean): void {
  const { key, target, ctrlKey, metaKey, altKey, shiftKey, defaultPrevented } = event;
  if (ctrlKey || metaKey || altKey || defaultPrevented || !(target instanceof Element)) return;
  if (key.startsWith('Arrow') && !target.closest('input, select')) {
    const onCard = stepFocus(target, key);
    if (!onCard && target.closest('[data-tray]')) focusCard();
    else if (!onCard) return;
    event.preventDefault();
  } else if (key === 'Escape') {
    view.cancel();
  } else if (shortcuts && !event.repeat && !document.querySelector('dialog[open]')) {
    const shortcut = shortcutOf(event);
    if (shortcut.toUpperCase() === 'B') return sayBestBoxes(view);
    document
      .querySelector(`[aria-keyshortcuts="${CSS.escape(shortcut)}" i]`)
      ?.dispatchEvent(new MouseEvent('click', { bubbles: true, shiftKey }));
  }
}
