import { get } from 'svelte/store';
import { t } from '$lib/i18n';
import { boxName } from '$lib/i18n/game-words';
import { playLandings, playSound, type Sound } from '$lib/platform/sound';
import { vibrate } from '$lib/platform/vibration';
import { cardTotal } from '$lib/rules/card/card';
import { fiveOfAKindFace } from '$lib/rules/dice/dice';
import { isOver, seatAt } from '$lib/rules/game/game';
import { settings } from '$lib/state/settings';
import { landingTimes, mayTumble, TUMBLE_MS } from '$lib/ui/dice/tumble';
import { thrownCount } from '../tray/dice-motion';
import { bonusWon, isByComputer, type Change } from '../view/change';
import type { GameView } from '../view/game-view.svelte';

/** Something worth hearing or feeling, and with `cheer`, worth celebrating in those words. */
export interface Moment {
  readonly sound: Sound;
  readonly cheer?: string;
}

/** An ending below `toBeat`, a friend's total on another phone, gets no fanfare. */
export function momentOf(change: Change, toBeat = -Infinity): Moment | null {
  const { before, event, after } = change;
  const { fiveOfAKindBox } = after.rules;
  const fiveOfAKind: Moment = {
    sound: 'yahtzee',
    cheer: t.cheers.fiveOfAKind({ box: boxName(fiveOfAKindBox) }),
  };
  if (event.type === 'roll') return fiveOfAKindFace(event.dice) ? fiveOfAKind : null;
  if (event.type !== 'score') return null;
  const beaten = cardTotal(seatAt(after, event.seat).card) < toBeat;
  if (isOver(after) && !isOver(before) && !beaten) return { sound: 'win', cheer: '' };
  const bonus = bonusWon(change) + event.extra;
  if (bonus) return { sound: 'bonus', cheer: t.cheers.bonus({ points: bonus }) };
  // With real dice, the app first hears of five of a kind when it is written down.
  const written = after.setup.dice === 'real' && event.box === fiveOfAKindBox && event.points > 0;
  return written ? fiveOfAKind : { sound: 'score' };
}

/** Plays sounds and vibrates as the game moves, and reports what to celebrate. */
export function giveFeedback(view: GameView, celebrate: (moment: Moment) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function give(moment: Moment, felt = true): void {
    const { sound, vibration, celebration } = get(settings);
    if (sound) playSound(moment.sound);
    if (vibration && felt) vibrate(moment.sound);
    if (celebration && moment.cheer !== undefined) celebrate(moment);
  }

  function onChange(change: Change): void {
    const { sound, animation, pace } = get(settings);
    const { event } = change;
    const moment = momentOf(change, view.rivals.toBeat?.total);
    const byComputer = moment?.sound !== 'win' && isByComputer(change);
    if (byComputer && pace === 'skip') return;
    if (event.type === 'roll') {
      // A person's dice have rattled since the tap.
      if (byComputer) give({ sound: 'roll' }, false);
      if (sound) playLandings(landingTimes(thrownCount(event)));
    }
    if (!moment) return;
    // Five of a kind is cheered when it can be seen.
    if (event.type === 'roll' && mayTumble(animation)) {
      timer = setTimeout(give, TUMBLE_MS, moment, !byComputer);
    } else give(moment, !byComputer);
  }

  const stop = view.onMove((news) => {
    if (document.hidden) return;
    if (news.kind === 'move') onChange(news.change);
    else if (news.kind === 'throw') give({ sound: 'roll' });
    else if (news.kind === 'tray') give({ sound: 'hold' });
  });
  return () => {
    clearTimeout(timer);
    stop();
  };
}
