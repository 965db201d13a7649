// What every glTF file that we write has in common.
import { Document, Logger } from '@gltf-transform/core';
import type { MeshPart } from '../../depth/MeshPart';

export const ALPHA_MODES = { opaque: 'OPAQUE', cutOut: 'MASK', translucent: 'BLEND', additive: 'BLEND' } as const;

/** What a converted file says made it. `convert` knows its own by this, so it must never change. */
export const CONVERTER = 'lowwater';

/** With one buffer and no scene. `generator` is what the file says made it. */
export function blankDocument(generator = CONVERTER): Document {
  const document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  document.getRoot().getAsset().generator = generator;
  document.createBuffer();
  return document;
}

export type Solidity = Pick<MeshPart, 'solid' | 'shootThrough'>;

/** A node's extras, which say only how it differs from a wall. */
export const solidityExtras = ({ solid, shootThrough }: Solidity): Partial<Solidity> =>
  !solid ? { solid } : shootThrough ? { shootThrough } : {};
