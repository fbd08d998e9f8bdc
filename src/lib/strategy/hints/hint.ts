import { cardTotal } from '../../rules/card/card';
import { SHOWN_OPTIONS, type Advice, type Option, type Question, type Reason } from '../advice';
import { choicesFor, type Choice } from '../solver/choices';
import { setOf } from '../solver/dice-sets';
import { isExact, unplayedAfter, type Solver } from '../solver/solver';
import { rollValue } from '../solver/turn';
import { cellReason } from './cell-reason';
import { holdReasons, type HoldReasons } from './hold-reason';

/** Gives each choice its reason. */
export function explained(
  question: Question,
  [best, ...rest]: readonly [Choice, ...Choice[]],
  holdReason: HoldReasons,
): [Option, ...Option[]] {
  function explain(choice: Choice, runnersUp?: readonly Reason[]): Option {
    const { move } = choice;
    const reason =
      'keep' in move
        ? holdReason(move.keep, question.rollsLeft, runnersUp)
        : cellReason(question, move);
    return { ...choice, reason };
  }
  const others = rest.map((choice) => explain(choice));
  const runnersUp = others.slice(0, SHOWN_OPTIONS - 1).map(({ reason }) => reason);
  return [explain(best, runnersUp), ...others];
}

/** Advice for the highest average, whatever the rivals. */
export function adviceFor(solve: Solver, question: Question): Advice {
  const { card, dice, rollsLeft, lastRound } = question;
  const turn = solve(card, lastRound);
  return {
    expected: cardTotal(card) + rollValue(turn.stages, setOf(dice), rollsLeft),
    exact: isExact(card.rules, turn.position, unplayedAfter(card.rules, lastRound)),
    options: explained(question, choicesFor(turn, dice, rollsLeft), holdReasons(turn)),
  };
}
