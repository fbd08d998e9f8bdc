import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';

/** The lines that are not blank, as they arrive. Windows PowerShell writes its files in UTF-16. */
export async function* linesOf(input: Readable): AsyncGenerator<string> {
  // Three bytes hold any byte-order mark. Waiting for more would hold back a short first line.
  const text = input.pipe(new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: 3 }));
  const lines = createInterface({ input: text, crlfDelay: Infinity });
  for await (const line of lines) {
    // Trimming also drops the byte-order mark of a file that was joined to another.
    const trimmed = line.trim();
    if (trimmed) yield trimmed;
  }
}
