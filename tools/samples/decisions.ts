import { emptyCard, isFull, withEntry } from '../../src/lib/rules/card/card';
import { entryOf, offerFor } from '../../src/lib/rules/card/offers';
import { DICE_COUNT, FACES, type Face } from '../../src/lib/rules/dice/dice';
import type { Rules } from '../../src/lib/rules/rulesets';
import type { Advice, Question } from '../../src/lib/strategy/advice';
import { pick, type Random } from '../../src/lib/strategy/random';

/** A careless player chooses among so many of the best moves. */
const CONSIDERED = 4;

/** The decisions of a careless player, game after game, each with its advice. */
export function carelessDecisions(
  rules: Rules,
  count: number,
  advise: (question: Question) => Advice,
  random: Random,
): { question: Question; advice: Advice }[] {
  const decisions = [];
  let card = emptyCard(rules);
  let kept: readonly Face[] = [];
  let rollsLeft = 2;
  while (decisions.length < count) {
    const dice = Array.from({ length: DICE_COUNT }, (_, at) => kept[at] ?? pick(random, FACES));
    const question = { card, dice, rollsLeft };
    const advice = advise(question);
    decisions.push({ question, advice });
    const { move } = pick(random, advice.options.slice(0, random() < 0.5 ? 1 : CONSIDERED));
    if ('keep' in move) [kept, rollsLeft] = [move.keep, rollsLeft - 1];
    else {
      card = withEntry(card, move, entryOf(offerFor(card, dice, move)));
      [card, kept, rollsLeft] = [isFull(card) ? emptyCard(rules) : card, [], 2];
    }
  }
  return decisions;
}
