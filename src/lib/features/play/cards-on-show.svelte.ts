import { fromStore, readable } from 'svelte/store';
import {
  inStep,
  NO_RIVALS,
  type RacedSeat,
  type Rivals,
} from '$lib/features/challenge/rivals/rivals';
import { filledCount } from '$lib/rules/card/card';
import { seatAt, type Game, type Seat } from '$lib/rules/game/game';
import { leadersOf } from '$lib/rules/standings/lead';
import type { Controller } from './controller';
import { getParts } from './parts';
import { racersIn } from './standings/same-dice';

/** The game's own cards and, after them, those from elsewhere that are raced beside them. */
export interface CardsOnShow {
  readonly seats: readonly Seat[];
  /** An index into `seats`. */
  readonly viewed: number;
  readonly view: (index: number) => void;
  readonly rivals: Rivals;
  readonly raced: readonly RacedSeat[];
  /** `seats`, with any that cannot be compared marked as left. */
  readonly racers: readonly Seat[];
  readonly leaders: readonly number[];
}

/** The controller knows only the game's own seats, so looking at a raced card is kept here. */
export function cardsOnShow(controller: Controller, gameNow: () => Game): CardsOnShow {
  const parts = getParts();
  const state = fromStore(controller);
  const game = $derived(gameNow());
  const setup = $derived(game.setup);
  const rivals = $derived(fromStore(parts.challenge?.rivalsOf(setup) ?? readable(NO_RIVALS)));
  const rounds = $derived(filledCount(seatAt(game, 0).card));
  const raced = $derived(inStep(rivals.current, rounds));
  const seats = $derived(raced.length > 0 ? [...game.seats, ...raced] : game.seats);
  const racers = $derived(racersIn(game, rivals.current));
  const leaders = $derived(leadersOf(racers));

  // Any move, or a picked box, turns back to the player's own card.
  const { change, picked } = $derived(state.current);
  let racedOnShow: number | null = $derived.by(() => {
    void [change, picked];
    return null;
  });

  return {
    get seats() {
      return seats;
    },
    get viewed() {
      return racedOnShow !== null && seats[racedOnShow] ? racedOnShow : state.current.viewed;
    },
    get rivals() {
      return rivals.current;
    },
    get raced() {
      return raced;
    },
    get racers() {
      return racers;
    },
    get leaders() {
      return leaders;
    },
    view(index) {
      const own = index < game.seats.length;
      controller.view(own ? index : 0);
      racedOnShow = own ? null : index;
    },
  };
}
