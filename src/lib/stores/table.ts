import { writable, type Readable } from 'svelte/store';
import type { Box } from '../rules/boxes';
import { sameCell, type Cell } from '../rules/card';
import type { Command } from '../rules/decide';
import { ALL_HELD, ROLLS_PER_TURN, type Held } from '../rules/dice';
import type { ScoreEvent } from '../rules/events';
import { currentSeat, seatAt, type Game } from '../rules/game';
import { offersFor } from '../rules/offers';
import { winners } from '../rules/standings';
import type { Move } from '../strategy/advice';
import { openSession, type Session, type SessionState } from './session';
import { settings } from './settings';
import { holdSentence, sentenceFor, turnSentence, type Change } from './speech';

export type OpenGame = Extract<SessionState, { status: 'ready' }>;

export type OpenSheet =
  | { readonly kind: 'menu' | 'totals' | 'players' | 'delete' }
  | { readonly kind: 'box'; readonly box: Box | 'bonus' }
  | { readonly kind: 'entry'; readonly seat: number; readonly cell: Cell };

/** What is on show besides the saved game. None of it outlives the page. */
export interface Scene {
  /** The seat whose card is shown. */
  readonly viewed: number;
  readonly picked: Cell | null;
  readonly sheet: OpenSheet | null;
  /** Whether the hint is open. The move that it marks stays marked once it is closed. */
  readonly hinting: boolean;
  readonly advised: Move | null;
  /** A score that its player is being given a moment to see. */
  readonly landing: ScoreEvent | null;
  /** Roll ignores taps, so that a double tap cannot spend a roll. */
  readonly resting: boolean;
  /** The latest event that happened while the game was open. */
  readonly change: Change | null;
  /** The dice that a computer is about to keep. */
  readonly computerHeld: Held | null;
  readonly notice: string | null;
  /** The last few things said. Each is an object, so that the same words are said again. */
  readonly speech: readonly { readonly text: string }[];
}

export interface TableState extends Scene {
  readonly session: SessionState;
}

/** A game as the people round the phone see it: the saved moves, paced and put into words. */
export interface Table extends Readable<TableState> {
  readonly session: Session;
  show(scene: Partial<Scene>): void;
  say(text: string): void;
  /** Shows a message for a few seconds, and says it. */
  notify(text: string): void;
  view(seat: number): void;
  /** True if it happened. A refusal is shown. */
  send(command: Command): Promise<boolean>;
  roll(): void;
  toggleDie(place: number): void;
  /** Picks a cell, or reports that it was picked already. */
  pick(cell: Cell, objection?: string): boolean;
}

const REST_MS = 320;
const LANDING_MS = 700;
const NOTICE_MS = 6000;

/** Whatever belonged to the position before. */
const NEW_POSITION = {
  picked: null,
  hinting: false,
  advised: null,
  landing: null,
  computerHeld: null,
} as const;

const seatToShow = (game: Game): number => currentSeat(game) ?? winners(game)[0]?.seat ?? 0;

export function openTable(id: string): Table {
  const session = openSession(id);
  let state: TableState = {
    session: { status: 'loading' },
    ...NEW_POSITION,
    viewed: 0,
    sheet: null,
    resting: false,
    change: null,
    notice: null,
    speech: [],
  };
  let skipComputers = false;
  let restTimer: ReturnType<typeof setTimeout>;
  let noticeTimer: ReturnType<typeof setTimeout>;
  let holding = Promise.resolve();
  let sending = false;

  const store = writable(state, () => {
    const stops = [
      session.subscribe(follow),
      settings.subscribe(({ pace }) => (skipComputers = pace === 'skip')),
    ];
    return () => stops.forEach((stop) => stop());
  });

  const show = (part: Partial<TableState>): void => store.set((state = { ...state, ...part }));

  function say(text: string): void {
    if (text) show({ speech: [...state.speech.slice(-2), { text }] });
  }

  function notify(text: string): void {
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => show({ notice: null }), NOTICE_MS);
    show({ notice: text });
    say(text);
  }

  const unwatched = (game: Game, seat: number): boolean =>
    skipComputers && !!seatAt(game, seat).level;

  /** Ends a rest, and brings on the next card if a score was landing. */
  function moveOn(): void {
    const { session: now, landing } = state;
    const next = landing && now.status === 'ready' ? seatToShow(now.game) : state.viewed;
    show({ resting: false, landing: null, viewed: next });
  }

  function rest(ms: number): void {
    clearTimeout(restTimer);
    restTimer = setTimeout(moveOn, ms);
  }

  function sceneAfter({ before, event, after }: Change): Partial<Scene> {
    switch (event.type) {
      case 'roll':
        rest(REST_MS);
        return seatAt(after, event.seat).level
          ? { ...NEW_POSITION, ...(state.landing && { viewed: event.seat }) }
          : { ...NEW_POSITION, resting: true, viewed: event.seat, notice: null };
      case 'score':
        if (unwatched(after, event.seat)) return { ...NEW_POSITION, viewed: seatToShow(after) };
        rest(after.seats.length > 1 ? LANDING_MS : REST_MS);
        return { ...NEW_POSITION, landing: event, resting: true, viewed: event.seat };
      case 'undo':
        return { ...NEW_POSITION, notice: null, viewed: before.undo?.event.seat ?? 0 };
      case 'leave':
      case 'return':
      case 'join':
        return { ...NEW_POSITION, viewed: seatToShow(after) };
      case 'correct':
        return { ...NEW_POSITION, viewed: event.seat };
      default:
        return {};
    }
  }

  function follow(next: SessionState): void {
    const last = state.session;
    if (next.status !== 'ready') return show({ session: next });
    const { game, log, tray } = next;
    if (last.status === 'ready' && last.game === game) {
      const dice = game.seats[currentSeat(game) ?? -1]?.rolls.at(-1)?.dice;
      const otherDice = String(tray.entered) !== String(last.tray.entered);
      show({ session: next, ...(otherDice && { picked: null, hinting: false, advised: null }) });
      if (dice && tray.held !== last.tray.held) say(holdSentence(dice, tray.held));
      return;
    }
    const event = log.at(-1);
    if (last.status !== 'ready' || !event || log.length !== last.log.length + 1) {
      show({ ...NEW_POSITION, session: next, viewed: seatToShow(game), change: null });
      return say(turnSentence(game));
    }
    const change = { before: last.game, event, after: game };
    show({ session: next, change, ...sceneAfter(change) });
    say(sentenceFor(change));
    if (event.type === 'roll' && !seatAt(game, event.seat).level) {
      const offers = offersFor(game.setup.rules, seatAt(game, event.seat).card, event.dice);
      const objection = offers.find((offer) => offer.objection)?.objection;
      if (objection) notify(objection);
    }
  }

  async function send(command: Command): Promise<boolean> {
    // A second tap while the first is being saved is a slip of the finger.
    if (sending) return false;
    sending = true;
    const refusal = await session.send(command).finally(() => (sending = false));
    if (refusal) notify(refusal);
    return !refusal;
  }

  /** The rolls so far of the person to move; undefined while it is not a person's move. */
  function personsRolls(): number | undefined {
    const { session: now, landing } = state;
    if (now.status !== 'ready' || landing) return undefined;
    const seat = now.game.seats[currentSeat(now.game) ?? -1];
    return seat && !seat.level ? seat.rolls.length : undefined;
  }

  async function roll(): Promise<void> {
    // A die tapped just before Roll counts, even if its hold is still being saved.
    await holding;
    const rolls = personsRolls();
    if (rolls === undefined || state.resting || state.session.status !== 'ready') return;
    const held = rolls > 0 ? state.session.tray.held : 0;
    if (held !== ALL_HELD) await send({ type: 'roll', held });
  }

  function toggleDie(place: number): void {
    const rolls = personsRolls();
    show({ picked: null });
    if (!rolls || rolls === ROLLS_PER_TURN) return;
    holding = session.changeTray((tray) => ({ ...tray, held: tray.held ^ (1 << place) }));
  }

  function pick(cell: Cell, objection?: string): boolean {
    if (sameCell(state.picked, cell)) return true;
    show({ picked: cell, hinting: false, notice: null });
    if (objection) notify(objection);
    else say('Picked. Press again to score.');
    return false;
  }

  function view(viewed: number): void {
    const appDice = state.session.status === 'ready' && state.session.game.setup.dice === 'app';
    // With real dice the same faces are offered to every card, but advice was for one of them.
    show({
      viewed,
      picked: null,
      hinting: false,
      landing: null,
      ...(!appDice && { advised: null }),
    });
  }

  return {
    subscribe: store.subscribe,
    session,
    show,
    say,
    notify,
    view,
    send,
    roll,
    toggleDie,
    pick,
  };
}
