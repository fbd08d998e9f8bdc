import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rules } from '../src/lib/rules/rulesets';
import type { Net } from '../src/lib/strategy/net/net';
import { inputsOf } from '../src/lib/strategy/net/slots';
import { createSolver, type Solver } from '../src/lib/strategy/solver/solver';
import { turnSolver, type TurnSolver } from '../src/lib/strategy/solver/turn';
import { netFromFile, rulesetNamedBy } from '../src/lib/strategy/net/weight-file';
import { createForecaster, type Forecaster } from '../src/lib/strategy/winning/forecaster';

const STRATEGY_FOLDER = join(import.meta.dirname, '../src/lib/strategy');
export const KERNELS_FILE = join(STRATEGY_FOLDER, 'solver/kernels.wasm');
export const AVERAGES_FILE = join(STRATEGY_FOLDER, 'players/expert-averages.json');
export const LEVEL_AVERAGES_FILE = join(STRATEGY_FOLDER, 'players/level-averages.json');

export const weightsFile = (rules: Rules): string =>
  join(STRATEGY_FOLDER, 'net/weights', `${rules.id}.bin`);

export const spreadFile = (rules: Rules): string =>
  join(STRATEGY_FOLDER, 'winning/weights', `${rules.id}-spread.bin`);

export const readBytes = (path: string): ArrayBuffer => new Uint8Array(readFileSync(path)).buffer;

export const loadKernels = (): WebAssembly.Module =>
  new WebAssembly.Module(readBytes(KERNELS_FILE));

export const loadTurnSolver = (rules: Rules): TurnSolver => turnSolver(loadKernels(), rules);

export const loadNet = (rules: Rules): Net =>
  netFromFile(loadKernels(), inputsOf(rules), readBytes(weightsFile(rules)));

/** With the shipped weights, unless another file is named. */
export function loadSolver(rules: Rules, path = weightsFile(rules)): Solver {
  const weights = readBytes(path);
  const named = rulesetNamedBy(weights) ?? rules.id;
  if (named !== rules.id) throw new Error(`These weights are for ${named}, not ${rules.id}.`);
  return createSolver(rules, loadKernels(), weights);
}

export const loadForecaster = (rules: Rules, solve = loadSolver(rules)): Forecaster =>
  createForecaster(rules, loadKernels(), solve, readBytes(spreadFile(rules)));
