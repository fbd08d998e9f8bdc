import { cellsOf, emptyCard, withEntry, type Card, type Cell } from '../../src/lib/rules/card/card';
import { FACES, fiveOf, type Dice } from '../../src/lib/rules/dice/dice';
import { entryOf, legalOffers } from '../../src/lib/rules/card/offers';
import type { Rules } from '../../src/lib/rules/rulesets';
import { pick, type Random } from '../../src/lib/strategy/random';

/** One roll in four is five of a kind, where the rulesets differ. */
export function oddDice(random: Random): Dice {
  const dice = fiveOf(pick(random, FACES));
  return random() < 0.25 ? dice : dice.map(() => pick(random, FACES));
}

/** A card of odd dice, each written in any legal cell. */
export function oddCard(rules: Rules, openBoxes: number, random: Random): Card {
  let card = emptyCard(rules);
  for (let open = card.entries.length; open > openBoxes; open--) {
    const offer = pick(random, legalOffers(card, oddDice(random)));
    card = withEntry(card, offer, entryOf(offer));
  }
  return card;
}

/** A card on which each cell holds the points given, or is open where they are null. */
export function cardOf(rules: Rules, points: (cell: Cell) => number | null): Card {
  const entries = cellsOf(emptyCard(rules)).map((cell) => {
    const written = points(cell);
    return written === null ? null : { points: written, extra: 0, dice: null };
  });
  return { ...emptyCard(rules), entries };
}
