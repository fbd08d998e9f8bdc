import type { Readable } from 'svelte/store';
import {
  isChallengeSaved,
  lookUpChallenge,
  sharedCardOf,
  type ChallengeRecord,
} from '$lib/state/challenges';
import { gamesWithSeed, lookUpGame, type LoadedGame } from '$lib/state/games';
import { following } from '$lib/state/live-reading';
import { mergeCards } from '$lib/rules/challenge/merge-cards';
import { rulesFor } from '$lib/rules/house';
import type { SameDice } from '$lib/rules/challenge/replay';
import { bareTotal, PLAYER_ID_DIGITS, type SharedCard } from '$lib/rules/challenge/shared-card';
import { canBeShared } from '../attempts/can-be-shared';
import { standingsOf, type CardStanding } from './standings';

/** Every card that this phone knows for some dice: its own games, and what links have brought. */
export interface KnownCards extends SameDice {
  readonly standings: readonly CardStanding[];
  /** The card of the game that was asked about. */
  readonly asked: SharedCard | undefined;
  /** False while storage will not take what a link has brought. */
  readonly saved: boolean;
}

/** Stands in until the dice are first shared, which gives this phone its id. */
const NO_ID = '0'.repeat(PLAYER_ID_DIGITS);

/** After a restore there can be two. The one that others have seen is kept. */
const ownIdIn = (record: ChallengeRecord | undefined): string =>
  record?.own.find((id) => record.cards.some(({ player }) => player === id)) ??
  record?.own[0] ??
  NO_ID;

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
  const [record, games] = await Promise.all([lookUpChallenge(dice), ownGames(dice, gameId)]);
  const player = ownIdIn(record);
  const own = games.map((game) => ({ game, card: sharedCardOf(game, player) }));
  const cards = mergeCards(
    record?.cards ?? [],
    own.map(({ card }) => card),
  );

  // A bare total that repeats a card known in full is that card's own version 1 link.
  const echoes = [
    ...cards.filter(({ moves }) => moves),
    ...own.flatMap(({ game, card }) => namesIn(game).map((name) => ({ ...card, name }))),
  ].map((card) => bareTotal(card).player);
  const distinct = cards.filter((card) => card.moves || !echoes.includes(card.player));

  return {
    rules: dice.rules,
    seed: dice.seed,
    standings: standingsOf(rulesFor(dice), distinct, [player, ...(record?.own ?? [])]),
    asked: own.find(({ game }) => game.record.id === gameId)?.card,
    saved: isChallengeSaved(dice),
  };
}

/** Null while loading. */
export const knownCards = (dice: SameDice, gameId?: string): Readable<KnownCards | null> =>
  following(() => lookUpCards(dice, gameId));
