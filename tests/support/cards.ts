import { checkOf, toBase64Url } from '../../src/lib/features/challenge/link/encoding';
import { legalOffers } from '../../src/lib/rules/card/offers';
import { isOver } from '../../src/lib/rules/game/game';
import { send, type Sample } from '../../tools/samples/games';

export const withCheck = (fields: string) => `${fields}.${checkOf(fields)}`;

/** What the first release put after the # of a link. */
export const version1Code = (rules: string, seed: string, name: string, total: number) =>
  withCheck([1, rules, seed, total, toBase64Url([...Buffer.from(name)])].join('.'));

/** Plays alone with no second roll, always in the first box that the rules allow. */
export function playCarelessly(start: Sample, turns = Infinity): Sample {
  let sample = start;
  for (let turn = 0; turn < turns && !isOver(sample.game); turn++) {
    sample = send(sample, { type: 'roll', held: 0 });
    const { card, rolls } = sample.game.seats[0];
    const { box, column } = legalOffers(card, rolls[0].dice)[0];
    sample = send(sample, { type: 'score', box, column });
  }
  return sample;
}
