/** Why input is refused, worded for whoever wrote it. */
export class InputError extends Error {}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A value from the input, short enough for a sentence. */
export function shown(value: unknown): string {
  try {
    return (JSON.stringify(value) ?? 'missing').slice(0, 60);
  } catch {
    return 'nested too deeply';
  }
}
