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

const ComputerCardSchema = v.nullable(v.object({ moves: MovesSchema, total: TotalSchema }));

const SENT = ['nothing', 'dice', 'card'] as const;
const FINISHED = ['no', 'late', 'onTime'] as const;

export const ChallengeRecordSchema = v.object({
  rules: v.picklist(RULESET_IDS),
  seed: SeedSchema,
  /** When this phone first met these dice. */
  openedAt: CountSchema,
  /** The ids whose cards are this phone's own, the one in use first. A restore can bring a second. */
  own: listOf(PlayerIdSchema),
  /** What links have brought, but for this phone's own cards: those are read from its games. */
  cards: listOf(SharedCardSchema),
  /** How the Expert played a day's dice. No computer's card is ever sent. */
  expert: ComputerCardSchema,
  /** The most that this phone has sent to anybody. */
  sent: v.optional(v.picklist(SENT), 'nothing'),
  easy: v.optional(ComputerCardSchema, null),
  medium: v.optional(ComputerCardSchema, null),
  /** Whether a day's first attempt filled its card, by the calendar of where it was played. */
  finished: v.optional(v.picklist(FINISHED), 'no'),
});

/** All that a phone keeps about one challenge, besides its own games. */
export type ChallengeRecord = Readonly<v.InferOutput<typeof ChallengeRecordSchema>>;

const keyOf = ({ rules, seed }: SameDice): IDBValidKey => [rules, seed];
const PLAYER_KEY = ['player'];

export const newChallenge = ({ rules, seed }: SameDice): ChallengeRecord => ({
  rules,
  seed,
  openedAt: 0,
  own: [],
  cards: [],
  expert: null,
  sent: 'nothing',
  easy: null,
  medium: null,
  finished: 'no',
});

function recordIn(stored: unknown): ChallengeRecord | undefined {
  const { success, output } = v.safeParse(ChallengeRecordSchema, stored);
  return success && !isNewer(stored) ? mergeChallenges(undefined, output) : undefined;
}

export const readChallenge = async (
  transaction: Reading<'challenges'>,
  dice: SameDice,
): Promise<ChallengeRecord | undefined> =>
  recordIn(await transaction.objectStore('challenges').get(keyOf(dice)));

export async function readChallenges(
  transaction: Reading<'challenges'>,
  range?: IDBKeyRange,
): Promise<ChallengeRecord[]> {
  const stored = await transaction.objectStore('challenges').getAll(range);
  return stored.flatMap((record) => recordIn(record) ?? []);
}

export function mergeChallenges(
  known: ChallengeRecord | undefined,
  more: ChallengeRecord,
): ChallengeRecord {
  const { rules, seed, openedAt, own, cards, expert, sent, easy, medium, finished } = known ?? more;
  const sentMore = SENT.indexOf(more.sent) > SENT.indexOf(sent);
  const ids = sentMore ? [...more.own, ...own] : [...own, ...more.own];
  // Of two ids, the one that friends have seen stays in use.
  const seen = ids.filter((id) => more.cards.some(({ player }) => player === id));
  return {
    rules,
    seed,
    openedAt,
    own: [...new Set([...seen, ...ids])],
    cards: mergeCards(cards, more.cards).filter(({ player }) => !ids.includes(player)),
    expert: expert ?? more.expert,
    sent: sentMore ? more.sent : sent,
    easy: easy ?? more.easy,
    medium: medium ?? more.medium,
    finished:
      FINISHED.indexOf(more.finished) > FINISHED.indexOf(finished) ? more.finished : finished,
  };
}

/** The record of some dice, with any cards that their games hold. */
export async function readWholeChallenge(
  transaction: Reading<'challenges' | 'summaries'>,
  { rules, seed }: SameDice,
): Promise<ChallengeRecord | undefined> {
  const [record, games] = await Promise.all([
    readChallenge(transaction, { rules, seed }),
    transaction.objectStore('summaries').index('seed').getAll(seed),
  ]);
  const cards = cardsKeptInGames(games, rules);
  if (cards.length === 0) return record;
  return mergeChallenges(record, { ...newChallenge({ rules, seed }), cards });
}

export const addsTo = (known: ChallengeRecord | undefined, more: ChallengeRecord): boolean =>
  !known || JSON.stringify(mergeChallenges(known, more)) !== JSON.stringify(known);

/** Merges a record into the stored one. */
export async function putChallenge(
  transaction: Writing<'challenges' | 'aside'>,
  more: ChallengeRecord,
): Promise<void> {
  const stored = await transaction.objectStore('challenges').get(keyOf(more));
  if (isNewer(stored)) throw new DOMException('The cards are newer.', 'VersionError');
  const known = recordIn(stored);
  if (stored !== undefined && !known) quarantine(transaction, stored, { code: 'damagedCards' });
  put(transaction, 'challenges', { ...mergeChallenges(known, more), format: FORMAT }, keyOf(more));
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
  [...record.cards, record.easy, record.medium, record.expert].every((card) => {
    if (!card?.moves) return true;
    const seat = replayMoves(record, { ...card, moves: card.moves });
    return seat.ok && cardTotal(seat.value.card) === card.total;
  });
