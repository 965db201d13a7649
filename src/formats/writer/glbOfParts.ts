import { WebIO } from '@gltf-transform/core';
import type { MeshPart } from '../../depth/MeshPart';
import { addAccessor, addIndices } from './accessors';
import { blankDocument, solidityExtras } from './document';

/** Bare triangles, with no materials. */
export function glbOfParts(parts: MeshPart[]): Promise<Uint8Array> {
  const document = blankDocument();
  const scene = document.createScene();
  for (const part of parts) {
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', addAccessor(document, 'VEC3', Float32Array.from(part.positions)))
      .setIndices(addIndices(document, part.indices, part.positions.length / 3));
    const mesh = document.createMesh().addPrimitive(primitive);
    scene.addChild(document.createNode().setMesh(mesh).setExtras(solidityExtras(part)));
  }
  return new WebIO().writeBinary(document);
}
