export type PictureFailure = 'unreadable' | 'noCode';

/** Enough for the densest code in a corner of a screenshot. A camera's photo is scaled down to it. */
const MOST_PIXELS = 2600;
const PATIENCE_MS = 1500;

async function pixelsOf(file: Blob): Promise<ImageData | undefined> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, MOST_PIXELS / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  );
  if (!context) return undefined;
  // What is transparent would otherwise be read as black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  return context.getImageData(0, 0, width, height);
}

/** The text of every QR code in a picture. */
export async function qrCodesIn(file: Blob): Promise<string[] | PictureFailure> {
  const pixels = await pixelsOf(file).catch(() => undefined);
  if (!pixels) return 'unreadable';
  const { decodeQRBatch } = await import('qr/decode.js');
  const maxSize = { width: pixels.width, height: pixels.height };
  const found = await decodeQRBatch([pixels], {
    maxSize,
    effort: Infinity,
    timeLimit: PATIENCE_MS,
  });
  const texts = found.flat().filter((text) => typeof text === 'string');
  return texts.length > 0 ? texts : 'noCode';
}
