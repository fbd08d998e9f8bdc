import { notOk, ok, type Result } from '../../rules/result';
import { MOST_DEPTH, outlineOf } from './outline';
import type { BackupRefusal } from './refusals';

// A browser cannot hold a very large file as one string. The app writes each game, challenge and
// set-aside record on a line of its own, so such a file is parsed a line at a time.

async function* linesOf(file: Blob): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = read.value.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  yield rest;
}

/** Only for a file in the layout of `backupFile`. */
export async function parseByLine(
  file: Blob,
): Promise<Result<Record<string, unknown>, BackupRefusal>> {
  const lists: Record<string, unknown[]> = {};
  let list: unknown[] = [];
  let frame = '';
  try {
    for await (const line of linesOf(file)) {
      if (frame && line.startsWith('{')) {
        const { end, depth } = outlineOf(line);
        if (depth > MOST_DEPTH) return notOk({ code: 'tooDeep' });
        list.push(JSON.parse(line.slice(0, end)));
      } else {
        const opened = /^"(\w+)":\[\r?$/.exec(line)?.[1];
        if (opened) list = lists[opened] = [];
        frame += line;
      }
    }
    if (outlineOf(frame).depth > MOST_DEPTH) return notOk({ code: 'tooDeep' });
    return ok({ ...(JSON.parse(frame) as object), ...lists });
  } catch (error) {
    return notOk({ code: error instanceof SyntaxError ? 'cutShort' : 'unreadable' });
  }
}
