import { filledCount } from '../../rules/card/card';
import { sum } from '../../rules/dice/dice';
import { setOf } from '../solver/dice-sets';
import { rollValue } from '../solver/turn';
import { chanceAgainst, fieldOf } from './field';
import type { Forecaster } from './forecaster';
import type { Outlook } from './outlook';
import { contenderAt, rivalsOf, type Situation } from './situation';

/** One player's chance, if nobody looks at the other cards. */
export function chanceOf(own: Outlook, rivals: readonly Outlook[]): number {
  const threats = rivals.filter(({ most }) => most >= own.least);
  return chanceAgainst(fieldOf(threats), own);
}

/** The player to move, whose turn is solved for winning as a hint's is. */
interface Mover {
  readonly seat: number;
  readonly chance: number;
  readonly outlook: Outlook;
}

/**
 * A solved turn has no slips in it. So before its first roll, a weaker player is forecast like any
 * rival, except in their last turn: then anybody can see what they need.
 */
function moverIn({ solveToWin }: Forecaster, situation: Situation): Mover | null {
  const { toPlay: seat, lying, lastRound } = situation;
  if (seat === null) return null;
  const own = contenderAt(situation, seat);
  if (!lying && own.strength !== 'expert' && filledCount(own) < lastRound - 1) return null;
  const turn = solveToWin(own, rivalsOf(situation, seat), lastRound);
  const chance = lying
    ? rollValue(turn.chances.stages, setOf(lying.dice), lying.rollsLeft)
    : turn.chance;
  return { seat, chance, outlook: turn.outlook(lying) };
}

/**
 * Every seat's chance of winning; a win shared by n players counts 1/n. What the player to move
 * does not have, the others share in proportion to their own chances.
 */
export function chancesIn(forecaster: Forecaster, situation: Situation): number[] {
  const { cards, playing, lastRound } = situation;
  const mover = moverIn(forecaster, situation);
  const outlooks = playing.map((seat) =>
    seat === mover?.seat
      ? mover.outlook
      : forecaster.outlookOf(contenderAt(situation, seat), lastRound),
  );
  const shares = cards.map((_, seat) => {
    const own = outlooks[playing.indexOf(seat)];
    if (!own || seat === mover?.seat) return 0;
    const rivals = outlooks.filter((other) => other !== own);
    return chanceOf(own, rivals);
  });
  const [rest, allShares] = [1 - (mover?.chance ?? 0), sum(shares)];
  return shares.map((share, seat) =>
    seat === mover?.seat ? mover.chance : share && rest * (share / allShares),
  );
}
