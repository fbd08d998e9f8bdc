/** 128 random bits, as 32 hexadecimal digits. */
export const randomSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(16).padStart(8, '0'),
  ).join('');
