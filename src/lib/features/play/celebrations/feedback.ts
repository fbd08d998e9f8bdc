import { get } from 'svelte/store';
import { t } from '$lib/i18n';
import { boxName } from '$lib/i18n/game-words';
import { playSound, type Sound } from '$lib/platform/sound';
import { vibrate } from '$lib/platform/vibration';
import { fiveOfAKindFace } from '$lib/rules/dice/dice';
import { isOver } from '$lib/rules/game/game';
import { settings } from '$lib/state/settings';
import { bonusWon, isByComputer, type Change } from '../view/change';
import type { GameView, News } from '../view/game-view.svelte';

/** Something worth hearing or feeling, and with `cheer`, worth celebrating in those words. */
export interface Moment {
  readonly sound: Sound;
  readonly cheer?: string;
}

export function momentOf(change: Change): Moment | null {
  const { before, event, after } = change;
  const { fiveOfAKindBox } = after.rules;
  const fiveOfAKind: Moment = {
    sound: 'yahtzee',
    cheer: t.cheers.fiveOfAKind({ box: boxName(fiveOfAKindBox) }),
  };
  if (event.type === 'roll') return fiveOfAKindFace(event.dice) ? fiveOfAKind : { sound: 'roll' };
  if (event.type !== 'score') return null;
  if (isOver(after) && !isOver(before)) return { sound: 'win', cheer: '' };
  const bonus = bonusWon(change) + event.extra;
  if (bonus) return { sound: 'bonus', cheer: t.cheers.bonus({ points: bonus }) };
  // With real dice, the app first hears of five of a kind when it is written down.
  const written = after.setup.dice === 'real' && event.box === fiveOfAKindBox && event.points > 0;
  return written ? fiveOfAKind : { sound: 'score' };
}

function momentIn(news: News): Moment | null {
  if (news.kind === 'move') return momentOf(news.change);
  return news.kind === 'tray' ? { sound: 'hold' } : null;
}

/** Plays sounds and vibrates as the game moves, and reports what to celebrate. */
export function giveFeedback(view: GameView, celebrate: (moment: Moment) => void): () => void {
  return view.onMove((news) => {
    const moment = momentIn(news);
    if (!moment || document.hidden) return;
    const { sound, vibration, celebration, pace } = get(settings);
    const byComputer = news.kind === 'move' && moment.sound !== 'win' && isByComputer(news.change);
    if (byComputer && pace === 'skip') return;
    if (sound) playSound(moment.sound);
    if (vibration && !byComputer) vibrate(moment.sound);
    if (celebration && moment.cheer !== undefined) celebrate(moment);
  });
}
