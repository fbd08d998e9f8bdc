import { accessSync, appendFileSync, constants, existsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { RULESET_IDS, RULESETS } from '../../src/lib/rules/rulesets';
import { WIDTH_STEP } from '../../src/lib/strategy/net/net';
import { inputsOf } from '../../src/lib/strategy/net/slots';
import { widthOf } from '../../src/lib/strategy/net/weight-file';
import { readFlags } from '../flags';
import { readBytes, spreadFile, weightsFile } from '../strategy-files';
import { train } from './training';

const MOST_WIDTH = 2048;
/** A far higher rate diverges, and the result would be written over the shipped weights. */
const MOST_RATE = 0.05;

const flags = readFlags(`Usage: npm run train -- [flags]

  --rules ID    ${RULESET_IDS.join(', ')} (default triple)
  --spread      train the spread net, for the chance of winning
  --games N     games of self-play (default 100000)
  --width N     first-layer units, a multiple of ${WIDTH_STEP} (default 64)
  --seed N      (default 1)
  --rate X      the first learning rate (default 0.002)
  --from FILE   start from these weights, and take their width
  --out FILE    where to write (default: over the weights that the app ships)`);

const rules = RULESETS[flags.choice('rules', RULESET_IDS, 'triple')];
const from = flags.text('from');
const start = from === undefined ? undefined : flags.attempt('from', () => readBytes(from));
if (start && flags.has('width')) flags.refuse('--from sets the width, so leave out --width.');
const width = start
  ? flags.attempt('from', () => widthOf(inputsOf(rules), start))
  : flags.whole('width', WIDTH_STEP, WIDTH_STEP, MOST_WIDTH);
if (width % WIDTH_STEP !== 0) flags.refuse(`--width must be a multiple of ${WIDTH_STEP}.`);
const games = flags.whole('games', 100_000);
const seed = flags.whole('seed', 1, 0);
const firstRate = flags.positive('rate', 0.002, MOST_RATE);
const spread = flags.has('spread');
const out = flags.text('out') ?? (spread ? spreadFile(rules) : weightsFile(rules));
// Found out now, not after half an hour's training.
flags.attempt('out', () =>
  existsSync(out) ? appendFileSync(out, '') : accessSync(dirname(out), constants.W_OK),
);

const file = train({ rules, games, width, seed, firstRate, start, spread }, (progress) => {
  const { strength, error } = progress;
  console.log(
    `${progress.games} of ${games} games, ${process.uptime().toFixed(0)} s: ` +
      `strength ${strength.toFixed(2)}, error ${error.toFixed(3)}`,
  );
});
writeFileSync(out, new Uint8Array(file));
console.log(`Wrote ${file.byteLength} bytes to ${out}`);
