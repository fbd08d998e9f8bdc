import { sum } from '../../rules/dice/dice';
import { createNet, HIDDEN, WIDTH_STEP, type Net } from '../net/net';
import { FIRST_ROLL, SETS, WITH_ONE_MORE } from './dice-sets';
import { startKernels } from './kernels';

type Check = () => boolean;

/** What a turn played for the highest sum is worth. */
const BEST_CHANCE = 70 / 3;
const HIGHEST_SUM = 30;

function turnCheck(module: WebAssembly.Module): Check {
  const sums = SETS.slice(FIRST_ROLL).map(sum);
  const tableAt = 8 * SETS.length;
  const moreAt = tableAt + 8 * (HIGHEST_SUM + 1);
  const sumsAt = moreAt + WITH_ONE_MORE.byteLength;
  const kernels = startKernels(module, sumsAt + sums.length);
  const { buffer } = kernels.memory;
  const values = new Float64Array(buffer, 0, SETS.length);
  new Float64Array(buffer, tableAt).set([...Array(HIGHEST_SUM + 1).keys()]);
  new Uint16Array(buffer, moreAt).set(WITH_ONE_MORE);
  new Uint8Array(buffer, sumsAt).set(sums);

  return () => {
    values.fill(0);
    kernels.raiseTo(8 * FIRST_ROLL, tableAt, sumsAt, sums.length);
    kernels.averageHolds(0, moreAt, FIRST_ROLL);
    for (let reroll = 0; reroll < 2; reroll++) {
      kernels.chooseHolds(0, moreAt, FIRST_ROLL);
      kernels.averageHolds(0, moreAt, FIRST_ROLL);
    }
    return Math.abs((values[0] as number) - BEST_CHANCE) < 1e-9;
  };
}

/** The rows that three positions pick. Each after the first is reached by swapping rows. */
const POSITIONS = [
  [0, 1],
  [0, 2],
  [3, 1],
];
const INPUTS = { slotCount: 2, rowCount: 4, boxCount: 0, firstCountRow: 0 };

/** What the net makes of a position, without the kernels. */
function plainValue({ weights, width }: Net, rows: readonly number[]): number {
  const at = (floats: Float32Array, index: number): number => floats[index] as number;
  const units = Array.from({ length: width }, (_, unit) =>
    Math.max(0, sum(rows.map((row) => at(weights.first, row * width + unit)))),
  );
  const hidden = Array.from(weights.biases, (bias, index) =>
    Math.max(
      0,
      bias + sum(units.map((value, unit) => value * at(weights.second, unit * HIDDEN + index))),
    ),
  );
  return sum([
    ...rows.map((row) => at(weights.rowTerms, row)),
    ...units.map((value, unit) => value * at(weights.unitTerms, unit)),
    ...hidden.map((value, index) => value * at(weights.output, index)),
  ]);
}

function netCheck(module: WebAssembly.Module): Check {
  const net = createNet(module, { inputs: INPUTS, width: 2 * WIDTH_STEP });
  const { kernels, weights, slots, values } = net;
  // Small whole numbers of both signs, with which 32-bit floats are exact.
  weights.all.set(weights.all.map((_, index) => ((index * index) % 11) - 4));
  slots.set(POSITIONS.flat());
  const expected = POSITIONS.map((rows) => plainValue(net, rows));

  return () => {
    values.fill(NaN);
    kernels.evaluate(slots.byteOffset, POSITIONS.length, values.byteOffset);
    return expected.every((value, position) => values[position] === value);
  };
}

/**
 * Makes a test of whether the kernels give known answers: iOS 16.4 to 17.1 miscompiles some SIMD.
 * Repeat it, since a browser compiles code afresh once it has been used for a while.
 */
export function kernelCheck(module: WebAssembly.Module): Check {
  const checks = [turnCheck(module), netCheck(module)];
  return () => checks.every((check) => check());
}
