import { get, type Readable } from 'svelte/store';
import type { Settings } from '$lib/state/settings';
import type { GameView } from '../view/game-view.svelte';
import { changeSentence, holdSentence, turnSentence } from './sentences';

/** Says whose turn it is, and then each move and hold. Returns the way to stop. */
export function announceMoves(view: GameView, settings: Readable<Settings>): () => void {
  const { speech, game: opened } = view;
  speech.say(() => turnSentence(opened));
  return view.onMove((news) => {
    const { game, dice, tray } = view;
    if (news.kind === 'move') speech.say(() => changeSentence(news.change, get(settings).sortDice));
    else if (news.kind === 'jump') speech.say(() => turnSentence(game));
    else if (news.kind === 'tray' && tray.held !== news.before.held) {
      speech.say(() => holdSentence(dice, tray.held, get(settings).sortDice));
    }
  });
}
