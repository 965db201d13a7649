import type { GLTF } from '@gltf-transform/core';

/** What a glTF file's JSON says of how it looks. Cameras and empties are left out, so that moving one spoils no build. */
export function looksOf(json: Partial<GLTF.IGLTF>): string {
  const { nodes = [], scenes = [], meshes, materials, textures, samplers, images, buffers, extensions } = json;
  const shows = ({ mesh, extensions: own }: GLTF.INode): boolean => mesh !== undefined || own !== undefined;
  const holdsMore = ({ children = [] }: GLTF.INode): boolean =>
    children.some((child) => shows(nodes[child]) || nodes[child].children !== undefined);
  const placed = nodes
    .filter((node) => shows(node) || holdsMore(node))
    .map((node) => ({ ...node, children: node.children?.length }));
  const lighting = scenes.map(({ extras }) => extras?.lighting);
  return JSON.stringify([placed, lighting, meshes, materials, textures, samplers, images, buffers, extensions]);
}
