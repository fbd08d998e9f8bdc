import { writable } from 'svelte/store';
import { onTestFinished, vi } from 'vitest';
import { announceMoves } from '../../src/lib/features/play/speech/announce';
import { SPEECH_MS } from '../../src/lib/features/play/speech/speech.svelte';
import { createGameView } from '../../src/lib/features/play/view/game-view.svelte';
import type { Setup } from '../../src/lib/rules/game/game';
import { DEFAULT_SETTINGS } from '../../src/lib/storage/settings';
import type { Advice } from '../../src/lib/strategy/advice';
import { openGame, openTab, settle } from './tabs';

// For unit tests: a game screen without its components, over a real session. Call `newDevice` first.

/** Lets this much time pass, with storage running before and after. */
export async function pass(ms = 0) {
  await settle();
  await vi.advanceTimersByTimeAsync(ms);
  await settle();
}

export async function openScreen(setup: Setup) {
  const tab = await openTab();
  const id = await tab.createGame(setup);
  const game = await openGame(tab, id);
  const settings = writable(DEFAULT_SETTINGS);
  const view = createGameView(game, game.now(), settings);
  onTestFinished(view.follow());
  onTestFinished(announceMoves(view, settings));

  await pass(SPEECH_MS);
  const alreadyHeard = new Set(view.speech.said);

  return {
    tab,
    game,
    settings,
    view,
    logged: () => game.now().log.map(({ type }) => type),
    otherTab: async () => openGame(await openTab(), id),
    /** What has been said since this was last asked. The view keeps the last three things. */
    async heard() {
      await pass(SPEECH_MS);
      const news = view.speech.said.filter((said) => !alreadyHeard.has(said));
      news.forEach((said) => alreadyHeard.add(said));
      return news.map(({ text }) => text);
    },
  };
}

/** A strategy that answers only when the test tells it to. */
export function slowStrategy<Answer>() {
  const waiting: ((answer: Answer) => void)[] = [];
  return {
    ask: vi.fn(() => new Promise<Answer>((resolve) => waiting.push(resolve))),
    /** Answers the oldest question. */
    async answer(answer: Answer) {
      await settle();
      const resolve = waiting.shift();
      if (!resolve) throw new Error('Nothing has been asked.');
      resolve(answer);
      await settle();
    },
  };
}

/** Advice for Chance ×3, beside which Ones ×1 gives up `cost`. */
export const sampleAdvice = (cost: number): Advice => ({
  expected: 1700,
  exact: false,
  options: [
    { move: { box: 'chance', column: 3 }, cost: 0, reason: { code: 'fitsNoBox' } },
    {
      move: { box: 'ones', column: 1 },
      cost,
      reason: { code: 'fitsNoBox' },
      beaten: { code: 'moreOnAverage' },
    },
  ],
});
