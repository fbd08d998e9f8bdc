/** The functions of kernels.as. Arrays are passed as their byte offsets. */
export interface Kernels {
  readonly memory: WebAssembly.Memory;
  setLayout(slots: number, width: number, ...offsets: number[]): void;
  evaluate(slots: number, count: number, values: number): void;
  addScaled(target: number, source: number, scale: number, floats: number): void;
  dot(a: number, b: number, floats: number): number;
  raiseTo(values: number, table: number, picks: number, count: number): void;
  averageHolds(values: number, more: number, holds: number): void;
  chooseHolds(values: number, more: number, holds: number): void;
  adam(
    weights: number,
    gradients: number,
    means: number,
    squares: number,
    floats: number,
    rate: number,
    meanDecay: number,
    squareDecay: number,
  ): void;
}

const PAGE_BYTES = 65_536;

/** The kernels, with a zeroed memory of their own that holds at least this many bytes. */
export function startKernels(module: WebAssembly.Module, bytes: number): Kernels {
  const kernels = new WebAssembly.Instance(module).exports as unknown as Kernels;
  kernels.memory.grow(Math.ceil(bytes / PAGE_BYTES));
  return kernels;
}
