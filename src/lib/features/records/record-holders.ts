import { firstOfEach } from '$lib/rules/lists';
import { personKeyIn } from '$lib/rules/players/people';
import { originOf, type SeatSummary, type Summary } from '$lib/state/games';
import { isSameList, type ListId } from '$lib/state/high-scores';
import type { PlayerResult } from './results';

// Everything here takes finished games, newest first. Each list of high scores has its own records.

const RECORD_KINDS = ['game', 'turn', 'fiveOfAKinds', 'comeback'] as const;
type RecordKind = (typeof RECORD_KINDS)[number];

export interface FamilyRecord {
  readonly kind: RecordKind;
  /** 0 while nobody holds it. */
  readonly value: number;
  /** Each person who has reached it, the first to do so first. */
  readonly holders: readonly PlayerResult[];
}

/** 0 for a card that may hold no record. */
function valueOf({ total, feats }: SeatSummary, kind: RecordKind): number {
  if (!feats) return 0;
  if (kind === 'game') return total;
  return kind === 'turn' ? (feats.bestTurn?.points ?? 0) : feats[kind];
}

function recordOf(games: readonly Summary[], kind: RecordKind): FamilyRecord {
  let value = 0;
  let reached: PlayerResult[] = [];
  for (const game of [...games].reverse()) {
    game.seats.forEach((own, seat) => {
      const made = valueOf(own, kind);
      if (made > value) [value, reached] = [made, []];
      if (made === value && made > 0) reached.push({ game, seat, own });
    });
  }
  const keyOf = personKeyIn(reached.map(({ game }) => game));
  return { kind, value, holders: firstOfEach(reached, ({ own }) => keyOf(own.name)) };
}

export function recordsIn(finished: readonly Summary[], list: ListId): FamilyRecord[] {
  const games = finished.filter((game) => isSameList(game, list));
  return RECORD_KINDS.map((kind) => recordOf(games, kind));
}

/** The records that a game took from earlier ones. To equal one, or to set the first, breaks none. */
export function brokenRecords(gameId: string, finished: readonly Summary[]): FamilyRecord[] {
  const game = finished.find(({ id }) => id === gameId);
  if (!game) return [];
  const earlier = gamesBefore(game, finished);
  return recordsIn([game], game).filter(({ kind, value }) => {
    const standing = recordOf(earlier, kind).value;
    return standing > 0 && value > standing;
  });
}

/** The games of the same list that had ended by then. A copy of the game itself is not one. */
export const gamesBefore = (game: Summary, finished: readonly Summary[]): Summary[] =>
  finished.filter(
    (other) =>
      isSameList(other, game) &&
      (other.finishedAt ?? 0) < (game.finishedAt ?? 0) &&
      originOf(other.id) !== originOf(game.id),
  );
