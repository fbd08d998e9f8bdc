import { defaultNameOf } from '$lib/rules/players/default-names';
import { RULESETS } from '$lib/rules/rulesets';
import { nameKey } from '$lib/rules/players/names';
import type { ChallengeRecord } from '$lib/state/challenges';
import type { Summary } from '$lib/state/games';
import { counts, standingsOf, type CardStanding } from '../standings/standings';

/** Somebody who played a game's dice on another phone. */
export interface Opponent {
  readonly name: string;
  /** Set where the name would not tell this player from another. */
  readonly id: string | null;
  readonly total: number;
}

const friendsIn = ({ rules, cards, own }: ChallengeRecord): CardStanding[] =>
  standingsOf(RULESETS[rules], cards, own).filter(
    (standing) => !standing.own && standing.card.moves,
  );

/**
 * Whom each finished game was played against, from records that come newest first. A player goes by
 * their latest name, so that games round one phone and games on two make one record.
 */
export function opponentsFrom(records: readonly ChallengeRecord[]): (game: Summary) => Opponent[] {
  const friends = new Map(
    records.map((record) => [`${record.rules} ${record.seed}`, friendsIn(record)]),
  );
  const names = new Map<string, string>();
  for (const { card } of [...friends.values()].flat().reverse()) names.set(card.player, card.name);
  const keys = [...names.values()].map(nameKey);
  const isAmbiguous = (name: string): boolean =>
    !!defaultNameOf(name) || keys.indexOf(nameKey(name)) !== keys.lastIndexOf(nameKey(name));

  return ({ rules, seed, seats, lastRound, challenge }) => {
    if (seats.length > 1 || seats[0]?.hinted || challenge?.practice) return [];
    return (friends.get(`${rules} ${seed}`) ?? [])
      .filter((friend) => counts(friend) && friend.rounds === lastRound)
      .map(({ card }) => {
        const name = names.get(card.player) ?? card.name;
        return { name, id: isAmbiguous(name) ? card.player : null, total: card.total };
      });
  };
}
