import type { Player } from '$lib/rules/game/game';
import { firstOfEach } from '$lib/rules/lists';
import { personKeyIn } from '$lib/rules/players/people';
import { originOf, type Summary } from '$lib/state/games';

export interface Wins {
  readonly name: string;
  readonly wins: number;
}

/**
 * Each winner's wins, most first, in the games up to this one that exactly these players finished.
 * A shared win counts for each. Empty until they have played twice.
 */
export function tallyAt(gameId: string, finished: readonly Summary[]): Wins[] {
  const game = finished.find(({ id }) => id === gameId);
  if (!game) return [];
  const personKey = personKeyIn(finished);
  const keyOf = ({ name, level }: Player): string => `${level}:${personKey(name)}`;
  const stayers = ({ seats }: Summary): Summary['seats'] => seats.filter(({ left }) => !left);
  const company = (one: Summary): string => stayers(one).map(keyOf).sort().join('\n');

  const [these, end] = [company(game), game.finishedAt ?? 0];
  const earlier = finished.filter((one) => (one.finishedAt ?? 0) <= end && company(one) === these);
  const together = firstOfEach([game, ...earlier], ({ id }) => originOf(id));
  if (together.length < 2 || stayers(game).length < 2) return [];

  const winners = together.flatMap(stayers).filter(({ place }) => place === 1);
  return stayers(game)
    .map((player) => ({
      name: player.name,
      wins: winners.filter((winner) => keyOf(winner) === keyOf(player)).length,
    }))
    .filter(({ wins }) => wins > 0)
    .sort((a, b) => b.wins - a.wins);
}
