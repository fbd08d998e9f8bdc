import { isPerson, type Game, type Player } from '../game/game';
import { winners } from '../standings/standings';
import { coloursOf } from './colours';

/** By seat, the games of the series that each has won, with this one if it is over. */
function winsBySeat(game: Game): number[] {
  const won = winners(game).map(({ seat }) => seat);
  return game.seats.map(
    ({ wins = 0, takenOver }, seat) => wins + Number(won.includes(seat) && !takenOver),
  );
}

/** Each player's wins, most first. A shared win counts for each. Empty unless it is a rematch. */
export function seriesOf(game: Game): { name: string; wins: number }[] {
  if (game.seats.every(({ wins }) => wins === undefined)) return [];
  const wins = winsBySeat(game);
  const colours = coloursOf(game.seats);
  // Equals are listed by colour, which stays the same whoever starts.
  return game.seats
    .map(({ name }, seat) => ({ name, wins: wins[seat] ?? 0, order: colours[seat] ?? seat }))
    .sort((a, b) => b.wins - a.wins || a.order - b.order);
}

/** Those still playing, in the same order, but begun by the next player. */
export function rematchPlayers(game: Game): Player[] {
  const [colours, wins] = [coloursOf(game.seats), winsBySeat(game)];
  const players = game.seats.map((seat, at): Player[] => {
    const { name, level, left, card } = seat;
    const player = {
      name,
      level: isPerson(seat) ? null : level,
      ...(card.headStart > 0 && { headStart: card.headStart }),
      colour: colours[at % colours.length],
      wins: wins[at],
    };
    return left ? [] : [player];
  });
  const seated = [...players.slice(1), ...players.slice(0, 1)].flat();
  // Somebody alone has no series, and nobody to be ahead of.
  return seated.length > 1 ? seated : seated.map(({ name, level }) => ({ name, level }));
}
