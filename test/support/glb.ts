import { Document, NodeIO } from '@gltf-transform/core';

/** A .glb with a node for each part. `arrange` may then move, nest or mark the nodes. */
export function glbOf(parts, arrange = () => undefined) {
  const document = new Document();
  const [buffer, scene] = [document.createBuffer(), document.createScene()];
  const accessor = (type, array) => document.createAccessor().setBuffer(buffer).setType(type).setArray(array);
  const nodes = parts.map(({ name, positions, indices }) => {
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', positions))
      .setIndices(accessor('SCALAR', indices));
    const node = document.createNode(name).setMesh(document.createMesh().addPrimitive(primitive));
    scene.addChild(node);
    return node;
  });
  arrange(nodes, document);
  return new NodeIO().writeBinary(document);
}
