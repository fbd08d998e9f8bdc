import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { answer } from './answer';
import { linesOf } from './lines';

const read = (chunks) => Readable.from(linesOf(Readable.from(chunks))).toArray();
const TEXT = '\r\n{"id":"Zoë 🎲"}\r\n \t\r\n\n{}';

const littleEndian = (text) => Buffer.from(text, 'utf16le');
const bigEndian = (text) => littleEndian(text).swap16();

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE with a byte-order mark', littleEndian(`\ufeff${TEXT}`)],
  ['UTF-16 BE with a byte-order mark', bigEndian(`\ufeff${TEXT}`)],
])('%s is read, whole or byte by byte, without blank lines', async (_, bytes) => {
  for (const chunks of [[bytes], [...bytes].map((byte) => Buffer.of(byte))]) {
    expect(await read(chunks)).toEqual(['{"id":"Zoë 🎲"}', '{}']);
  }
});

test('UTF-16 without a byte-order mark gets an error that names the cause', async () => {
  for (const encode of [littleEndian, bigEndian]) {
    const [line] = await read([encode('{"rules":"classic"}\r\n')]);
    expect(answer(line)).toEqual({ error: expect.stringContaining('without a byte-order mark') });
  }
});

test('no input has no lines, and one byte is a line', async () => {
  expect(await read([])).toEqual([]);
  expect(await read([Buffer.from('x')])).toEqual(['x']);
});
