import type { Card } from '../../rules/card/card';
import { sum } from '../../rules/dice/dice';
import { setOf } from '../solver/dice-sets';
import { rollValue } from '../solver/turn';
import { chanceAgainst, fieldOf } from './field';
import type { Forecaster } from './forecaster';
import type { Outlook } from './outlook';
import { rivalsOf, type Situation } from './situation';

export interface SeatChance {
  /** Of winning. A win shared by n players counts 1/n. */
  readonly chance: number;
  /** By the rules, no dice and no play can change it. Only then may it be shown as 0% or 100%. */
  readonly certain: boolean;
}

const OUT: SeatChance = { chance: 0, certain: true };

/** The least chance of a player who can still win by the rules, where a normal curve says 0. */
const SLIMMEST = 1e-12;

/** One player's chance, if everybody plays for their highest average. */
function chanceOf(own: Outlook, rivals: readonly Outlook[]): SeatChance {
  if (rivals.some(({ least }) => least > own.most)) return OUT;
  const threats = rivals.filter(({ most }) => most >= own.least);
  if (threats.length === 0) return { chance: 1, certain: true };
  return {
    chance: Math.max(SLIMMEST, chanceAgainst(fieldOf(threats), own)),
    certain: [own, ...threats].every(({ least, most }) => least === most),
  };
}

/**
 * Every seat's chance. The player whose turn it is has the chance that a hint would give, playing
 * to win, and the others share the rest in proportion to theirs.
 */
export function chancesIn(
  { outlookOf, solveToWin }: Forecaster,
  situation: Situation,
): SeatChance[] {
  const { cards, playing, lastRound, toPlay, lying } = situation;
  const turn =
    toPlay === null
      ? null
      : solveToWin(cards[toPlay] as Card, rivalsOf(situation, toPlay), lastRound);
  const outlooks = playing.map((seat) =>
    turn && seat === toPlay ? turn.outlook(lying) : outlookOf(cards[seat] as Card, lastRound),
  );
  const chances = cards.map((_, seat) => {
    const own = outlooks[playing.indexOf(seat)];
    return own
      ? chanceOf(
          own,
          outlooks.filter((other) => other !== own),
        )
      : OUT;
  });
  if (!turn || toPlay === null) return chances;

  const toWin = lying
    ? rollValue(turn.chances.stages, setOf(lying.dice), lying.rollsLeft)
    : turn.chance;
  const mover = chances[toPlay] as SeatChance;
  const own = mover.certain ? mover.chance : Math.min(1, toWin);
  const others = sum(chances.map(({ chance }, seat) => (seat === toPlay ? 0 : chance)));
  return chances.map(({ chance, certain }, seat) => {
    if (certain) return { chance, certain };
    return { chance: seat === toPlay ? own : ((1 - own) * chance) / others, certain };
  });
}
