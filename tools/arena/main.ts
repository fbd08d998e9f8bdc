import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { LEVELS, MAX_PLAYERS, type Level } from '../../src/lib/rules/game/game';
import { RULESET_IDS } from '../../src/lib/rules/rulesets';
import { moveAtLevel } from '../../src/lib/strategy/players/levels';
import { readFlags } from '../flags';
import { readRules } from '../house-rules';
import { AVERAGES_FILE, LEVEL_AVERAGES_FILE, loadForecaster, loadSolver } from '../strategy-files';
import { CONTESTANTS, levelOf, playMatch, type Contestant } from './match';
import { matchReport } from './match-report';
import { forecastGame, pairingsReport } from './pairings';
import { playSolo } from './play';
import { averagesOf, meanAndError, playResult, type GameResult } from './tournament';

const flags = readFlags(`Usage: npm run arena -- [flags]

  --rules ID        ${RULESET_IDS.join(', ')} (default triple)
  --house JSON      house rules, such as '{"order":"down"}' (default: none)
  --level LEVEL     ${CONTESTANTS.join(', ')} (default expert)
                    "average" is an Expert that never looks at the other cards
  --against LEVELS  up to ${MAX_PLAYERS - 1} rivals, such as average or easy,medium (default: alone)
  --forecasts       check the chances of winning for each pairing of levels, from solo games
  --games N         (default 1000)
  --seed N          the first game's seed; the others follow it (default 1)
  --weights FILE    instead of the weights that the app ships
  --save-averages   keep the level's averages, which the app shows`);

const rivalNamed = (name: string): Contestant =>
  CONTESTANTS.find((known) => known === name) ??
  flags.refuse(`--against must list ${CONTESTANTS.join(', ')}, but has "${name}".`);

const ruleset = flags.choice('rules', RULESET_IDS, 'triple');
const rules = flags.attempt('house', () =>
  readRules(ruleset, JSON.parse(flags.text('house') ?? '{}')),
);
const level = flags.choice('level', CONTESTANTS, 'expert');
const against = flags.text('against')?.split(',').map(rivalNamed);
if (against && against.length >= MAX_PLAYERS)
  flags.refuse(`--against takes ${MAX_PLAYERS - 1} rivals at most.`);
const games = flags.whole('games', 1000, 2);
const seed = flags.whole('seed', 1, 0);
if (
  flags.has('save-averages') &&
  (level === 'average' || ['against', 'weights', 'house'].some(flags.has))
) {
  flags.refuse(
    '--save-averages is for easy, medium or expert alone, with the shipped weights and no house rules.',
  );
}
if (flags.has('forecasts') && ['level', 'against', 'save-averages'].some(flags.has)) {
  flags.refuse('--forecasts plays every level alone, and saves nothing.');
}
const solve = flags.attempt('weights', () => loadSolver(rules, flags.text('weights')));

function playAll<T>(who: string, play: (seed: number) => T): T[] {
  const results = Array.from({ length: games }, (_, game) => {
    if (process.stderr.isTTY && game % 100 === 0) process.stderr.write(`${game} of ${games}\r`);
    return play(seed + game);
  });
  console.log(`${rules.key}, ${who}, ${games} games, seeds ${seed} to ${seed + games - 1}`);
  return results;
}

async function rewrite(
  filepath: string,
  change: (saved: Record<string, object>) => object,
): Promise<void> {
  const text = JSON.stringify(change(JSON.parse(readFileSync(filepath, 'utf8'))));
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  console.log(`Wrote ${filepath}`);
}

/** The Expert's are kept box by box; of the other levels, only the total. */
function saveAverages(soloLevel: Level, results: readonly GameResult[]): Promise<void> {
  const averages = averagesOf(rules, results);
  return soloLevel === 'expert'
    ? rewrite(AVERAGES_FILE, (saved) => ({ ...saved, [rules.id]: averages }))
    : rewrite(LEVEL_AVERAGES_FILE, (saved) => ({
        ...saved,
        [soloLevel]: { ...saved[soloLevel], [rules.id]: averages.total },
      }));
}

async function playAlone(soloLevel: Level): Promise<void> {
  const results = playAll(soloLevel, (gameSeed) => playResult(solve, rules, soloLevel, gameSeed));
  function print(label: string, measure: (result: GameResult) => number): void {
    const { mean, error } = meanAndError(results.map(measure));
    console.log(`${label}: ${mean.toFixed(3)} ± ${error.toFixed(3)}`);
  }
  print('plain', ({ total }) => total);
  print('luck-adjusted', ({ total, luck }) => total - luck);
  print('given away', ({ givenAway }) => givenAway);
  if (flags.has('save-averages')) await saveAverages(soloLevel, results);
}

function checkForecasts(): void {
  const forecaster = loadForecaster(rules, solve);
  const played = LEVELS.map((own) => ({
    level: own,
    games: playAll(own, (gameSeed) => {
      const { turns } = playSolo(rules, gameSeed, (question) => moveAtLevel(solve, own, question));
      return forecastGame(forecaster, rules, own, turns);
    }),
  }));
  console.log(pairingsReport(played).join('\n'));
}

if (flags.has('forecasts')) {
  checkForecasts();
} else if (against) {
  const [forecaster, match] = [loadForecaster(rules, solve), { rules, subject: level, against }];
  const results = playAll(`${level} against ${against.join(', ')}`, (gameSeed) =>
    playMatch(forecaster, match, gameSeed),
  );
  console.log(matchReport(results).join('\n'));
} else {
  await playAlone(levelOf(level));
}
