import { decide } from '../rules/game/decide';
import { isPerson, type Player } from '../rules/game/game';
import { personKeyIn } from '../rules/players/people';
import type { NameRefusal } from '../rules/refusals';
import type { StorageFailure } from './failure';
import { advance } from './format/game-record';
import { listSummaries, loadGame, saveGame } from './games';
import type { OnProgress } from './time-slices';

export interface Renaming {
  readonly renamed: number;
  /** Games left as they were, because another player in them has the new name. */
  readonly refused: number;
}

export type RenameError =
  | NameRefusal
  | { readonly code: 'unsavedGames' }
  /** Some games may have been renamed by then. */
  | { readonly code: 'storageFailed'; readonly failure: StorageFailure };

type SeatFinder = (seats: readonly Player[]) => number;

async function renameIn(
  id: string,
  seatOf: SeatFinder,
  name: string,
): Promise<keyof Renaming | null> {
  const found = await loadGame(id);
  if (!found.ok) return null;
  const loaded = found.value;
  const seat = seatOf(loaded.game.seats);
  if (seat < 0 || loaded.game.seats[seat]?.name === name) return null;
  const decision = decide(loaded.game, { type: 'rename', seat, name });
  const next = decision.ok && advance(loaded, decision.value, loaded.record.tray, Date.now());
  if (!next || !next.ok) return 'refused';
  return (await saveGame(loaded.record, next.value)) ? 'renamed' : renameIn(id, seatOf, name);
}

/** Appends a rename to every game that a person played. If it is cut short, it can be run again. */
export async function renameEverywhere(
  from: string,
  to: string,
  onProgress?: OnProgress,
): Promise<Renaming> {
  const all = [...(await listSummaries('finishedAt')), ...(await listSummaries('resumeAt'))];
  const keyOf = personKeyIn(all);
  const seatOf: SeatFinder = (seats) =>
    seats.findIndex((seat) => isPerson(seat) && keyOf(seat.name) === keyOf(from));
  const games = all.filter(({ seats }) => seatOf(seats) >= 0);
  const counts = { renamed: 0, refused: 0 };
  for (const [index, { id }] of games.entries()) {
    onProgress?.(index / games.length);
    const outcome = await renameIn(id, seatOf, to);
    if (outcome) counts[outcome]++;
  }
  return counts;
}
