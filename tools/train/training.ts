import { hasManyColumns, type Rules } from '../../src/lib/rules/rulesets';
import { inputsOf, writeSlots } from '../../src/lib/strategy/net/slots';
import { netValuer, POINTS_PER_OUTPUT, type Net } from '../../src/lib/strategy/net/net';
import { seededRandom, type Random } from '../../src/lib/strategy/random';
import { readWeights, writeWeights } from '../../src/lib/strategy/net/weight-file';
import { loadKernels, loadNet, loadTurnSolver } from '../strategy-files';
import { createLearner } from './learner';
import { playGame, type PlayedTurn, type SelfPlay } from './self-play';
import { playForSpread } from './spread';

export interface Plan {
  readonly rules: Rules;
  readonly games: number;
  readonly width: number;
  readonly seed: number;
  readonly firstRate: number;
  /** A weight file of the same width to start from. */
  readonly start?: ArrayBuffer;
  /** Learn the spread of the points to come, as the shipped net plays, in place of their mean. */
  readonly spread?: boolean;
}

/** Means over the games since the last report. */
export interface Progress {
  readonly games: number;
  /** Total less luck, in the games without stray turns. */
  readonly strength: number;
  /** Root mean square, in points, between the net and its one-turn look-ahead. */
  readonly error: number;
}

const MEMORY = 30_000;
const BATCH = 128;
const STEPS_PER_GAME = 2;
/** Carrying errors back along a game teaches the early rounds sooner, but adds noise, so it fades. */
const FIRST_CARRY = 0.9;
const CARRIED_UNTIL = 0.5;
const LAST_RATE = 0.00001;
const STRAY_SHARE = 1 / 8;
/** After this share of the games the matrices are rounded to bytes, and the vectors make up for it. */
const ROUNDED_FROM = 0.98;
const REPORTS = 50;

/** A first guess, from the number of open boxes alone. */
function guess({ rules, spread }: Plan, openBoxes: number): number {
  const pointsPerBox = hasManyColumns(rules) ? 48 : 20;
  return pointsPerBox * (spread ? Math.sqrt(openBoxes) / 2 : openBoxes);
}

function initialise({ inputs, weights, width }: Net, plan: Plan, random: Random): void {
  const scatter = (layer: Float32Array, deviation: number): void =>
    layer.set(layer.map(() => (2 * random() - 1) * Math.sqrt(3) * deviation));
  scatter(weights.first, 0.05);
  scatter(weights.second, Math.sqrt(1 / width));
  scatter(weights.output, 0.1);
  const { firstCountRow, rowCount } = inputs;
  for (let row = firstCountRow; row < rowCount; row++) {
    weights.rowTerms[row] = guess(plan, row - firstCountRow) / POINTS_PER_OUTPUT;
  }
}

/** Rounds the matrices to bytes, and clears rows that no game used: they hold only noise. */
function round(net: Net, rules: Rules, usedRows: Uint8Array): void {
  usedRows.forEach((used, row) => {
    if (!used) net.weights.first.fill(0, row * net.width, (row + 1) * net.width);
  });
  readWeights(net, writeWeights(net, rules));
}

/** Trains a net by self-play, and returns its weight file. */
export function train(plan: Plan, onProgress: (progress: Progress) => void): ArrayBuffer {
  const { rules, games, firstRate } = plan;
  const random = seededRandom(plan.seed);
  const inputs = inputsOf(rules);
  const { slotCount, rowCount } = inputs;
  const { net, study, step } = createLearner(loadKernels(), { inputs, width: plan.width });
  if (plan.start) readWeights(net, plan.start);
  else initialise(net, plan, random);

  const rememberedSlots = new Uint16Array(MEMORY * slotCount);
  const targets = new Float64Array(MEMORY);
  const usedRows = new Uint8Array(rowCount);
  let recorded = 0;
  const learnt = netValuer(net);
  const selfPlay: SelfPlay = {
    rules,
    random,
    solveTurn: loadTurnSolver(rules),
    valuer: plan.spread ? netValuer(loadNet(rules)) : learnt,
  };

  /** A target is the look-ahead, plus a share of what the net turned out to miss one turn later. */
  function remember(turns: readonly PlayedTurn[], carried: number): void {
    turns.reduceRight((nextTarget, { position, value, estimateOfNext }) => {
      const target = value + carried * (nextTarget - (estimateOfNext ?? nextTarget));
      const at = recorded++ % MEMORY;
      writeSlots(inputs, position, rememberedSlots, at * slotCount);
      targets[at] = target / POINTS_PER_OUTPUT;
      return target;
    }, 0);
  }

  function studyBatch(): number {
    let squares = 0;
    for (let sample = 0; sample < BATCH; sample++) {
      const at = Math.floor(random() * Math.min(recorded, MEMORY));
      for (let slot = 0; slot < slotCount; slot++) {
        usedRows[(net.slots[slot] = rememberedSlots[at * slotCount + slot] as number)] = 1;
      }
      squares += study(targets[at] as number) ** 2;
    }
    return squares / BATCH;
  }

  const roundedFrom = Math.ceil(games * ROUNDED_FROM);
  const reportEvery = 2 * Math.ceil(games / REPORTS / 2);
  let [played, strengths, squares] = [0, 0, 0];
  for (let game = 1; game <= games; game++) {
    const strayShare = game % 2 === 0 ? STRAY_SHARE : 0;
    const { turns, strength } = plan.spread
      ? playForSpread(selfPlay, learnt, strayShare)
      : playGame(selfPlay, strayShare);
    if (strayShare === 0) strengths += strength;
    remember(turns, FIRST_CARRY * Math.max(0, 1 - game / games / CARRIED_UNTIL));
    const rate = firstRate * (LAST_RATE / firstRate) ** (game / games);
    for (let steps = 0; steps < STEPS_PER_GAME; steps++) {
      squares += studyBatch() / STEPS_PER_GAME;
      step(game > roundedFrom ? net.weights.vectors : net.weights.all, rate);
    }
    if (game === roundedFrom) round(net, rules, usedRows);
    if (++played === reportEvery || game === games) {
      const error = Math.sqrt(squares / played) * POINTS_PER_OUTPUT;
      onProgress({ games: game, strength: strengths / Math.ceil(played / 2), error });
      [played, strengths, squares] = [0, 0, 0];
    }
  }
  return writeWeights(net, rules);
}
