import { startKernels, type Kernels } from '../solver/kernels';
import { openCount } from '../solver/position';
import type { Valuer } from '../solver/turn';
import { writeSlots, type Inputs } from './slots';

/** The kernel is unrolled for this many second-layer units. */
export const HIDDEN = 32;
/** It reads the first layer in blocks of this many units. */
export const WIDTH_STEP = 64;
export const POINTS_PER_OUTPUT = 100;

/** A number for each weight of a net: the weights themselves, or their gradients. */
export interface Layers {
  /** The arrays below, end to end. */
  readonly all: Float32Array;
  /** For each row that a slot can pick, what it adds to each unit. */
  readonly first: Float32Array;
  /** For each unit, what it adds to each hidden unit. */
  readonly second: Float32Array;
  /** The four arrays below, end to end. */
  readonly vectors: Float32Array;
  /** What each row, and each unit, adds straight to the output. */
  readonly rowTerms: Float32Array;
  readonly unitTerms: Float32Array;
  readonly biases: Float32Array;
  readonly output: Float32Array;
}

export interface NetSize {
  readonly inputs: Inputs;
  /** How many units the first layer has. */
  readonly width: number;
}

export interface Net extends NetSize {
  readonly kernels: Kernels;
  readonly weights: Layers;
  /** Zeroed room in the kernels' memory, as much as was asked for. */
  readonly spare: Float32Array;
  readonly slots: Uint16Array;
  readonly values: Float64Array;
  /** The last position's first layer before its ReLU, and its second layer after. */
  readonly units: Float32Array;
  readonly hidden: Float32Array;
}

const MOST_POSITIONS = 256;

const paddedRows = ({ rowCount }: Inputs): number => Math.ceil(rowCount / 16) * 16;

export const weightCount = ({ inputs, width }: NetSize): number =>
  (inputs.rowCount + HIDDEN + 1) * width + paddedRows(inputs) + 2 * HIDDEN;

/** Hands out an array piece by piece. */
export function cutter(floats: Float32Array): (count: number) => Float32Array {
  let used = 0;
  return (count) => floats.subarray(used, (used += count));
}

export function layersOf(all: Float32Array, { inputs, width }: NetSize): Layers {
  const cut = cutter(all);
  return {
    all,
    first: cut(inputs.rowCount * width),
    second: cut(width * HIDDEN),
    vectors: all.subarray((inputs.rowCount + HIDDEN) * width),
    rowTerms: cut(paddedRows(inputs)),
    unitTerms: cut(width),
    biases: cut(HIDDEN),
    output: cut(HIDDEN),
  };
}

/** A net whose weights are all zero. */
export function createNet(module: WebAssembly.Module, size: NetSize, spareFloats = 0): Net {
  const { inputs, width } = size;
  const floats = weightCount(size) + width + HIDDEN + spareFloats;
  const kernels = startKernels(module, 4 * floats + (8 + 2 * inputs.slotCount) * MOST_POSITIONS);
  const { buffer } = kernels.memory;
  const cut = cutter(new Float32Array(buffer));
  const weights = layersOf(cut(weightCount(size)), size);
  const [units, hidden, spare] = [cut(width), cut(HIDDEN), cut(spareFloats)];
  const values = new Float64Array(buffer, 4 * floats, MOST_POSITIONS);
  const slots = new Uint16Array(
    buffer,
    4 * floats + values.byteLength,
    inputs.slotCount * MOST_POSITIONS,
  );
  const { first, second, rowTerms, unitTerms, biases, output } = weights;
  const arrays = [first, second, rowTerms, unitTerms, biases, output, units, hidden];
  kernels.setLayout(inputs.slotCount, width, ...arrays.map((array) => array.byteOffset));
  return { inputs, width, kernels, weights, spare, slots, values, units, hidden };
}

/** Estimates positions that all have the same number of open boxes, as those after a turn do. */
export function netValuer({ inputs, kernels, slots, values }: Net): Valuer {
  return (positions) => {
    const [first] = positions;
    if (!first || openCount(first) === 0) return values.fill(0);
    positions.forEach((position, at) => writeSlots(inputs, position, slots, at * inputs.slotCount));
    kernels.evaluate(slots.byteOffset, positions.length, values.byteOffset);
    for (let at = 0; at < positions.length; at++) (values[at] as number) *= POINTS_PER_OUTPUT;
    return values;
  };
}
