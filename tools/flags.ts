import { parseArgs } from 'node:util';

/** A command's flags. A reader ends the command, with the usage, when its flag is wrong. */
export interface Flags {
  has(name: string): boolean;
  text(name: string): string | undefined;
  choice<T extends string>(name: string, choices: readonly T[], fallback: T): T;
  whole(name: string, fallback: number, least?: number, most?: number): number;
  positive(name: string, fallback: number, most: number): number;
  /** Blames the flag for whatever the attempt throws. */
  attempt<T>(name: string, attempt: () => T): T;
  refuse(reason: string): never;
}

/** The usage declares the flags: `--name VALUE` takes a value, and a bare `--name` does not. */
export function readFlags(usage: string): Flags {
  function refuse(reason: string): never {
    console.error(`${reason}\n\n${usage}`);
    process.exit(2);
  }
  const options: Record<string, { type: 'string' | 'boolean' }> = { help: { type: 'boolean' } };
  for (const [, name = '', value] of usage.matchAll(/^ +--([a-z-]+)( [A-Z]+)?/gm)) {
    options[name] = { type: value ? 'string' : 'boolean' };
  }
  let values: Record<string, unknown> = {};
  try {
    values = parseArgs({ options }).values;
  } catch (error) {
    refuse((error as Error).message);
  }
  if (values.help) {
    console.log(usage);
    process.exit(0);
  }
  const text = (name: string): string | undefined => values[name] as string | undefined;
  const wrong = (name: string, wanted: string): never =>
    refuse(`--${name} must be ${wanted}, but is "${text(name)}".`);
  const number = (name: string, fallback: number): number =>
    text(name)?.trim() === '' ? NaN : Number(text(name) ?? fallback);
  return {
    refuse,
    text,
    attempt(name, attempt) {
      try {
        return attempt();
      } catch (error) {
        return refuse(`--${name}: ${(error as Error).message}`);
      }
    },
    has: (name) => name in values,
    choice: (name, choices, fallback) =>
      choices.find((choice) => choice === (text(name) ?? fallback)) ??
      wrong(name, `one of ${choices.join(', ')}`),
    whole(name, fallback, least = 1, most = Infinity) {
      const value = number(name, fallback);
      return Number.isSafeInteger(value) && value >= least && value <= most
        ? value
        : wrong(name, `a whole number from ${least} ${most < Infinity ? `to ${most}` : 'up'}`);
    },
    positive(name, fallback, most) {
      const value = number(name, fallback);
      return value > 0 && value <= most ? value : wrong(name, `above 0 and at most ${most}`);
    },
  };
}
