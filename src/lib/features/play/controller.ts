import { writable, type Readable } from 'svelte/store';
import { t } from '$lib/i18n';
import { refusalSentence } from '$lib/i18n/game-words';
import { sameCell, type Cell } from '$lib/rules/card/card';
import type { Command } from '$lib/rules/game/decide';
import { ALL_HELD, ROLLS_PER_TURN } from '$lib/rules/dice/dice';
import { currentSeat, isOver, seatAt } from '$lib/rules/game/game';
import { entryOf } from '$lib/rules/card/offers';
import type { ReopeningCost } from '$lib/rules/game/reopening';
import type { Session, SessionState } from '$lib/state/session';
import type { Settings } from '$lib/storage/settings';
import { changeBy, type Change } from './change';
import { costToAgree, keepsAttempt } from './reopening/question';
import { changeSentence, holdSentence, sessionRefusalSentence, turnSentence } from './speech';
import {
  NEW_POSITION,
  NO_OFFERING,
  offeringIn,
  seatToShow,
  type Offering,
  type OpenGame,
  type View,
} from './view';

export interface ControllerState extends View, Offering {
  readonly session: SessionState;
}

/** A game as the people round the phone see it: the saved moves, paced and put into words. */
export interface Controller extends Readable<ControllerState> {
  readonly session: Session;
  /** The last few things said. Each is an object, so that the same words are said again. */
  readonly speech: Readable<readonly { readonly text: string }[]>;
  show(part: Partial<View>): void;
  closeDialog(): void;
  say(text: string): void;
  /** Shows a message for a few seconds, and says it, or `spoken` in its stead. */
  notify(text: string, spoken?: string): void;
  /** Turns to a seat's card. */
  view(seat: number): void;
  /** True if it happened. A refusal is shown, and reopening a finished game is asked about first. */
  send(command: Command): Promise<boolean>;
  roll(): void;
  toggleDie(index: number): void;
  /** Picks a box, or scores it if it was picked. With no dice to offer, opens its values. */
  tap(seat: number, cell: Cell): void;
}

export const REST_MS = 320;
export const LANDING_MS = 700;
export const NOTICE_MS = 6000;
/** Speech waits until the screen is painted and the focus has moved, which would cut it short. */
export const SPEECH_MS = 150;

export function createController(session: Session, settings: Readable<Settings>): Controller {
  let state: ControllerState = {
    session: { status: 'loading' },
    ...NEW_POSITION,
    ...NO_OFFERING,
    viewed: 0,
    sheet: null,
    resting: false,
    change: null,
    notice: null,
  };
  let open: OpenGame | undefined;
  let skipComputers = false;
  let sortDice = false;
  let restTimer: ReturnType<typeof setTimeout>;
  let noticeTimer: ReturnType<typeof setTimeout>;
  let holding = Promise.resolve();
  let sending = false;

  const speech = writable<readonly { text: string }[]>([]);
  const { subscribe, set } = writable(state, () => {
    const stops = [
      session.subscribe(follow),
      settings.subscribe((chosen) => {
        skipComputers = chosen.pace === 'skip';
        sortDice = chosen.sortDice;
      }),
    ];
    return () => stops.forEach((stop) => stop());
  });

  const realDice = (): boolean => open?.game.setup.dice === 'real';

  function show(part: Partial<ControllerState>): void {
    const next = { ...state, ...part };
    set((state = { ...next, ...(open && offeringIn(open, next, state)) }));
  }

  const closeDialog = (): void => show({ sheet: null });

  /** The words are worked out only then, so that a move is not kept from the screen by them. */
  function saySoon(words: () => string): void {
    setTimeout(() => {
      const text = words();
      if (text) speech.update((said) => [...said.slice(-2), { text }]);
    }, SPEECH_MS);
  }

  const say = (text: string): void => saySoon(() => text);

  function notify(text: string, spoken = text): void {
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => show({ notice: null }), NOTICE_MS);
    show({ notice: text });
    say(spoken);
  }

  /** Starts a rest. When it ends, the next card comes on if a score was landing. */
  function rest(ms = REST_MS): Partial<View> {
    clearTimeout(restTimer);
    restTimer = setTimeout(() => {
      const viewed = state.landing && open ? seatToShow(open.game) : state.viewed;
      show({ resting: false, landing: null, viewed });
    }, ms);
    return { resting: true };
  }

  function viewAfter({ before, event, movedTo, after }: Change): Partial<View> {
    const on = (viewed: number): Partial<View> => ({ ...NEW_POSITION, viewed });
    switch (event.type) {
      case 'roll':
        // Nobody who is looking at another card is pulled away by a computer.
        if (seatAt(after, event.seat).level) return on(state.landing ? event.seat : state.viewed);
        return { ...on(event.seat), ...rest(), notice: null };
      case 'score': {
        if (skipComputers && seatAt(after, event.seat).level) return on(seatToShow(after));
        const ms =
          after.seats.length > 1 && currentSeat(after) !== event.seat ? LANDING_MS : REST_MS;
        // What a person has been told stays while the computers play.
        const notice = seatAt(after, event.seat).level ? state.notice : null;
        return { ...on(event.seat), ...rest(ms), landing: event, notice };
      }
      case 'undo': {
        const undone = before.undo?.event;
        if (undone?.type === 'score') return { ...on(undone.seat), ...rest(), notice: null };
        const mended = undone && undone.type !== 'join' ? undone.seat : seatToShow(after);
        return { ...on(currentSeat(after) ?? mended), ...rest(), notice: null, sheet: null };
      }
      case 'correct':
      case 'house':
        // The next roll must not land on the card that was put right.
        return on(currentSeat(after) ?? movedTo ?? event.seat);
      case 'finish':
        return isOver(after) ? on(seatToShow(after)) : {};
      case 'leave':
      case 'return':
      case 'join':
        return on(seatToShow(after));
      default:
        return {};
    }
  }

  function followTray(last: OpenGame, now: OpenGame): void {
    const otherDice = String(now.tray.entered) !== String(last.tray.entered);
    show({ session: now, ...(otherDice && { picked: null, hinting: false, advised: null }) });
    const { dice } = state;
    if (now.tray.held !== last.tray.held) saySoon(() => holdSentence(dice, now.tray.held));
  }

  function followMove(change: Change, now: OpenGame): void {
    const { type } = change.event;
    const { viewed } = state;
    show({ session: now, change, ...viewAfter(change) });
    // Nothing else shows what an Undo of real dice took back, or a change to a card that slid away.
    const slidAway = (type === 'correct' || type === 'house') && state.viewed !== viewed;
    if (slidAway || (realDice() && type === 'undo')) notify(changeSentence(change));
    else saySoon(() => changeSentence(change, sortDice));
    const refusal = state.offers.find((offer) => offer.refusal)?.refusal;
    if (refusal && type === 'roll') notify(refusalSentence(refusal));
  }

  function follow(next: SessionState): void {
    const last = open;
    open = next.status === 'ready' ? next : undefined;
    if (!open) return show({ session: next });
    const { game, appended } = open;
    if (last?.game === game) return followTray(last, open);
    const change = last && changeBy(last.game, appended, game);
    if (change) return followMove(change, open);
    const lostSeat = last && game.seats.length < last.game.seats.length;
    // The game has just been opened, or another tab has made several moves.
    show({
      ...NEW_POSITION,
      session: next,
      viewed: seatToShow(game),
      change: null,
      ...(lostSeat && { sheet: null }),
    });
    saySoon(() => turnSentence(game));
  }

  const agreesToReopen = (cost: ReopeningCost): Promise<boolean> =>
    new Promise((resolve) => {
      function answer(agreed: boolean): void {
        closeDialog();
        resolve(agreed);
      }
      show({ sheet: { kind: 'reopen', cost, answer } });
    });

  async function send(command: Command): Promise<boolean> {
    if (open && keepsAttempt(open, command)) await session.notePractice();
    const cost = open && costToAgree(open, command);
    // The answer holds only for the game as it stood when the question was put.
    const basis = cost && open?.game;
    if (cost && !(await agreesToReopen(cost))) return false;
    // A second tap while the first is being saved is a slip of the finger.
    if (sending) return false;
    sending = true;
    const sent = await session.send(command, basis).finally(() => (sending = false));
    if (!sent.ok) notify(sessionRefusalSentence(sent.error));
    return sent.ok;
  }

  /** The rolls so far of the person to move; undefined while it is not a person's move. */
  function personsRolls(): number | undefined {
    const seat = open?.game.seats[currentSeat(open.game) ?? -1];
    return seat && !seat.level && !state.landing ? seat.rolls.length : undefined;
  }

  async function roll(): Promise<void> {
    // A die tapped just before Roll counts, even if its hold is still being saved.
    await holding;
    const rolls = personsRolls();
    if (rolls === undefined || state.resting || !open) return;
    const held = rolls > 0 ? open.tray.held : 0;
    if (held !== ALL_HELD) await send({ type: 'roll', held });
  }

  function toggleDie(index: number): void {
    const rolls = personsRolls();
    if (state.picked) show({ picked: null });
    if (!rolls || rolls === ROLLS_PER_TURN) return;
    holding = session.changeTray((tray) => ({ ...tray, held: tray.held ^ (1 << index) }));
  }

  function view(viewed: number): void {
    // With real dice the same faces are offered to every card, but advice was for one of them.
    const advised = realDice() ? null : state.advised;
    show({ ...rest(), viewed, advised, picked: null, hinting: false, landing: null });
  }

  function tap(seat: number, { box, column }: Cell): void {
    const cell = { box, column };
    if (seat !== state.viewed) view(seat);
    const offer = state.offers.find((one) => sameCell(one, cell));
    if (!offer) show({ picked: null, sheet: { kind: 'entry', seat, cell } });
    else if (offer.refusal && !realDice()) notify(refusalSentence(offer.refusal));
    else if (sameCell(state.picked, cell)) {
      const entry = entryOf(offer);
      void send(realDice() ? { type: 'write', seat, ...cell, entry } : { type: 'score', ...cell });
    } else {
      show({ picked: cell, hinting: false, notice: null });
      if (offer.refusal) notify(refusalSentence(offer.refusal));
      else say(t.speech.picked());
    }
  }

  return {
    subscribe,
    session,
    speech,
    show,
    closeDialog,
    say,
    notify,
    view,
    send,
    roll,
    toggleDie,
    tap,
  };
}
