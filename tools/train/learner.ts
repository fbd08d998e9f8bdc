import {
  createNet,
  cutter,
  HIDDEN,
  layersOf,
  weightCount,
  type Net,
  type NetSize,
} from '../../src/lib/strategy/net/net';

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;

/** A net that learns by back-propagation and Adam. */
export interface Learner {
  readonly net: Net;
  /** Adds the gradient of the squared error for the position in the net's first slots. Returns the error. */
  study(target: number): number;
  /** Moves these weights against the gradients gathered since the last step. */
  step(moved: Float32Array, rate: number): void;
}

export function createLearner(module: WebAssembly.Module, size: NetSize): Learner {
  const { width } = size;
  const { slotCount } = size.inputs;
  const count = weightCount(size);
  const net = createNet(module, size, 3 * count + width + HIDDEN);
  const { kernels, weights, slots, values, units, hidden } = net;
  const { evaluate, addScaled, dot, adam } = kernels;
  const cut = cutter(net.spare);
  const gradients = layersOf(cut(count), size);
  const [means, squares, unitErrors, hiddenErrors] = [
    cut(count),
    cut(count),
    cut(width),
    cut(HIDDEN),
  ];
  const [secondAt, unitErrorsAt, hiddenErrorsAt, firstGradientsAt, secondGradientsAt] = [
    weights.second.byteOffset,
    unitErrors.byteOffset,
    hiddenErrors.byteOffset,
    gradients.first.byteOffset,
    gradients.second.byteOffset,
  ];
  let steps = 0;

  function study(target: number): number {
    evaluate(slots.byteOffset, 1, values.byteOffset);
    const error = (values[0] as number) - target;
    addScaled(gradients.output.byteOffset, hidden.byteOffset, error, HIDDEN);
    for (let at = 0; at < HIDDEN; at++) {
      hiddenErrors[at] = (hidden[at] as number) > 0 ? error * (weights.output[at] as number) : 0;
    }
    addScaled(gradients.biases.byteOffset, hiddenErrorsAt, 1, HIDDEN);
    unitErrors.fill(0);
    for (let unit = 0; unit < width; unit++) {
      const activity = units[unit] as number;
      if (activity <= 0) continue;
      const row = 4 * unit * HIDDEN;
      (gradients.unitTerms[unit] as number) += error * activity;
      addScaled(secondGradientsAt + row, hiddenErrorsAt, activity, HIDDEN);
      unitErrors[unit] =
        error * (weights.unitTerms[unit] as number) + dot(secondAt + row, hiddenErrorsAt, HIDDEN);
    }
    for (let slot = 0; slot < slotCount; slot++) {
      const row = slots[slot] as number;
      (gradients.rowTerms[row] as number) += error;
      addScaled(firstGradientsAt + 4 * row * width, unitErrorsAt, 1, width);
    }
    return error;
  }

  function step(moved: Float32Array, rate: number): void {
    steps++;
    const unbiased = (rate * Math.sqrt(1 - SQUARE_DECAY ** steps)) / (1 - MEAN_DECAY ** steps);
    const within = moved.byteOffset - weights.all.byteOffset;
    adam(
      moved.byteOffset,
      gradients.all.byteOffset + within,
      means.byteOffset + within,
      squares.byteOffset + within,
      moved.length,
      unbiased,
      MEAN_DECAY,
      SQUARE_DECAY,
    );
  }

  return { net, study, step };
}
