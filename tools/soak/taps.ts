import { currentRound } from '../../src/lib/rules/game/game';
import { logText } from '../../src/lib/storage/format/log-text';
import { lineFor } from '../browser/shown';
import { newSample, type Sample } from '../samples/games';
import { createAim } from './aim';
import type { Life } from './life';
import { randomMove, type Draw, type Move, type Position } from './moves';
import { drawSeed, openGame, storeGame, type Scene } from './scene';

/** A kind of game that people play by tapping. */
interface Play {
  newGame(): Sample;
  nextMove(position: Position, draw: Draw): Move;
  /** Whether it is time for a new game. */
  isSpent(sample: Sample): boolean;
}

const line = ({ sample, held }: Position): string => lineFor(sample.game, held);

/** After a kill, the screen and the log must stand at the last tap, or before it if it was unseen. */
export function tapScene({ newGame, nextMove, isSpent }: Play, draw: Draw): Scene {
  const aim = createAim(draw, 40);
  let id: string;
  let position: Position | undefined;

  async function start(life: Life): Promise<Position> {
    const sample = newGame();
    id = await storeGame(life, sample);
    await openGame(life, id);
    return { sample, held: 0 };
  }

  async function playMove(life: Life, from: Position): Promise<Position> {
    const { prepare, after } = nextMove(from, draw);
    await (await prepare(life.page)).dispatchEvent('click');
    await life.until((shown) => shown === line(after));
    return after;
  }

  return async (life) => {
    const opened = position && !isSpent(position.sample) ? position : await start(life);
    // Not every kill should meet the first write since the launch.
    const before = draw(4) === 0 ? await playMove(life, opened) : opened;
    const { prepare, after } = nextMove(before, draw);
    await aim.tapAndKill(life, await prepare(life.page));
    const wasShown = life.shown() === line(after);

    return async (next) => {
      await openGame(next, id);
      const log = await next.storedLog(id);
      // The dice are foretold, so a roll that a kill had let be rolled afresh would not match.
      position = (wasShown ? [after] : [before, after]).find(
        (allowed) => next.shown() === line(allowed) && log === logText(allowed.sample.log),
      );
      if (!position) {
        return { lost: `"${life.shown()}" came back as "${next.shown()}", with the log ${log}` };
      }
      const progress = wasShown ? 'shown' : position === after ? 'savedOnly' : 'neither';
      aim.learn(progress);
      return progress;
    };
  };
}

/** Two people roll, hold and score. */
export const appDiceScene = (draw: Draw): Scene =>
  tapScene(
    {
      newGame: () => newSample(['Ann', 'Ben'], { seed: drawSeed(draw) }),
      nextMove: randomMove,
      isSpent: ({ game }) => currentRound(game) >= game.lastRound - 1,
    },
    draw,
  );
