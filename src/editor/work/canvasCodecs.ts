import type { Decoders } from '../../formats/glb';
import type { Image } from '../../light/levels/model';
import type { Codecs } from '../../light/output/codecs';

/** A canvas's encoder has none of libwebp's finer settings, so it is given this much more quality instead. */
const SPARE_QUALITY = 10;

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('this browser gives a worker no canvas; "lowwater build" lights levels without one');
  return context;
}

function imageDataOf({ width, height, bytes, channels }: Image): ImageData {
  const image = new ImageData(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let part = 0; part < 4; part++)
      image.data[pixel * 4 + part] = part < channels ? bytes[pixel * channels + part] : 255;
  }
  return image;
}

export const canvasCodecs = (decoders: Decoders): Codecs => ({
  decoders,

  async webpOf(image, { quality = 100, lossless, nearLossless }) {
    const context = contextOf(image.width, image.height);
    context.putImageData(imageDataOf(image), 0, 0);
    // A quality of 1 asks for no loss at all.
    const share = lossless || nearLossless ? 1 : Math.min(99, quality + SPARE_QUALITY) / 100;
    return new Uint8Array(
      await (await context.canvas.convertToBlob({ type: 'image/webp', quality: share })).arrayBuffer(),
    );
  },

  async imageOf(encoded, largest) {
    const bitmap = await createImageBitmap(new Blob([encoded.slice()]));
    const share = Math.min(1, largest / Math.max(bitmap.width, bitmap.height));
    const [width, height] = [bitmap.width, bitmap.height].map((pixels) => Math.max(1, Math.round(pixels * share)));
    const context = contextOf(width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, width, height);
    return { width, height, channels: 4, bytes: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
  },
});
