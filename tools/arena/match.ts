import { decide, type Command } from '../../src/lib/rules/game/decide';
import {
  apply,
  currentSeat,
  LEVELS,
  seatAt,
  type Game,
  type Level,
} from '../../src/lib/rules/game/game';
import type { Rules } from '../../src/lib/rules/rulesets';
import { winners } from '../../src/lib/rules/standings/standings';
import type { Move, Question } from '../../src/lib/strategy/advice';
import { commandFor, questionAt, ROLL_ALL } from '../../src/lib/strategy/players/computer-command';
import { moveAtLevel } from '../../src/lib/strategy/players/levels';
import { setOf } from '../../src/lib/strategy/solver/dice-sets';
import { rollValue } from '../../src/lib/strategy/solver/turn';
import { chancesIn } from '../../src/lib/strategy/winning/chances';
import { moveAgainstRivals, moveValue } from '../../src/lib/strategy/winning/choices';
import type { Forecaster } from '../../src/lib/strategy/winning/forecaster';
import { contenderAt, situationOf, rivalsOf } from '../../src/lib/strategy/winning/situation';
import { newSample, sampleSeed } from '../samples/games';

/** `average` is an Expert that never looks at the other cards. */
export const CONTESTANTS = [...LEVELS, 'average'] as const;
export type Contestant = (typeof CONTESTANTS)[number];

export interface Match {
  readonly rules: Rules;
  /** The one who is measured. */
  readonly subject: Contestant;
  readonly against: readonly Contestant[];
}

export interface Forecast {
  readonly chance: number;
  /** The subject's luck before it was made. */
  readonly luckSoFar: number;
}

export interface MatchResult {
  /** 1 for a win, and 1/n for one that n players share. */
  readonly won: number;
  /** What the dice of all the players added to the subject's chance. */
  readonly luck: number;
  /** One at the start of each of the subject's turns. */
  readonly forecasts: readonly Forecast[];
}

export const levelOf = (contestant: Contestant): Level =>
  contestant === 'average' ? 'expert' : contestant;

const moveOf = (forecaster: Forecaster, contestant: Contestant, question: Question): Move =>
  contestant === 'average'
    ? moveAtLevel(forecaster.solve, 'expert', question)
    : moveAgainstRivals(forecaster, contestant, question);

function after(game: Game, command: Command): Game {
  const decision = decide(game, command);
  if (!decision.ok) throw new Error(`Seed ${game.setup.seed}: ${decision.error.code}`);
  return decision.value.reduce(apply, game);
}

/** Plays one turn. Its luck is what its rolls added to the mover's chance, and averages zero. */
function playTurn(
  forecaster: Forecaster,
  contestant: Contestant,
  start: Game,
  seat: number,
): { game: Game; luck: number } {
  const situation = situationOf(start);
  const [card, rivals] = [contenderAt(situation, seat), rivalsOf(situation, seat)];
  const { entries, chances, chance } = forecaster.solveToWin(card, rivals);
  let game = after(start, ROLL_ALL);
  let [expected, luck] = [chance, 0];
  for (let asked; (asked = questionAt(seatAt(game, seat)));) {
    const move = moveOf(forecaster, contestant, { ...asked, card, rivals });
    luck += rollValue(chances.stages, setOf(asked.dice), asked.rollsLeft) - expected;
    expected = moveValue(entries, chances, asked, move);
    game = after(game, commandFor(asked, move));
  }
  return { game, luck };
}

/** How much of the mover's luck is the subject's. It is fixed before the roll, so it adds no bias. */
function stakeOf(forecaster: Forecaster, game: Game, subject: number, mover: number): number {
  if (mover === subject) return 1;
  if (game.seats.length === 2) return -1;
  const chances = chancesIn(forecaster, situationOf(game));
  const rest = 1 - (chances[mover] as number);
  return rest > 0 ? -Math.min(1, (chances[subject] as number) / rest) : 0;
}

/** One game through the rules engine. The subject moves one seat on with each seed. */
export function playMatch(forecaster: Forecaster, match: Match, seed: number): MatchResult {
  const subject = seed % (match.against.length + 1);
  const seated = [
    ...match.against.slice(0, subject),
    match.subject,
    ...match.against.slice(subject),
  ];
  let { game } = newSample(seated, {
    rules: match.rules.id,
    house: match.rules.house,
    seed: sampleSeed(seed),
    players: seated.map((name) => ({ name, level: levelOf(name) })),
  });
  const forecasts: Forecast[] = [];
  let luck = 0;
  for (let seat; (seat = currentSeat(game)) !== null;) {
    const stake = stakeOf(forecaster, game, subject, seat);
    if (seat === subject) {
      const chance = chancesIn(forecaster, situationOf(game))[seat] as number;
      forecasts.push({ chance, luckSoFar: luck });
    }
    const turn = playTurn(forecaster, seated[seat] as Contestant, game, seat);
    luck += stake * turn.luck;
    game = turn.game;
  }
  const first = winners(game);
  return {
    won: first.some(({ seat }) => seat === subject) ? 1 / first.length : 0,
    luck,
    forecasts,
  };
}
