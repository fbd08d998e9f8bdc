import { decide, type Command } from '../../rules/game/decide';
import type { GameEvent } from '../../rules/game/events';
import { startGame, type Game } from '../../rules/game/game';
import { advance, readGame, type GameRecord, type LoadedGame } from '../format/game-record';
import { logText } from '../format/log-text';
import { replayEvent, type Replay } from '../format/replay';
import { setupText } from '../format/setup';

// Renaming a player appends to all their games. Done on two phones, it would part every one of
// them, and a restore would double the history. Such copies are joined instead. So are copies
// that differ only in whether, or when, the review was opened.

const withoutReview = (log: string): string => log.replace(/;v(?=;)/g, '');

/** A log without its review, or the renames at its end. */
function played({ log }: GameRecord): string {
  const events = withoutReview(log).split(';').slice(0, -1);
  while (events.at(-1)?.startsWith('n')) events.pop();
  return events.map((event) => `${event};`).join('');
}

/** Whether `a` is finished, and has nothing that `b` lacks but renames at its end. */
const within = (a: GameRecord, b: GameRecord): boolean =>
  a.finishedAt !== null &&
  setupText(a.setup) === setupText(b.setup) &&
  withoutReview(b.log).startsWith(played(a));

export const differByRenames = (a: GameRecord, b: GameRecord): boolean =>
  within(a, b) || within(b, a);

/** What has become of one copy's names since it parted from the other. */
interface NameChanges {
  /** A person is known by the seat that their name had at the parting. */
  readonly renames: readonly { readonly person: number; readonly name: string }[];
  /** Who is in each seat now, since names can be swapped and seats removed. */
  readonly people: readonly number[];
}

/** Somebody who had no seat at the parting. */
const NEWCOMER = -1;

function nameChanges(copy: LoadedGame, other: LoadedGame): NameChanges {
  const movesOf = ({ log }: LoadedGame): GameEvent[] => log.filter(({ type }) => type !== 'review');
  const [log, otherLog] = [movesOf(copy), movesOf(other)];
  const renames = [];
  const removed: number[] = [];
  let replay: Replay = { game: startGame(copy.record.setup) };
  let people: number[] | undefined;
  const asSeated = (): number[] => replay.game.seats.map((_, seat) => seat);
  for (const [at, event] of log.entries()) {
    if (logText([event]) !== logText(otherLog.slice(at, at + 1))) people ??= asSeated();
    const undone = event.type === 'undo';
    const move = undone ? replay.game.undo?.event : event;
    replay = replayEvent(replay, event);
    if (!people) continue;
    if (move?.type === 'rename') {
      renames.push({ person: people[move.seat] ?? NEWCOMER, name: move.name });
    } else if (move?.type === 'swap-names') {
      const [first = NEWCOMER, second = NEWCOMER] = [people[move.seat], people[move.other]];
      [people[move.seat], people[move.other]] = [second, first];
    } else if (move?.type === 'remove') {
      if (undone) people.splice(move.seat, 0, removed.pop() ?? NEWCOMER);
      else removed.push(people.splice(move.seat, 1)[0] ?? NEWCOMER);
    }
  }
  return { renames, people: people ?? asSeated() };
}

function replayed(record: GameRecord): LoadedGame {
  const loaded = readGame(record);
  if (!loaded.ok) throw new Error(`The game ${record.id} was merged without being checked.`);
  return loaded.value;
}

const namesAt = ({ seats }: Game): string => JSON.stringify(seats.map(({ name }) => name));

/**
 * One game with the moves and the renames of both, or null if that is the stored one as it stands.
 * Where both renamed one person, the later copy's name holds.
 */
export function joinRenames(stored: GameRecord, incoming: GameRecord): LoadedGame | null {
  const keepsStored = within(incoming, stored);
  const [base, other] = keepsStored
    ? [replayed(stored), replayed(incoming)]
    : [replayed(incoming), replayed(stored)];
  const { updatedAt } = other.record;
  const { renames, people } = nameChanges(base, other);
  const settled = updatedAt > base.record.updatedAt ? [] : renames.map(({ person }) => person);
  const missing: Command[] = nameChanges(other, base)
    .renames.filter(({ person }) => !settled.includes(person))
    .map(({ person, name }) => ({ type: 'rename', seat: people.indexOf(person), name }));
  if (other.game.reviewed && !base.game.reviewed) missing.push({ type: 'review' });
  let joined = base;
  for (const command of missing) {
    const decision = decide(joined.game, command);
    const time = Math.max(updatedAt, joined.record.updatedAt);
    const next = decision.ok && advance(joined, decision.value, joined.record.tray, time);
    if (next && next.ok) joined = next.value;
  }
  const same =
    namesAt(joined.game) === namesAt(base.game) && joined.game.reviewed === base.game.reviewed;
  return keepsStored && same ? null : joined;
}
