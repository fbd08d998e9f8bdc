import { setTimeout as sleep } from 'node:timers/promises';
import { currentRound, currentSeat, isOver, seatAt } from '../../src/lib/rules/game/game';
import { RULESETS } from '../../src/lib/rules/rulesets';
import { logText } from '../../src/lib/storage/format/log-text';
import { FORMAT } from '../../src/lib/storage/format/version';
import { SETTINGS_KEY } from '../../src/lib/storage/settings';
import { commandFor, questionAt, ROLL_ALL } from '../../src/lib/strategy/players/computer-command';
import { moveAgainstRivals } from '../../src/lib/strategy/winning/choices';
import type { Forecaster } from '../../src/lib/strategy/winning/forecaster';
import { questionIn } from '../../src/lib/strategy/winning/situation';
import { putRows } from '../browser/database';
import { lineFor } from '../browser/shown';
import { newSample, send, type Sample } from '../samples/games';
import { loadForecaster } from '../strategy-files';
import { STILL_PAGE, type Life } from './life';
import type { Draw } from './moves';
import { drawSeed, openGame, storeGame, type Scene } from './scene';

const PLAYERS = [
  { name: 'Easy', level: 'easy' },
  { name: 'Expert', level: 'expert' },
] as const;

/** Far enough from the end that a game cannot finish within one life. */
const LAST_ROUND = 30;
const MOST_CHANGES = 4;
const LONGEST_DELAY_MS = 40;

function nextMove(sample: Sample, forecaster: Forecaster): Sample {
  const { game } = sample;
  const seat = currentSeat(game) ?? 0;
  const player = seatAt(game, seat);
  const lying = questionAt(player);
  if (!lying) return send(sample, ROLL_ALL);
  const question = questionIn(game, seat, lying);
  const move = moveAgainstRivals(forecaster, player.level ?? 'expert', question);
  return send(sample, commandFor(question, move));
}

/** A computer's holds are not saved, and its rolls left are not shown. */
const totalsAndFaces = (line: string): string => line.replaceAll('*', '').split('|', 2).join('|');

/**
 * Two computers play with no pauses. After a kill the log must be the one that the dice and the
 * strategy foretell, at least as far as the last move shown.
 */
export function computerScene(draw: Draw): Scene {
  const forecaster = loadForecaster(RULESETS.triple);
  let id: string;
  let stored: Sample | undefined;

  async function start(life: Life): Promise<Sample> {
    const sample = newSample([], { players: [...PLAYERS], seed: drawSeed(draw) });
    id = await storeGame(life, sample);
    await putRows(life.page, [['settings', { format: FORMAT, pace: 'skip' }, SETTINGS_KEY]]);
    return sample;
  }

  return async (life) => {
    const from = stored && currentRound(stored.game) < LAST_ROUND ? stored : await start(life);
    await openGame(life, id);
    for (let changes = 1 + draw(MOST_CHANGES); changes > 0; changes--) {
      const last = life.shown();
      await life.until((shown) => shown !== last);
    }
    await sleep(draw(LONGEST_DELAY_MS));
    await life.kill();
    const isLastShown = ({ game }: Sample): boolean =>
      totalsAndFaces(lineFor(game, 0)) === totalsAndFaces(life.shown());

    return async (next) => {
      // In the game itself they would play on before the log could be read.
      await next.open(STILL_PAGE);
      const log = (await next.storedLog(id)) ?? '';
      let foretold = from;
      let holdsLastShown = isLastShown(foretold);
      while (logText(foretold.log).length < log.length && !isOver(foretold.game)) {
        foretold = nextMove(foretold, forecaster);
        holdsLastShown ||= isLastShown(foretold);
      }
      stored = holdsLastShown && logText(foretold.log) === log ? foretold : undefined;
      if (!stored) return { lost: `"${life.shown()}" came back with the log ${log}` };
      return isLastShown(stored) ? 'shown' : 'savedOnly';
    };
  };
}
