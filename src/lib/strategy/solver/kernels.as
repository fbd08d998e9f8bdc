// The inner loops of the net and the turn solver, in AssemblyScript with 128-bit SIMD. `npm run kernels` builds kernels.wasm.
// A usize is a byte address, a float takes 4 bytes, and a vector of four floats 16.

const HIDDEN_BYTES: usize = 32 * 4;

// The net's shape and where its arrays lie; net.ts says what each holds.
let slotCount: usize, widthBytes: usize;
let first: usize, second: usize, rowTerms: usize, unitTerms: usize, biases: usize, output: usize;
let units: usize, hidden: usize;

export function setLayout(
  slots: usize, width: usize,
  firstAt: usize, secondAt: usize, rowTermsAt: usize, unitTermsAt: usize, biasesAt: usize,
  outputAt: usize, unitsAt: usize, hiddenAt: usize,
): void {
  slotCount = slots;
  widthBytes = width * 4;
  first = firstAt;
  second = secondAt;
  rowTerms = rowTermsAt;
  unitTerms = unitTermsAt;
  biases = biasesAt;
  output = outputAt;
  units = unitsAt;
  hidden = hiddenAt;
}

@inline function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

@inline function sumOfLanes(v: v128): f32 {
  return f32x4.extract_lane(v, 0) + f32x4.extract_lane(v, 1) + f32x4.extract_lane(v, 2) + f32x4.extract_lane(v, 3);
}

/** target += scale × source, over a multiple of 16 floats. */
export function addScaled(target: usize, source: usize, scale: f32, floats: usize): void {
  const by = f32x4.splat(scale);
  for (const end = target + floats * 4; target < end; target += 64, source += 64) {
    v128.store(target, addProduct(v128.load(target), v128.load(source), by));
    v128.store(target, addProduct(v128.load(target, 16), v128.load(source, 16), by), 16);
    v128.store(target, addProduct(v128.load(target, 32), v128.load(source, 32), by), 32);
    v128.store(target, addProduct(v128.load(target, 48), v128.load(source, 48), by), 48);
  }
}

export function dot(a: usize, b: usize, floats: usize): f32 {
  let sum = f32x4.splat(0);
  for (const end = a + floats * 4; a < end; a += 16, b += 16) {
    sum = addProduct(sum, v128.load(a), v128.load(b));
  }
  return sumOfLanes(sum);
}

@inline function swapped(sum: v128, added: v128, removed: v128): v128 {
  return f32x4.add(sum, f32x4.sub(added, removed));
}

function swapRow(added: usize, removed: usize): void {
  for (let at = units, end = units + widthBytes; at < end; at += 64, added += 64, removed += 64) {
    v128.store(at, swapped(v128.load(at), v128.load(added), v128.load(removed)));
    v128.store(at, swapped(v128.load(at, 16), v128.load(added, 16), v128.load(removed, 16)), 16);
    v128.store(at, swapped(v128.load(at, 32), v128.load(added, 32), v128.load(removed, 32)), 32);
    v128.store(at, swapped(v128.load(at, 48), v128.load(added, 48), v128.load(removed, 48)), 48);
  }
}

/** A bit for each of the 16 floats from here that is above zero. */
@inline function positiveBits(at: usize): u64 {
  // Read as integers, floats keep their sign, and narrowing keeps it too.
  const low = i16x8.narrow_i32x4_s(v128.load(at), v128.load(at, 16));
  const high = i16x8.narrow_i32x4_s(v128.load(at, 32), v128.load(at, 48));
  return <u64>i8x16.bitmask(i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0)));
}

@inline function keepHidden(at: usize, sum: v128): void {
  v128.store(hidden + at, f32x4.pmax(sum, f32x4.splat(0)));
}

/** Everything after the first layer's sum. Most units are below zero, and are skipped. */
function finish(): f32 {
  const unitsAt = units, termsAt = unitTerms, secondAt = second;
  let h0 = v128.load(biases), h1 = v128.load(biases, 16), h2 = v128.load(biases, 32), h3 = v128.load(biases, 48);
  let h4 = v128.load(biases, 64), h5 = v128.load(biases, 80), h6 = v128.load(biases, 96), h7 = v128.load(biases, 112);
  let direct: f32 = 0;
  for (let block: usize = 0; block < widthBytes; block += 256) {
    const at = unitsAt + block;
    let active = positiveBits(at) | (positiveBits(at + 64) << 16) | (positiveBits(at + 128) << 32) | (positiveBits(at + 192) << 48);
    for (; active; active &= active - 1) {
      const offset = block + <usize>ctz(active) * 4;
      const unit = v128.load32_splat(unitsAt + offset);
      const row = secondAt + offset * (HIDDEN_BYTES / 4);
      direct += f32x4.extract_lane(unit, 0) * load<f32>(termsAt + offset);
      h0 = addProduct(h0, unit, v128.load(row));
      h1 = addProduct(h1, unit, v128.load(row, 16));
      h2 = addProduct(h2, unit, v128.load(row, 32));
      h3 = addProduct(h3, unit, v128.load(row, 48));
      h4 = addProduct(h4, unit, v128.load(row, 64));
      h5 = addProduct(h5, unit, v128.load(row, 80));
      h6 = addProduct(h6, unit, v128.load(row, 96));
      h7 = addProduct(h7, unit, v128.load(row, 112));
    }
  }
  keepHidden(0, h0); keepHidden(16, h1); keepHidden(32, h2); keepHidden(48, h3);
  keepHidden(64, h4); keepHidden(80, h5); keepHidden(96, h6); keepHidden(112, h7);
  return direct + dot(hidden, output, HIDDEN_BYTES / 4);
}

/**
 * Values positions, given as 16-bit slots. Neighbours in the list differ in few slots, so each
 * updates the sum of the one before. `units` and `hidden` are left as the last position set them.
 */
export function evaluate(slots: usize, count: usize, values: usize): void {
  const stride = slotCount * 2;
  let linear: f64 = 0;
  memory.fill(units, 0, widthBytes);
  for (let position: usize = 0; position < count; position++) {
    for (const end = slots + stride; slots < end; slots += 2) {
      const row = <usize>load<u16>(slots);
      if (position == 0) {
        addScaled(units, first + row * widthBytes, 1, widthBytes / 4);
        linear += load<f32>(rowTerms + row * 4);
        continue;
      }
      const before = <usize>load<u16>(slots - stride);
      if (row == before) continue;
      swapRow(first + row * widthBytes, first + before * widthBytes);
      linear += <f64>load<f32>(rowTerms + row * 4) - load<f32>(rowTerms + before * 4);
    }
    store<f64>(values + position * 8, linear + finish());
  }
}

/** For training: one Adam step on a multiple of 4 weights. It clears their gradients. */
export function adam(
  weights: usize, gradients: usize, means: usize, squares: usize, floats: usize,
  rate: f32, meanDecay: f32, squareDecay: f32,
): void {
  const step = f32x4.splat(-rate), epsilon = f32x4.splat(1e-8);
  const keepMean = f32x4.splat(meanDecay), takeMean = f32x4.splat(1 - meanDecay);
  const keepSquare = f32x4.splat(squareDecay), takeSquare = f32x4.splat(1 - squareDecay);
  // Not quite zero, or the moments of a rare row would decay into slow subnormal numbers.
  const cleared = f32x4.splat(1e-16);
  for (let at: usize = 0; at < floats * 4; at += 16) {
    const gradient = v128.load(gradients + at);
    const mean = addProduct(f32x4.mul(v128.load(means + at), keepMean), gradient, takeMean);
    const square = addProduct(f32x4.mul(v128.load(squares + at), keepSquare), f32x4.mul(gradient, gradient), takeSquare);
    const direction = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), epsilon));
    v128.store(weights + at, addProduct(v128.load(weights + at), direction, step));
    v128.store(means + at, mean);
    v128.store(squares + at, square);
    v128.store(gradients + at, cleared);
  }
}

/** Raises each of `count` doubles to the double that its byte in `picks` chooses from `table`. */
export function raiseTo(values: usize, table: usize, picks: usize, count: usize): void {
  for (const end = picks + count; picks < end; picks++, values += 8) {
    raise(values, v128.load64_zero(table + <usize>load<u8>(picks) * 8));
  }
}

@inline function raise(at: usize, value: v128): void {
  v128.store64_lane(at, f64x2.pmax(v128.load64_zero(at), value), 0);
}

/** The address of the value of a hold with one more die. `more` is WITH_ONE_MORE of dice-sets.ts. */
@inline function larger(values: usize, more: usize, hold: usize, face: usize): usize {
  return values + <usize>load<u16>(more + (hold * 6 + face) * 2) * 8;
}

/** A hold is worth the mean of the six sets with one more die. */
export function averageHolds(values: usize, more: usize, holds: usize): void {
  for (let hold = holds; hold-- > 0; ) {
    let sum: f64 = 0;
    for (let face: usize = 0; face < 6; face++) sum += load<f64>(larger(values, more, hold, face));
    store<f64>(values + hold * 8, sum / 6);
  }
}

/** With a roll to spare, a set is worth the best of keeping it all and of having one die fewer. */
export function chooseHolds(values: usize, more: usize, holds: usize): void {
  for (let hold: usize = 0; hold < holds; hold++) {
    const value = v128.load64_zero(values + hold * 8);
    for (let face: usize = 0; face < 6; face++) raise(larger(values, more, hold, face), value);
  }
}
