import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 30_000;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The little that differs between the browsers that Playwright cannot drive. */
export interface Engine {
  /** Its name and version. */
  readonly title: string;
  navigate(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs the body of an async function in the page. What it returns must survive JSON. */
  run<Value>(script: string): Promise<Value>;
  click(point: Point): Promise<void>;
  type(text: string): Promise<void>;
  chooseFile(selector: string, path: string): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  quit(): Promise<void>;
}

/** Tries until the attempt gives something truthy. */
export async function poll<Value>(what: string, attempt: () => Promise<Value>): Promise<Value> {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    const value = await attempt().catch((error: unknown) => void (cause = error));
    if (value) return value;
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
