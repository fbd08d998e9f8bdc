import { t } from '$lib/i18n';
import { moveWords, strategyFailureSentence } from '$lib/i18n/advice-words';
import { seatAt } from '$lib/rules/game/game';
import type { Advice, Question } from '$lib/strategy/advice';
import type * as client from '$lib/strategy/worker/client';
import type { GameView } from '../view/game-view.svelte';
import { whyBest } from './hint-sentence';

export type Advise = typeof client.advise;

/** Records that a seat has had advice. Nothing may be shown unless this gives true. */
export async function markHinted(view: GameView, seat: number): Promise<boolean> {
  if (seatAt(view.game, seat).hinted) return true;
  return (await view.session.send({ type: 'hint', seat })).ok;
}

export interface HintRequest {
  readonly seat: number;
  readonly question: Question;
  /** False once the position has changed, or the hint has been closed. */
  stillWanted(): boolean;
}

/** The advice for a seat; null if it failed, or is no longer wanted. */
export async function askHint(
  view: GameView,
  advise: Advise,
  { seat, question, stillWanted }: HintRequest,
): Promise<Advice | null> {
  const advice = await advise(question);
  if (!advice.ok) {
    view.notify(t.hints.failed({ failure: strategyFailureSentence(advice.error) }));
    return null;
  }
  if (!stillWanted() || !(await markHinted(view, seat)) || !stillWanted()) return null;
  const { options } = advice.value;
  const move = moveWords(question, options[0].move);
  view.speech.say(t.hints.spoken({ move, reason: whyBest(question.card.rules, options) }));
  return advice.value;
}
