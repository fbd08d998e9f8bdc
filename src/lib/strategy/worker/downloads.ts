import { notOk, ok, type Result } from '../../rules/result';
import type { RulesetId, Rules } from '../../rules/rulesets';
import type { StrategyFailure } from '../failure';
import { isWeightFile } from '../net/weight-file';
import { kernelCheck } from '../solver/kernel-check';
import { createSolver, type Solver } from '../solver/solver';
import { createForecaster, type Forecaster } from '../winning/forecaster';

// Spelled out, so that the bundler finds each file.
const KERNELS = new URL('../solver/kernels.wasm', import.meta.url);
const WEIGHTS: Record<RulesetId, URL> = {
  triple: new URL('../net/weights/triple.bin', import.meta.url),
  'triple-joker': new URL('../net/weights/triple-joker.bin', import.meta.url),
  classic: new URL('../net/weights/classic.bin', import.meta.url),
  'classic-joker': new URL('../net/weights/classic-joker.bin', import.meta.url),
  kniffel: new URL('../net/weights/kniffel.bin', import.meta.url),
  yatzy: new URL('../net/weights/yatzy.bin', import.meta.url),
};
const SPREAD_WEIGHTS: Record<RulesetId, URL> = {
  triple: new URL('../winning/weights/triple-spread.bin', import.meta.url),
  'triple-joker': new URL('../winning/weights/triple-joker-spread.bin', import.meta.url),
  classic: new URL('../winning/weights/classic-spread.bin', import.meta.url),
  'classic-joker': new URL('../winning/weights/classic-joker-spread.bin', import.meta.url),
  kniffel: new URL('../winning/weights/kniffel-spread.bin', import.meta.url),
  yatzy: new URL('../winning/weights/yatzy-spread.bin', import.meta.url),
};

type Loading<T> = Promise<Result<T, StrategyFailure>>;

/** The smallest module with a SIMD instruction: a function that drops `i8x16.splat(0)`. */
const SIMD_PROBE = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 4, 1, 96, 0, 0],
  ...[3, 2, 1, 0],
  ...[10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11],
);

const hasSimd = (): boolean => typeof WebAssembly === 'object' && WebAssembly.validate(SIMD_PROBE);

async function download(url: URL, isWhole: (file: ArrayBuffer) => boolean): Loading<ArrayBuffer> {
  const attempt = async (cache: RequestCache): Loading<ArrayBuffer> => {
    try {
      const response = await fetch(url, { cache });
      if (!response.ok) return notOk('notDownloaded');
      const file = await response.arrayBuffer();
      return isWhole(file) ? ok(file) : notOk('damagedDownload');
    } catch {
      // To a player, no connection and a missing file are the same failure.
      return notOk('notDownloaded');
    }
  };
  const first = await attempt('default');
  // The browser may have been told to keep a wrong answer for ever.
  return first.ok ? first : attempt('reload');
}

interface Loaded {
  readonly kernels: WebAssembly.Module;
  readonly solver: Solver;
  readonly kernelsAreRight: () => boolean;
}

async function load(rules: Rules): Loading<Loaded> {
  if (!hasSimd()) return notOk('noSimd');
  const [code, weights] = await Promise.all([
    download(KERNELS, (file) => WebAssembly.validate(file)),
    download(WEIGHTS[rules.id], (file) => isWeightFile(rules, file)),
  ]);
  if (!code.ok) return code;
  if (!weights.ok) return weights;
  // A host's own content security policy may forbid this.
  const kernels = await WebAssembly.compile(code.value).catch(() => undefined);
  if (!kernels) return notOk('notStarted');
  return ok({
    kernels,
    solver: createSolver(rules, kernels, weights.value),
    kernelsAreRight: kernelCheck(kernels),
  });
}

/** Loads once for each game's rules, when it is first needed. A failure to load is not remembered. */
function onceEach<T>(start: (rules: Rules) => Loading<T>): (rules: Rules) => Loading<T> {
  const loadings = new Map<Rules, Loading<T>>();
  return (rules) => {
    const loading = loadings.get(rules) ?? start(rules);
    loadings.set(rules, loading);
    const forget = (): boolean => loadings.delete(rules);
    loading.then((result) => result.ok || forget(), forget);
    return loading;
  };
}

const loadedFor = onceEach(load);

export async function solverFor(rules: Rules): Loading<Solver> {
  const loaded = await loadedFor(rules);
  if (!loaded.ok) return loaded;
  return loaded.value.kernelsAreRight() ? ok(loaded.value.solver) : notOk('miscalculates');
}

const loadedForecasterFor = onceEach(async (rules): Loading<Forecaster> => {
  const [loaded, weights] = await Promise.all([
    loadedFor(rules),
    download(SPREAD_WEIGHTS[rules.id], (file) => isWeightFile(rules, file)),
  ]);
  if (!loaded.ok) return loaded;
  if (!weights.ok) return weights;
  return ok(createForecaster(rules, loaded.value.kernels, loaded.value.solver, weights.value));
});

/** Only a game with rivals fetches the spread net. */
export async function forecasterFor(rules: Rules): Loading<Forecaster> {
  const [solver, forecaster] = await Promise.all([solverFor(rules), loadedForecasterFor(rules)]);
  return solver.ok ? forecaster : solver;
}
