import { endsEarly, isOver, type Game } from './game';

/** Whether going on with this game would mark its players as hinted: see `Seat.reopened`. */
export const reopenCosts = (game: Game): boolean =>
  game.setup.dice === 'app' && isOver(game) && endsEarly(game);
