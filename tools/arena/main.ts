import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { MAX_PLAYERS, type Level } from '../../src/lib/rules/game/game';
import { RULESET_IDS, RULESETS } from '../../src/lib/rules/rulesets';
import { readFlags } from '../flags';
import { AVERAGES_FILE, LEVEL_AVERAGES_FILE, loadForecaster, loadSolver } from '../strategy-files';
import { CONTESTANTS, playMatch, type Contestant } from './match';
import { matchReport } from './match-report';
import { averagesOf, meanAndError, playResult, type GameResult } from './tournament';

const flags = readFlags(`Usage: npm run arena -- [flags]

  --rules ID        ${RULESET_IDS.join(', ')} (default triple)
  --level LEVEL     ${CONTESTANTS.join(', ')} (default expert)
                    "average" is an Expert that never looks at the other cards
  --against LEVELS  up to ${MAX_PLAYERS - 1} rivals, such as average or easy,medium (default: alone)
  --games N         (default 1000)
  --seed N          the first game's seed; the others follow it (default 1)
  --weights FILE    instead of the weights that the app ships
  --save-averages   keep the level's averages, which the app shows`);

const rivalNamed = (name: string): Contestant =>
  CONTESTANTS.find((known) => known === name) ??
  flags.refuse(`--against must list ${CONTESTANTS.join(', ')}, but has "${name}".`);

const rules = RULESETS[flags.choice('rules', RULESET_IDS, 'triple')];
const level = flags.choice('level', CONTESTANTS, 'expert');
const against = flags.text('against')?.split(',').map(rivalNamed);
if (against && against.length >= MAX_PLAYERS)
  flags.refuse(`--against takes ${MAX_PLAYERS - 1} rivals at most.`);
const games = flags.whole('games', 1000, 2);
const seed = flags.whole('seed', 1, 0);
if (flags.has('save-averages') && (level === 'average' || against || flags.has('weights'))) {
  flags.refuse('--save-averages is for easy, medium or expert alone, with the shipped weights.');
}
const solve = flags.attempt('weights', () => loadSolver(rules, flags.text('weights')));

function playAll<T>(play: (seed: number) => T): T[] {
  const results = Array.from({ length: games }, (_, game) => {
    if (process.stderr.isTTY && game % 100 === 0) process.stderr.write(`${game} of ${games}\r`);
    return play(seed + game);
  });
  const who = against ? `${level} against ${against.join(', ')}` : level;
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
  const results = playAll((gameSeed) => playResult(solve, rules, soloLevel, gameSeed));
  function print(label: string, measure: (result: GameResult) => number): void {
    const { mean, error } = meanAndError(results.map(measure));
    console.log(`${label}: ${mean.toFixed(3)} ± ${error.toFixed(3)}`);
  }
  print('plain', ({ total }) => total);
  print('luck-adjusted', ({ total, luck }) => total - luck);
  print('given away', ({ givenAway }) => givenAway);
  if (flags.has('save-averages')) await saveAverages(soloLevel, results);
}

if (against) {
  const [forecaster, match] = [loadForecaster(rules, solve), { rules, subject: level, against }];
  const results = playAll((gameSeed) => playMatch(forecaster, match, gameSeed));
  console.log(matchReport(results).join('\n'));
} else {
  await playAlone(level === 'average' ? 'expert' : level);
}
