import sharp from 'sharp';
import { expect, test } from 'vitest';
import { manifest } from './manifest';

test('every picture in the manifest has the size that it claims', async () => {
  const { icons, screenshots } = manifest;
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  const apple = { src: 'icons/apple-180.png', sizes: '180x180' };
  for (const { src, sizes } of [...icons, ...screenshots, apple]) {
    const { width, height, format } = await sharp(`static/${src}`).metadata();
    expect(format === 'svg' ? 'any' : `${width}x${height}`, src).toBe(sizes);
  }
});
