import { expect, test } from 'vitest';
import { KERNELS_FILE, readBytes } from '../strategy-files';
import { compileKernels } from './compile';

test('the committed WebAssembly is what its source compiles to', async () => {
  expect([...(await compileKernels())]).toEqual([...new Uint8Array(readBytes(KERNELS_FILE))]);
});
