import sharp from 'sharp';
import { decoders } from '../../formats/decoders';
import type { Codecs } from '../../light/output/codecs';

export const nodeCodecs: Codecs = {
  decoders,

  webpOf: ({ bytes, ...raw }, options, grade) =>
    sharp(bytes, { raw })
      .webp({ ...options, effort: grade.name === 'draft' ? 1 : 5 })
      .toBuffer(),

  async imageOf(encoded, largest) {
    const { data, info } = await sharp(encoded)
      .resize(largest, largest, { fit: 'inside', withoutEnlargement: true })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, channels: 4, bytes: data };
  },
};
