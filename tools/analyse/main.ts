import { createInterface } from 'node:readline';
import { answer } from './answer';

// A reader such as `head` may stop listening first.
process.stdout.on('error', () => process.exit());

for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
  // Trimming also drops a byte-order mark.
  console.log(JSON.stringify(answer(line.trim())));
}
