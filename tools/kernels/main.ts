import { writeFileSync } from 'node:fs';
import { KERNELS_FILE } from '../strategy-files';
import { compileKernels } from './compile';

const binary = await compileKernels();
writeFileSync(KERNELS_FILE, binary);
console.log(`Wrote ${binary.length} bytes to ${KERNELS_FILE}`);
