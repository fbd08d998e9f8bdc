import { get, type Readable } from 'svelte/store';
import {
  racedSeats,
  NO_RIVALS,
  settledRounds,
  type Rivals,
} from '$lib/features/challenge/rivals/rivals';
import { t } from '$lib/i18n';
import { refusalSentence } from '$lib/i18n/game-words';
import { sameCell, type Cell } from '$lib/rules/card/card';
import { entryOf, offersFor, whyClosed, worthOf, type Offer } from '$lib/rules/card/offers';
import {
  ALL_HELD,
  DICE_COUNT,
  holdFor,
  ROLLS_PER_TURN,
  type Dice,
  type Held,
} from '$lib/rules/dice/dice';
import type { Command } from '$lib/rules/game/decide';
import type { ScoreEvent } from '$lib/rules/game/events';
import { currentSeat, isOver, seatAt, type Game, type Seat } from '$lib/rules/game/game';
import { costOfReopening, type ReopeningCost } from '$lib/rules/game/reopening';
import { leadersOf } from '$lib/rules/standings/lead';
import type { OpenGame, Session, Tray } from '$lib/state/session';
import type { Settings } from '$lib/state/settings';
import type { Move } from '$lib/strategy/advice';
import type { Tip } from '../lessons/tips';
import { costToAgree, keepsAttempt } from '../reopening/question';
import { changeSentence, sessionRefusalSentence } from '../speech/sentences';
import { Speech } from '../speech/speech.svelte';
import { comparedSeats, inTheRunning } from '../standings/same-dice';
import { changeBy, isByComputer, type Change } from './change';
import type { OpenDialog } from './dialog';
import { seatAfterUndo, seatToShow } from './seat-to-show';

export const REST_MS = 320;
export const LANDING_MS = 700;
export const NOTICE_MS = 6000;

const NO_DICE: Dice = [];
const NO_OFFERS: readonly Offer[] = [];

/** What `onMove` tells its listeners, once the view has taken it in. */
export type News =
  /** One move, made here or in another tab. `afterHint`: a hint had marked a move for it. */
  | { readonly kind: 'move'; readonly change: Change; readonly afterHint: boolean }
  /** Roll was tapped, and the roll is being saved. */
  | { readonly kind: 'throw' }
  /** Another tab has made several moves. */
  | { readonly kind: 'jump' }
  /** A die was held, let go or entered. */
  | { readonly kind: 'tray'; readonly before: Tray }
  /** A score has had its moment on show, and play goes on. */
  | { readonly kind: 'landed' };

class View {
  // The saved game.
  id: string;
  game: Game;
  tray: Tray;
  finishedAt: number | null;
  /** Cards played with the same dice on other phones. */
  rivals: Rivals = $state.raw(NO_RIVALS);

  // What is on show besides. None of it outlives the page.
  /** The card on show, as an index into `seats`. */
  viewed: number;
  picked: Cell | null = $state.raw(null);
  dialog: OpenDialog | null = $state.raw(null);
  /** Whether the hint is open. The move that it marks stays marked once it is closed. */
  hinting = $state(false);
  advised: Move | null = $state.raw(null);
  /** A score that its player is being given a moment to see. */
  landing: ScoreEvent | null = $state.raw(null);
  /** A button has just changed its meaning, and must not take the second tap of two. */
  resting = $state(false);
  /** The latest move that happened while the game was open. */
  change: Change | null = $state.raw(null);
  /** The dice that a computer is about to keep. */
  computerHeld: Held | null = $state(null);
  /** While a person's roll is being saved, the dice that it keeps. The others are in the air. */
  throwing: Held | null = $state(null);
  notice: string | null = $state(null);
  /** A quicker way to hold dice, shown until the end of the turn in which it would have helped. */
  tip: Tip | null = $state(null);

  realDice = $derived.by(() => this.game.setup.dice === 'real');
  ended = $derived.by(() => isOver(this.game) && !this.landing);
  /** The game's own seats, then the rivals' as far as Undo cannot reach. */
  seats: readonly Seat[] = $derived.by(() => {
    const { game, rivals } = this;
    if (rivals.seats.length === 0) return game.seats;
    return [...game.seats, ...racedSeats(game, rivals)];
  });
  /** The player's card is a round ahead of the rivals' until the next roll. */
  aheadOfRivals = $derived.by(
    () =>
      this.rivals.seats.some(({ competes }) => competes) &&
      settledRounds(this.game) < seatAt(this.game, 0).turns.length,
  );
  /** `seats` after equal rounds, with any that cannot be compared marked as left. */
  compared = $derived.by(() => comparedSeats(this.game, this.rivals));
  leaders = $derived.by(() =>
    this.aheadOfRivals ? [] : leadersOf(inTheRunning(this.game, this.compared)),
  );
  /** The game's own seat on show. While a rival's card is shown, it is the only player's. */
  ownSeat = $derived.by(() => (this.game.seats[this.viewed] ? this.viewed : 0));
  /** The seat whose card the dice are offered to. */
  mover = $derived.by(() =>
    this.realDice ? this.ownSeat : (this.landing?.seat ?? currentSeat(this.game) ?? this.ownSeat),
  );
  #moving = $derived.by(() => seatAt(this.game, this.mover));
  card = $derived(this.#moving.card);
  dice: Dice = $derived.by(() =>
    this.realDice ? this.tray.entered : (this.#moving.rolls.at(-1)?.dice ?? NO_DICE),
  );
  #mayScore = $derived(this.dice.length === DICE_COUNT && !this.#moving.level && !this.landing);
  offers = $derived(this.#mayScore ? offersFor(this.card, this.dice) : NO_OFFERS);

  readonly session: Session;
  readonly speech = new Speech();
  readonly #settings: Readable<Settings>;
  #listeners: readonly ((news: News) => void)[] = [];
  #restTimer: ReturnType<typeof setTimeout> | undefined;
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  #holding = Promise.resolve();
  #sending = false;

  constructor(session: Session, opened: OpenGame, settings: Readable<Settings>) {
    this.session = session;
    this.#settings = settings;
    this.id = $state(opened.id);
    this.game = $state.raw(opened.game);
    this.tray = $state.raw(opened.tray);
    this.finishedAt = $state(opened.finishedAt);
    this.viewed = $state(seatToShow(opened.game));
  }

  /** Keeps up with the session. Returns the way to stop. */
  follow = (): (() => void) =>
    this.session.subscribe((state) => state.status === 'ready' && this.#takeIn(state));

  /** Returns the way to stop listening. */
  onMove = (listener: (news: News) => void): (() => void) => {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  };

  // A turn.

  roll = async (): Promise<void> => {
    // A die tapped just before Roll counts, even if its hold is still being saved.
    await this.#holding;
    const rolls = this.#personsRolls();
    if (rolls === undefined || this.resting || this.#sending) return;
    const held = rolls > 0 ? this.tray.held : 0;
    if (held === ALL_HELD || rolls === ROLLS_PER_TURN) return;
    this.throwing = held;
    this.#tell({ kind: 'throw' });
    await this.send({ type: 'roll', held }).finally(() => (this.throwing = null));
  };

  /** Holds a die, or lets it go. */
  hold = (index: number): void => this.#holdByHand((held) => held ^ (1 << index));

  holdAll = (indexes: readonly number[]): void =>
    this.#holdByHand((held) => indexes.reduce((all, index) => all | (1 << index), held));

  /** Holds every die with this one's face, or lets them go if they are all held. */
  holdAlike = (index: number): void => {
    const { dice } = this;
    const alike = holdFor(
      dice,
      dice.filter((face) => face === dice[index]),
    );
    this.#holdByHand((held) => ((held & alike) === alike ? held & ~alike : held | alike));
  };

  pick = ({ box, column }: Cell): void => {
    this.viewed = this.mover;
    this.picked = { box, column };
    this.hinting = false;
  };

  /** Writes the dice in the picked box. */
  score = (): void => {
    const offer = this.offers.find((one) => sameCell(this.picked, one));
    if (!offer) return;
    const cell = { box: offer.box, column: offer.column };
    void this.send(
      this.realDice
        ? { type: 'write', seat: this.mover, ...cell, entry: entryOf(offer) }
        : { type: 'score', ...cell },
    );
  };

  /** Picks a box, or scores it if it was picked and is worth something. With no dice, opens its values. */
  tap = (seat: number, { box, column }: Cell): void => {
    const cell = { box, column };
    if (seat !== this.viewed) this.turnTo(seat);
    const closed = !this.realDice && whyClosed(seatAt(this, seat).card, cell);
    const offer = this.offers.find((one) => sameCell(one, cell));
    if (closed) this.notify(refusalSentence(closed));
    else if (!offer) {
      this.picked = null;
      this.open({ kind: 'entry', seat, cell });
    } else if (offer.refusal && !this.realDice) this.notify(refusalSentence(offer.refusal));
    else if (!sameCell(this.picked, cell)) {
      this.pick(cell);
      this.notice = null;
      if (offer.refusal) this.notify(refusalSentence(offer.refusal));
      else this.speech.say(worthOf(offer) > 0 ? t.speech.picked : t.tray.scoreToCrossOut);
    } else if (worthOf(offer) > 0) this.score();
    else this.notify(t.tray.scoreToCrossOut());
  };

  /** Drops the pick and closes the hint. */
  cancel = (): void => {
    this.picked = null;
    this.hinting = false;
  };

  /** True if it happened. A refusal is shown, and reopening a finished game is asked about first. */
  send = async (command: Command): Promise<boolean> => {
    // The ending has shown the rivals' last boxes, which tell as much as a review.
    if (this.rivals.seats.length > 0 && costOfReopening(this.game, command) === 'nothing') {
      await this.session.send({ type: 'review' });
    } else if (keepsAttempt(this, command)) await this.session.notePractice();
    const cost = costToAgree(this, command);
    // The answer holds only for the game as it stood when the question was put.
    const basis = cost && this.game;
    if (cost && !(await this.#agreesToReopen(cost))) return false;
    // A second tap while the first is being saved is a slip of the finger.
    if (this.#sending) return false;
    this.#sending = true;
    const sent = await this.session.send(command, basis).finally(() => (this.#sending = false));
    if (!sent.ok) this.notify(sessionRefusalSentence(sent.error));
    return sent.ok;
  };

  // What is on show.

  /** Shows the card at this index of `seats`. */
  turnTo = (index: number): void => {
    // With real dice the same faces are offered to every card, but advice was for one of them.
    if (this.realDice) this.advised = null;
    this.cancel();
    this.#rest();
    this.viewed = index;
    this.#endLanding();
  };

  open = (dialog: OpenDialog): void => void (this.dialog = dialog);

  close = (): void => void (this.dialog = null);

  /** Shows a message for a few seconds, and says it, or `spoken` in its stead. */
  notify = (text: string, spoken = text): void => {
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => (this.notice = null), NOTICE_MS);
    this.notice = text;
    this.speech.say(spoken);
  };

  showTip = (tip: Tip): void => void (this.tip = tip);

  showRivals = (rivals: Rivals): void => {
    this.rivals = rivals;
    if (!this.seats[this.viewed]) this.viewed = 0;
  };

  showComputerHeld = (held: Held | null): void => void (this.computerHeld = held);

  // Hints.

  toggleHint = (): void => {
    this.viewed = this.mover;
    this.hinting = !this.hinting;
  };

  closeHint = (): void => void (this.hinting = false);

  /** Marks the box, or the dice, that a hint advises. */
  advise = (move: Move): void => {
    this.advised = move;
    this.notice = null;
  };

  /** Picks the box that a hint names, or holds its dice. */
  takeAdvice = (move: Move): void => {
    if (!('keep' in move)) return this.pick(move);
    this.cancel();
    this.advised = move;
    const held = holdFor(this.dice, move.keep);
    if (!this.realDice) this.#changeHeld(() => held);
  };

  #holdByHand(change: (held: Held) => Held): void {
    const rolls = this.#personsRolls();
    this.picked = null;
    // Until a roll is saved, nobody has seen the dice that they would be holding.
    if (rolls && rolls < ROLLS_PER_TURN && this.throwing === null) this.#changeHeld(change);
  }

  #changeHeld(change: (held: Held) => Held): void {
    this.#holding = this.session.changeTray((tray) => ({ ...tray, held: change(tray.held) }));
  }

  /** The rolls so far of the person to move; undefined while it is not a person's move. */
  #personsRolls(): number | undefined {
    const seat = this.game.seats[currentSeat(this.game) ?? -1];
    return seat && !seat.level && !this.landing ? seat.rolls.length : undefined;
  }

  #agreesToReopen(cost: ReopeningCost): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (agreed: boolean): void => {
        this.close();
        resolve(agreed);
      };
      this.open({ kind: 'reopen', cost, answer });
    });
  }

  #tell(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }

  /** Starts a rest. When it ends, the next card comes on if a score was landing. */
  #rest(ms = REST_MS): void {
    clearTimeout(this.#restTimer);
    this.resting = true;
    this.#restTimer = setTimeout(() => {
      this.resting = false;
      if (this.landing) this.viewed = seatToShow(this.game);
      this.#endLanding();
    }, ms);
  }

  #endLanding(): void {
    if (!this.landing) return;
    this.landing = null;
    this.#tell({ kind: 'landed' });
  }

  /** Shows a seat's card, and clears whatever belonged to the position before. */
  #newPosition(seat: number): void {
    this.cancel();
    this.viewed = seat;
    this.advised = null;
    this.landing = null;
    this.computerHeld = null;
    this.throwing = null;
  }

  #takeIn({ id, game, tray, finishedAt, appended }: OpenGame): void {
    const before = { game: this.game, tray: this.tray, seat: this.ownSeat };
    this.id = id;
    this.game = game;
    this.tray = tray;
    this.finishedAt = finishedAt;
    if (game === before.game) {
      if (tray !== before.tray) this.#takeInTray(before.tray);
      return;
    }
    // Seats are numbered afresh when one goes, so a dialog about a seat would show the wrong card.
    const seatWent = game.seats.length < before.game.seats.length;
    if (seatWent && this.dialog && 'seat' in this.dialog) this.close();
    this.change = changeBy(before.game, appended, game);
    if (this.change) return this.#takeInMove(this.change, before.seat);
    this.#newPosition(seatToShow(game));
    this.#tell({ kind: 'jump' });
  }

  #takeInTray(before: Tray): void {
    if (String(this.tray.entered) !== String(before.entered)) {
      this.cancel();
      this.advised = null;
    }
    this.#tell({ kind: 'tray', before });
  }

  #takeInMove(change: Change, seatBefore: number): void {
    const { type } = change.event;
    const afterHint = !!this.advised;
    // Any move turns back from a rival's card.
    this.viewed = seatBefore;
    this.#showMove(change);
    this.#tell({ kind: 'move', change, afterHint });

    // Nothing else shows what an Undo of real dice took back, or a change to a card that slid away.
    const slidAway = (type === 'correct' || type === 'house') && this.viewed !== seatBefore;
    // Like any move, it is spoken already.
    if (slidAway || (this.realDice && type === 'undo')) this.notify(changeSentence(change), '');
    if (type !== 'roll') return;
    // An order is no news: the card shows it all the time.
    const refusals = this.offers.map(({ refusal }) => refusal);
    const byJoker = refusals.find((refusal) => refusal && refusal.code !== 'closedByOrder');
    if (byJoker) this.notify(refusalSentence(byJoker));
  }

  #showMove(change: Change): void {
    const { before, event, movedTo, after } = change;
    switch (event.type) {
      case 'roll':
        // A computer's roll does not pull anybody away from the card that they are looking at.
        if (isByComputer(change)) return this.#newPosition(this.landing ? event.seat : this.viewed);
        this.#newPosition(event.seat);
        this.notice = null;
        return this.#rest();
      case 'score':
        return this.#showScore(event, isByComputer(change));
      case 'undo':
        this.#newPosition(seatAfterUndo(change));
        this.notice = null;
        if (before.undo?.event.type !== 'score') this.close();
        return this.#rest();
      case 'correct':
      case 'house':
        // The next roll must not land on the card that was put right.
        return this.#newPosition(currentSeat(after) ?? movedTo ?? event.seat);
      case 'finish':
        return isOver(after) ? this.#newPosition(seatToShow(after)) : undefined;
      case 'leave':
      case 'return':
      case 'join':
      case 'stand-in':
      case 'remove':
        return this.#newPosition(seatToShow(after));
    }
  }

  #showScore(score: ScoreEvent, byComputer: boolean): void {
    const { game } = this;
    this.tip = null;
    if (byComputer && get(this.#settings).pace === 'skip') {
      return this.#newPosition(seatToShow(game));
    }
    this.#newPosition(score.seat);
    this.landing = score;
    // Keep the notice during the computers' turns.
    if (!byComputer) this.notice = null;
    this.#rest(game.seats.length > 1 && currentSeat(game) !== score.seat ? LANDING_MS : REST_MS);
  }
}

/** A game as the people round the phone see it. Only its own actions change it. */
export type GameView = Readonly<View>;

export const createGameView = (
  session: Session,
  opened: OpenGame,
  settings: Readable<Settings>,
): GameView => new View(session, opened, settings);
