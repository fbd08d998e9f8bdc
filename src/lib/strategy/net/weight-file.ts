import type { Rules } from '../../rules/rulesets';
import { createNet, HIDDEN, weightCount, WIDTH_STEP, type Net, type NetSize } from './net';
import { inputsOf, type Inputs } from './slots';

// A file is a header that names its ruleset, then 32-bit floats (the width, a scale for each row of
// the two matrices, the vectors), then one signed byte for each weight of the matrices. A weight is
// its byte times its row's scale.
const HEADER_BYTES = 32;
const HEADER_START = 'thrice ';
const LARGEST_BYTE = 127;

const slices = (matrix: Float32Array, length: number): Float32Array[] =>
  Array.from({ length: matrix.length / length }, (_, row) =>
    matrix.subarray(row * length, (row + 1) * length),
  );

const matrixRows = ({ weights, width }: Net): Float32Array[] => [
  ...slices(weights.first, width),
  ...slices(weights.second, HIDDEN),
];

const scaleCount = ({ inputs, width }: NetSize): number => inputs.rowCount + width;
const byteCount = ({ inputs, width }: NetSize): number => (inputs.rowCount + HIDDEN) * width;
const floatCount = (size: NetSize): number =>
  1 + scaleCount(size) + weightCount(size) - byteCount(size);
const bodySize = (size: NetSize): number => 4 * floatCount(size) + byteCount(size);

/** The ruleset that a file was trained for; undefined if it is no weight file. */
export function rulesetNamedBy(file: ArrayBuffer): string | undefined {
  const header = new TextDecoder().decode(file.slice(0, HEADER_BYTES));
  return header.startsWith(HEADER_START) ? header.slice(HEADER_START.length).trimEnd() : undefined;
}

function sectionsOf(
  file: ArrayBuffer,
  size: NetSize,
): { scales: Float32Array; vectors: Float32Array; bytes: Int8Array } {
  const floats = new Float32Array(file, HEADER_BYTES, floatCount(size));
  return {
    scales: floats.subarray(1, 1 + scaleCount(size)),
    vectors: floats.subarray(1 + scaleCount(size)),
    bytes: new Int8Array(file, floats.byteOffset + floats.byteLength),
  };
}

export function writeWeights(net: Net, rules: Rules): ArrayBuffer {
  const file = new ArrayBuffer(HEADER_BYTES + bodySize(net));
  new TextEncoder().encodeInto(
    (HEADER_START + rules.id).padEnd(HEADER_BYTES),
    new Uint8Array(file),
  );
  new DataView(file).setFloat32(HEADER_BYTES, net.width, true);
  const { scales, vectors, bytes } = sectionsOf(file, net);
  vectors.set(net.weights.vectors);
  let at = 0;
  matrixRows(net).forEach((row, index) => {
    const scale = Math.max(...row.map(Math.abs)) / LARGEST_BYTE;
    scales[index] = scale;
    for (const weight of row) bytes[at++] = scale && Math.round(weight / scale);
  });
  return file;
}

function statedWidth(file: ArrayBuffer): number {
  return file.byteLength < HEADER_BYTES + 4 ? 0 : new DataView(file).getFloat32(HEADER_BYTES, true);
}

/** Whether this is a whole weight file for a net with these inputs, whichever ruleset it names. */
function fits(inputs: Inputs, file: ArrayBuffer): boolean {
  const width = statedWidth(file);
  const size = HEADER_BYTES + bodySize({ inputs, width });
  return width > 0 && width % WIDTH_STEP === 0 && file.byteLength === size;
}

/** Whether this is a whole weight file that names this ruleset. */
export const isWeightFile = (rules: Rules, file: ArrayBuffer): boolean =>
  rulesetNamedBy(file) === rules.id && fits(inputsOf(rules), file);

export function widthOf(inputs: Inputs, file: ArrayBuffer): number {
  if (fits(inputs, file)) return statedWidth(file);
  throw new Error('The strategy’s weights are damaged, or are for a card with other boxes.');
}

/** Fills a net from a file of the same size. */
export function readWeights(net: Net, file: ArrayBuffer): void {
  const { scales, vectors, bytes } = sectionsOf(file, net);
  net.weights.vectors.set(vectors);
  let at = 0;
  matrixRows(net).forEach((row, index) => {
    const scale = scales[index] as number;
    for (let unit = 0; unit < row.length; unit++) row[unit] = (bytes[at++] as number) * scale;
  });
}

export function netFromFile(module: WebAssembly.Module, inputs: Inputs, file: ArrayBuffer): Net {
  const net = createNet(module, { inputs, width: widthOf(inputs, file) });
  readWeights(net, file);
  return net;
}
