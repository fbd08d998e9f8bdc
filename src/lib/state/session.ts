import { get, writable, type Readable } from 'svelte/store';
import { askToPersist } from '$lib/platform/persistence';
import { randomSeed } from '$lib/platform/random';
import { decide, type Command } from '$lib/rules/game/decide';
import type { GameEvent } from '$lib/rules/game/events';
import type { Game, Setup } from '$lib/rules/game/game';
import type { Refusal } from '$lib/rules/refusals';
import { notOk, ok, type Result } from '$lib/rules/result';
import {
  advance,
  continues,
  newGame,
  type GameRecord,
  type LoadedGame,
  type Tray,
} from '$lib/storage/format/game-record';
import { failureOf } from '$lib/storage/failure';
import { trayAfter } from '$lib/storage/format/tray';
import { loadGame, saveGame, type Absence } from '$lib/storage/games';
import { hasSharedDice } from './known-dice';
import { tryReading } from './live-reading';
import { EVERYTHING, inBrowser, onChange, tellAllTabs } from './tabs';
import { keepUnsaved, rescueListeners, saveFailure, unsavedGames } from './unsaved';

export type { Tray };

export interface OpenGame {
  readonly status: 'ready';
  /** It changes if moves that could not be saved have to be kept as a game of their own. */
  readonly id: string;
  readonly game: Game;
  readonly log: readonly GameEvent[];
  /** The events since the state before, from this tab or another; none if it does not follow. */
  readonly appended: readonly GameEvent[];
  readonly tray: Tray;
  readonly finishedAt: number | null;
}

export type SessionState =
  /** `unreachable`: storage cannot be read just now. The session keeps trying. */
  { readonly status: 'loading' | 'unreachable' | Absence } | OpenGame;

/** Why a command came to nothing. `overtaken`: the game changed first, here or in another tab. */
export type SessionRefusal =
  | Refusal
  | { readonly code: 'overtaken' }
  | { readonly code: 'notOpen' }
  | { readonly code: 'notAMove' };

/** The events that a command appended to the log. */
export type Sent = Result<readonly GameEvent[], SessionRefusal>;

export interface Session extends Readable<SessionState> {
  /** Reads the game ahead of the first subscriber, which then need not wait. */
  load(): Promise<void>;
  /**
   * Resolves once the move is saved and shown. With `basis`, the command is dropped unless the
   * game is still that very object.
   */
  send(command: Command, basis?: Game): Promise<Sent>;
  changeTray(change: (tray: Tray) => Tray): Promise<void>;
  /** Practice shows what a finished game's last rolls would have brought, so it counts as a review. */
  notePractice(): Promise<void>;
}

/** What one revision adds to a game. */
interface Step {
  readonly events: readonly GameEvent[];
  readonly tray: Tray;
}

const OVERTAKEN = notOk({ code: 'overtaken' });

const eventsSince = (earlier: LoadedGame | undefined, later: LoadedGame): readonly GameEvent[] =>
  earlier && continues(later.record, earlier.record) ? later.log.slice(earlier.log.length) : [];

/** Stores a game or else holds it in memory. False if another tab has changed it first. */
async function keep(before: GameRecord | undefined, after: LoadedGame): Promise<boolean> {
  const { id } = after.record;
  if (!get(saveFailure) && !unsavedGames().has(id)) {
    try {
      return await saveGame(before, after);
    } catch (error) {
      saveFailure.set(failureOf(error));
    }
  }
  void keepUnsaved(id, { game: after });
  return true;
}

/** Starts a game, and gives its id. */
export async function createGame(setup: Setup): Promise<string> {
  // Drawn apart from the game's seed, which the address must not give away.
  const id = randomSeed().slice(0, 16);
  await keep(undefined, newGame(id, setup, Date.now()));
  tellAllTabs(id);
  void askToPersist();
  return id;
}

/** Judges, saves and then shows a game's moves. It follows other tabs while it has subscribers. */
export function openSession(firstId: string): Session {
  let id = firstId;
  let shown: LoadedGame | undefined;
  /** Counts the changes that came from elsewhere, so that no tap lands on a state nobody saw. */
  let surprises = 0;
  let announcing = false;
  /** The game has been read ahead, and nothing has changed since. */
  let readAhead = false;
  let queue: Promise<unknown> = Promise.resolve();

  function enqueue<T>(task: () => Promise<T>): Promise<T> {
    const result = queue.then(task);
    queue = result.catch(() => {});
    return result;
  }

  const state = writable<SessionState>({ status: 'loading' }, () => {
    let due = false;
    const follow = (topic: string): void => {
      if (due || announcing || (topic !== id && topic !== EVERYTHING)) return;
      due = true;
      void enqueue(() => {
        due = false;
        return catchUp();
      });
    };
    const followRescue = (unsavedId: string, storedId: string): void => {
      if (unsavedId === id) id = storedId;
    };
    if (inBrowser && !readAhead) follow(id);
    readAhead = false;
    rescueListeners.add(followRescue);
    const stop = onChange(follow);
    return () => {
      rescueListeners.delete(followRescue);
      stop();
    };
  });

  function show(loaded: LoadedGame, appended: readonly GameEvent[]): void {
    const { game, log, record } = (shown = loaded);
    const { tray, finishedAt } = record;
    state.set({ status: 'ready', id, game, log, appended, tray, finishedAt });
  }

  async function catchUp(): Promise<void> {
    const unsaved = unsavedGames().get(id);
    const found = unsaved ? ok(unsaved) : await tryReading(loadGame(id, shown));
    if (!found) {
      if (!shown) state.set({ status: 'unreachable' });
    } else if (!found.ok) {
      shown = undefined;
      state.set({ status: found.error });
    } else {
      const { game, record } = found.value;
      const moved = game !== shown?.game;
      if (shown && moved) surprises++;
      if (moved || record.revision !== shown?.record.revision || id !== shown.record.id) {
        show(found.value, eventsSince(shown, found.value));
      }
    }
  }

  function change(propose: (now: LoadedGame) => Result<Step, SessionRefusal>): Promise<Sent> {
    const seen = surprises;
    return enqueue(async (): Promise<Sent> => {
      if (!shown) await catchUp();
      if (!shown) return notOk({ code: 'notOpen' });
      if (seen !== surprises) return OVERTAKEN;
      const step = propose(shown);
      if (!step.ok) return step;
      const { events, tray } = step.value;
      const next = advance(shown, events, tray, Date.now());
      if (!next.ok) return next;
      if (!(await keep(shown.record, next.value))) {
        await catchUp();
        return OVERTAKEN;
      }
      show(next.value, events);
      announcing = true;
      tellAllTabs(id);
      announcing = false;
      return ok(events);
    });
  }

  const send = (command: Command, basis?: Game): Promise<Sent> =>
    change((now) => {
      if (basis && basis !== now.game) return OVERTAKEN;
      const decision = decide(now.game, command);
      if (!decision.ok) return decision;
      return ok({
        events: decision.value,
        tray: trayAfter(now.record.tray, now.game, decision.value),
      });
    });

  return {
    subscribe: state.subscribe,
    load() {
      readAhead = true;
      const stop = onChange(() => {
        readAhead = false;
        stop();
      });
      return enqueue(catchUp);
    },
    send,
    async changeTray(changed) {
      await change((now) => ok({ events: [], tray: changed(now.record.tray) }));
    },
    async notePractice() {
      const game = shown?.game;
      if (game && (await hasSharedDice(id, game.setup.seed))) await send({ type: 'review' }, game);
    },
  };
}
