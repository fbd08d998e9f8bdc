import { get, readable, type Readable } from 'svelte/store';
import { t } from '$lib/i18n';
import { strategyFailureSentence } from '$lib/i18n/advice-words';
import { filledCount } from '$lib/rules/card/card';
import { keptFaces, ROLLS_PER_TURN, type Dice } from '$lib/rules/dice/dice';
import { isOver, seatAt, type Game } from '$lib/rules/game/game';
import type { Settings } from '$lib/state/settings';
import { isMistake, optionFor, type Advice, type Move, type Question } from '$lib/strategy/advice';
import { gainOfHardChoice } from '$lib/strategy/teaching/hard-choice';
import { questionFor } from '../view/question';
import { isByComputer, type Change } from '../view/change';
import type { GameView } from '../view/game-view.svelte';
import { correctionWords, praiseWords } from './coach-words';
import { markHinted, type Advise } from './hints';

export interface Remark {
  readonly name: string;
  /** As they lay when the choice was made. */
  readonly dice: Dice;
  readonly praise: boolean;
  readonly text: string;
  /** A score can be taken back for as long as this is still the game's `undo`. */
  readonly undo: Game['undo'];
}

export const REMARK_MS = 10_000;

/** Praise that came every turn would mean nothing. */
const ROUNDS_BETWEEN_PRAISE = 4;

/** A move that a person chose, with the position that they chose it in. */
interface Choice {
  readonly seat: number;
  readonly question: Question;
  readonly move: Move;
}

async function choiceIn(id: string, { before, event }: Change): Promise<Choice | null> {
  if (event.type !== 'roll' && event.type !== 'score') return null;
  const { level, rolls } = seatAt(before, event.seat);
  const dice = event.type === 'score' ? event.dice : rolls.at(-1)?.dice;
  if (level || !dice) return null;
  // Nobody says how many rolls of real dice were left, so only the box is judged.
  const rollsLeft = before.setup.dice === 'app' ? ROLLS_PER_TURN - rolls.length : 0;
  const move = event.type === 'roll' ? { keep: keptFaces(dice, event.kept) } : event;
  const question = await questionFor(id, before, event.seat, { dice, rollsLeft });
  return { seat: event.seat, question, move };
}

/**
 * What the coach has to say about the last decision, while the Coach setting is on. A remark
 * outlasts the computers' turns, and goes when a person plays on.
 */
export function coach(
  view: GameView,
  settings: Readable<Settings>,
  advise: Advise,
): Readable<Remark | null> {
  /** By seat, the round from which praise may come again. */
  const praiseFrom = new Map<number, number>();

  function withholdPraise({ seat, question }: Choice, rounds: number): void {
    praiseFrom.set(seat, Math.max(filledCount(question.card) + rounds, praiseFrom.get(seat) ?? 0));
  }

  function verdictOn(choice: Choice, { options }: Advice): Pick<Remark, 'praise' | 'text'> | null {
    const { seat, question, move } = choice;
    const { card } = question;
    const [best] = options;
    const chosen = optionFor(options, move);
    if (isMistake(chosen, best)) {
      // Copying the coach's move after Undo is no feat.
      withholdPraise(choice, 1);
      return { praise: false, text: correctionWords(question, chosen, best) };
    }
    if (filledCount(card) < (praiseFrom.get(seat) ?? 0)) return null;
    const gain = gainOfHardChoice(question, options, move);
    if (!gain) return null;
    withholdPraise(choice, ROUNDS_BETWEEN_PRAISE);
    return { praise: true, text: praiseWords(question, best, optionFor(options, gain.obvious)) };
  }

  async function comment(
    change: Change,
    afterHint: boolean,
    show: (remark: Remark) => void,
  ): Promise<void> {
    const choice = await choiceIn(view.id, change);
    if (!choice) return;
    if (afterHint) withholdPraise(choice, 1);
    const { seat, question } = choice;
    const advice = await advise(question);
    if (!advice.ok) {
      return view.notify(t.coach.failed({ failure: strategyFailureSentence(advice.error) }));
    }
    // Silence tells a player that a move was good, so it marks the game too.
    if (!(await markHinted(view, seat))) return;
    const { name, rolls } = seatAt(view.game, seat);
    const playedOn = rolls !== seatAt(change.after, seat).rolls;
    const verdict = !playedOn && verdictOn(choice, advice.value);
    if (!verdict) return;
    const spoken = t.coach.spoken({ name, remark: verdict.text });
    // The ending has an Undo of its own, and no room for more than a notice.
    if (isOver(view.game)) return view.notify(spoken);
    const undo = change.event.type === 'score' ? change.after.undo : null;
    show({ ...verdict, name, dice: question.dice, undo });
    view.speech.say(spoken);
  }

  return readable<Remark | null>(null, (set) => {
    let timer: ReturnType<typeof setTimeout>;

    function show(remark: Remark | null): void {
      clearTimeout(timer);
      if (remark) timer = setTimeout(() => set(null), REMARK_MS);
      set(remark);
    }

    return view.onMove((news) => {
      if (news.kind === 'jump') show(null);
      if (news.kind !== 'move') return;
      const { change, afterHint } = news;
      if (isByComputer(change) || change.event.type === 'hint') return;
      show(null);
      if (get(settings).coach && change.after.setup.hints) void comment(change, afterHint, show);
    });
  });
}
