import * as v from 'valibot';
import { cardTotal } from '../../rules/card/card';
import { mergeCards } from '../../rules/challenge/merge-cards';
import { replayMoves, type SameDice } from '../../rules/challenge/replay';
import {
  FIRST_CELL,
  MOST_TOTAL,
  NAME_BYTES,
  PLAYER_ID_DIGITS,
  TWO_BYTES,
  type SharedCard,
} from '../../rules/challenge/shared-card';
import { RULESET_IDS } from '../../rules/rulesets';
import { put, type Reading, type Writing } from '../database';
import { cardsKeptInGames } from '../format/rivals';
import { CountSchema, listOf, NameSchema, SeedSchema, upTo } from '../format/values';
import { FORMAT, isNewer } from '../format/version';
import { quarantine } from '../quarantine/records';

const PlayerIdSchema = v.pipe(v.string(), v.length(PLAYER_ID_DIGITS), v.regex(/^[\da-f]+$/));
const MovesSchema = v.pipe(listOf(upTo(FIRST_CELL + 62)), v.maxLength(255));
const TotalSchema = upTo(MOST_TOTAL);

const SharedCardSchema: v.GenericSchema<unknown, SharedCard> = v.object({
  player: PlayerIdSchema,
  attempt: upTo(TWO_BYTES),
  amendments: upTo(TWO_BYTES),
  name: v.pipe(
    NameSchema,
    v.check((name) => new TextEncoder().encode(name).length <= NAME_BYTES),
  ),
  practice: v.boolean(),
  hinted: v.boolean(),
  early: v.boolean(),
  moves: v.nullable(MovesSchema),
  total: TotalSchema,
});

export const ChallengeRecordSchema = v.object({
  rules: v.picklist(RULESET_IDS),
  seed: SeedSchema,
  /** When this phone first met these dice. */
  openedAt: CountSchema,
  /** The ids whose cards are this phone's own. A restore can bring a second. */
  own: listOf(PlayerIdSchema),
  /** What links have brought. This phone's own games are read from their logs. */
  cards: listOf(SharedCardSchema),
  /** How the Expert played a day's dice. It is never sent. */
  expert: v.nullable(v.object({ moves: MovesSchema, total: TotalSchema })),
});

/** All that a phone keeps about one challenge, besides its own games. */
export type ChallengeRecord = Readonly<v.InferOutput<typeof ChallengeRecordSchema>>;

// The records share the store `settings`, so that the database needs no new version.
const keyOf = ({ rules, seed }: SameDice): IDBValidKey => ['cards', rules, seed];
const PLAYER_KEY = ['player'];

function recordIn(stored: unknown): ChallengeRecord | undefined {
  const { success, output } = v.safeParse(ChallengeRecordSchema, stored);
  return success && !isNewer(stored) ? output : undefined;
}

export const readChallenge = async (
  transaction: Reading<'settings'>,
  dice: SameDice,
): Promise<ChallengeRecord | undefined> =>
  recordIn(await transaction.objectStore('settings').get(keyOf(dice)));

export async function readChallenges(transaction: Reading<'settings'>): Promise<ChallengeRecord[]> {
  const range = IDBKeyRange.bound(['cards'], ['cards', []]);
  const stored = await transaction.objectStore('settings').getAll(range);
  return stored.flatMap((record) => recordIn(record) ?? []);
}

export const mergeChallenges = (
  known: ChallengeRecord | undefined,
  more: ChallengeRecord,
): ChallengeRecord => ({
  rules: more.rules,
  seed: more.seed,
  openedAt: known?.openedAt ?? more.openedAt,
  own: [...new Set([...(known?.own ?? []), ...more.own])],
  cards: mergeCards(known?.cards ?? [], more.cards),
  expert: known?.expert ?? more.expert,
});

/** The record of some dice, with any cards that their games hold. */
export async function readWholeChallenge(
  transaction: Reading<'settings' | 'summaries'>,
  { rules, seed }: SameDice,
): Promise<ChallengeRecord | undefined> {
  const [record, games] = await Promise.all([
    readChallenge(transaction, { rules, seed }),
    transaction.objectStore('summaries').index('seed').getAll(seed),
  ]);
  const cards = cardsKeptInGames(games, rules);
  if (cards.length === 0) return record;
  return mergeChallenges(record, { rules, seed, openedAt: 0, own: [], cards, expert: null });
}

export const addsTo = (known: ChallengeRecord | undefined, more: ChallengeRecord): boolean =>
  !known ||
  JSON.stringify(mergeChallenges(known, more)) !== JSON.stringify(mergeChallenges(known, known));

/** Merges a record into the stored one. True if that changed it. */
export async function putChallenge(
  transaction: Writing<'settings' | 'aside'>,
  more: ChallengeRecord,
): Promise<boolean> {
  const stored = await transaction.objectStore('settings').get(keyOf(more));
  if (isNewer(stored)) throw new DOMException('The cards are newer.', 'VersionError');
  const known = recordIn(stored);
  if (!addsTo(known, more)) return false;
  if (stored !== undefined && !known) quarantine(transaction, stored, { code: 'damagedCards' });
  put(transaction, 'settings', { ...mergeChallenges(known, more), format: FORMAT }, keyOf(more));
  return true;
}

/** This phone's id. It is in no backup, so two phones restored from one file stay two players. */
export async function readPlayerId(transaction: Reading<'settings'>): Promise<string | undefined> {
  const stored = await transaction.objectStore('settings').get(PLAYER_KEY);
  return v.is(PlayerIdSchema, stored) ? stored : undefined;
}

export const putPlayerId = (transaction: Writing<'settings'>, id: string): void =>
  put(transaction, 'settings', id, PLAYER_KEY);

/** Whether every total in a record is what its moves score. */
export const isPlayable = (record: ChallengeRecord): boolean =>
  [...record.cards, ...(record.expert ? [record.expert] : [])].every((card) => {
    if (!card.moves) return true;
    const seat = replayMoves(record, { ...card, moves: card.moves });
    return seat.ok && cardTotal(seat.value.card) === card.total;
  });
