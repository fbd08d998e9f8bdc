export type Target = { readonly atMost: number } | { readonly atLeast: number };

/** Prints one figure. A missed target fails the command. */
export function report(label: string, value: number, unit: string, target?: Target): void {
  const figure = `  ${label}: ${Number(value.toPrecision(3))} ${unit}`.trimEnd();
  if (!target) return console.log(figure);
  const [met, goal] =
    'atMost' in target
      ? [value <= target.atMost, `at most ${target.atMost}`]
      : [value >= target.atLeast, `at least ${target.atLeast}`];
  console.log(`${figure} (${goal}: ${met ? 'met' : 'MISSED'})`);
  if (!met) process.exitCode = 1;
}

/** The value that this share of the samples does not exceed: 0.5 gives the median. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}
