import type { Decoders } from '../../formats/glb';
import type { Grade, Image } from '../levels/model';

/** As libwebp names them. An encoder that lacks an option does without it. */
export interface WebpOptions {
  quality?: number;
  alphaQuality?: number;
  lossless?: boolean;
  nearLossless?: boolean;
  exact?: boolean;
  smartSubsample?: boolean;
}

/** What a build borrows from its host: sharp under Node, and a canvas in a page. */
export interface Codecs {
  decoders: Decoders;
  /** A browser that cannot write WebP gives a PNG. */
  webpOf(image: Image, options: WebpOptions, grade: Grade): Promise<Uint8Array>;
  /** With four channels, and reduced to fit in a square of `largest` pixels. */
  imageOf(encoded: Uint8Array, largest: number): Promise<Image>;
}
