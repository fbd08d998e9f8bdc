import { cardTotal } from '../../rules/card/card';
import { SHOWN_OPTIONS, type Advice, type Option, type Question, type Reason } from '../advice';
import { choicesFor, type Choice } from '../solver/choices';
import { setOf } from '../solver/dice-sets';
import { isExact, unplayedAfter, type Solver } from '../solver/solver';
import { rollValue } from '../solver/turn';
import { cellReason } from './cell-reason';
import { compare, type Plan } from './compare';
import { holdOutlooks, holdReason, type HoldOutlooks } from './hold-reason';

/** Gives each choice its reason, and says why the first beats each of the rest. */
export function explained(
  question: Question,
  [best, ...rest]: readonly [Choice, ...Choice[]],
  outlookAfter: HoldOutlooks,
): [Option, ...Option[]] {
  const { card, rollsLeft } = question;
  const planOf = ({ move }: Choice): Plan =>
    'keep' in move ? outlookAfter(move.keep, rollsLeft) : move;
  const reasonFor = (plan: Plan, runnersUp?: readonly Reason[]): Reason =>
    'keep' in plan ? holdReason(card.rules, plan, runnersUp) : cellReason(question, plan);

  const first = { ...best, plan: planOf(best) };
  const others = rest.map((choice): Option => {
    const plan = planOf(choice);
    const beaten = compare(question, first, { ...choice, plan });
    return { ...choice, reason: reasonFor(plan), beaten };
  });
  const runnersUp = others.slice(0, SHOWN_OPTIONS - 1).map(({ reason }) => reason);
  return [{ ...best, reason: reasonFor(first.plan, runnersUp) }, ...others];
}

/** Advice for the highest average, whatever the rivals. */
export function adviceFor(solve: Solver, question: Question): Advice {
  const { card, dice, rollsLeft, lastRound } = question;
  const turn = solve(card, lastRound);
  return {
    expected: cardTotal(card) + rollValue(turn.stages, setOf(dice), rollsLeft),
    exact: isExact(card.rules, turn.position, unplayedAfter(card.rules, lastRound)),
    options: explained(question, choicesFor(turn, dice, rollsLeft), holdOutlooks(turn)),
  };
}
