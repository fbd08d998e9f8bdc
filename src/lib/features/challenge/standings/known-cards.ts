import type { Readable } from 'svelte/store';
import { lookUpChallenge, sharedCardOf, type ChallengeRecord } from '$lib/state/challenges';
import { gamesWithSeed, lookUpGame, type LoadedGame } from '$lib/state/games';
import { following } from '$lib/state/live-reading';
import { mergeCards } from '$lib/rules/challenge/merge-cards';
import { defaultNameOf } from '$lib/rules/players/default-names';
import { RULESETS } from '$lib/rules/rulesets';
import type { SameDice } from '$lib/rules/challenge/replay';
import { bareTotal, PLAYER_ID_DIGITS, type SharedCard } from '$lib/rules/challenge/shared-card';
import { canBeShared } from '../attempts/can-be-shared';
import { expectedCards, friendsCardsIn, hasMovedOn, toldApart } from '../match/friends';
import { recordsOfMatch } from '../match/matches';
import { standingsOf, type CardStanding } from './standings';

/** Every card that this phone knows for some dice: its own games, and what links have brought. */
export interface KnownCards extends SameDice {
  /** As they are sent, this phone's first. */
  readonly cards: readonly SharedCard[];
  /** As they are shown: with like names told apart, and the friends who are still expected. */
  readonly standings: readonly CardStanding[];
  /** The card of the game that was asked about. */
  readonly asked: SharedCard | undefined;
  /** The ids of this phone's games whose player has typed no name. */
  readonly unnamed: readonly string[];
  readonly sent: ChallengeRecord['sent'];
}

/** Stands in until the dice are first shared, which gives this phone its id. */
const NO_ID = '0'.repeat(PLAYER_ID_DIGITS);

/** First attempts, and the game asked about even if it is practice. */
async function ownGames({ rules, seed }: SameDice, askedId?: string): Promise<LoadedGame[]> {
  const summaries = (await gamesWithSeed(seed)).filter(
    (game) => game.rules === rules && (!game.challenge?.practice || game.id === askedId),
  );
  const found = await Promise.all(summaries.map(({ id }) => lookUpGame(id)));
  return found.flatMap((one) => (one.ok && canBeShared(one.value.game.setup) ? one.value : []));
}

/** Every name that the player of a game for one has had in it. */
const namesIn = ({ record, log }: LoadedGame): string[] => [
  ...record.setup.players.map(({ name }) => name),
  ...log.flatMap((event) => (event.type === 'rename' ? event.name : [])),
];

export async function lookUpCards(dice: SameDice, gameId?: string): Promise<KnownCards> {
  const [record, games, match] = await Promise.all([
    lookUpChallenge(dice),
    ownGames(dice, gameId),
    recordsOfMatch(dice),
  ]);
  const player = record?.own[0] ?? NO_ID;
  const played = games.map((game) => ({ game, card: sharedCardOf(game, player) }));
  const own = mergeCards(played.map(({ card }) => card));
  const brought = friendsCardsIn(record);

  // A bare total that repeats a card known in full is that card's own version 1 link.
  const echoes = [
    ...brought.filter(({ moves }) => moves),
    ...played.flatMap(({ game, card }) => namesIn(game).map((name) => ({ ...card, name }))),
  ].map((card) => bareTotal(card).player);
  const friends = brought.filter((card) => card.moves || !echoes.includes(card.player));
  const movedOn = hasMovedOn(dice.seed, match);
  const shown = toldApart([...friends, ...expectedCards(dice.seed, match)], own[0]?.name);

  return {
    rules: dice.rules,
    seed: dice.seed,
    cards: [...own, ...friends],
    // Merging gives equal totals the same order on every phone.
    standings: standingsOf(RULESETS[dice.rules], mergeCards(own, shown), [player], movedOn),
    asked: played.find(({ game }) => game.record.id === gameId)?.card,
    unnamed: played.flatMap(({ game, card }) => (defaultNameOf(card.name) ? game.record.id : [])),
    sent: record?.sent ?? 'nothing',
  };
}

/** Null while loading. */
export const knownCards = (dice: SameDice, gameId?: string): Readable<KnownCards | null> =>
  following(() => lookUpCards(dice, gameId));
