import { get } from 'svelte/store';
import { t } from '$lib/i18n';
import { moveWords, reasonWords, strategyFailureSentence } from '$lib/i18n/advice-words';
import { seatAt } from '$lib/rules/game/game';
import type { Advice, Question } from '$lib/strategy/advice';
import type * as client from '$lib/strategy/worker/client';
import type { Controller } from '../controller';

export type Advise = typeof client.advise;

/** Records that a seat has had advice. Nothing may be shown unless this gives true. */
export async function markHinted(controller: Controller, seat: number): Promise<boolean> {
  const { session } = get(controller);
  if (session.status !== 'ready') return false;
  if (seatAt(session.game, seat).hinted) return true;
  return (await controller.session.send({ type: 'hint', seat })).ok;
}

export interface HintRequest {
  readonly seat: number;
  readonly question: Question;
  /** False once the position has changed, or the hint has been closed. */
  stillWanted(): boolean;
}

/** The advice for a seat; null if it failed, or is no longer wanted. */
export async function askHint(
  controller: Controller,
  advise: Advise,
  { seat, question, stillWanted }: HintRequest,
): Promise<Advice | null> {
  const advice = await advise(question);
  if (!advice.ok) {
    controller.notify(t.hints.failed({ failure: strategyFailureSentence(advice.error) }));
    return null;
  }
  if (!stillWanted() || !(await markHinted(controller, seat)) || !stillWanted()) return null;
  const { rules } = question.card;
  const [{ move, reason }] = advice.value.options;
  controller.say(
    t.hints.spoken({ move: moveWords(rules, move), reason: reasonWords(rules, reason) }),
  );
  return advice.value;
}
