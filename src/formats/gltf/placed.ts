// A scene's cameras, lights and empties, and where each is in the world.
import type { Camera, Document, Node } from '@gltf-transform/core';
import type { Light } from '@gltf-transform/extensions';
import { normalise, scale, type Vec3 } from '../../math/vector';
import { sceneIn } from '../glb';

export interface PlacedPrimitive {
  /** As Blender's outliner shows it. */
  name: string;
  /** Its name, made fit to be an id: other programs repeat names, and put paths in them. */
  id: string;
  position: Vec3;
  /** Its own X, Y and Z in the world, as long as it is scaled. */
  axes: Vec3[];
  /** The way that a camera or a light points. */
  forward: Vec3;
  /** Its custom properties. */
  properties: Record<string, unknown>;
  parentName?: string;
  hasMesh: boolean;
  camera: Camera | null;
  light: Light | null;
}

/** Older Blenders hang a camera or a light from its object, on a node of its own with this ending. */
const HELPER_ENDING = '_Orientation';
const LONGEST_ID = 90;

export function placedIn(document: Document, metresPerUnit: number): PlacedPrimitive[] {
  const placed: PlacedPrimitive[] = [];
  const ids = new Set<string>();
  sceneIn(document)?.traverse((node) => {
    const matrix = node.getWorldMatrix();
    const [x, y, z, position] = [0, 4, 8, 12].map((at) => scale(matrix.slice(at, at + 3) as Vec3, metresPerUnit));
    const [camera, light] = [node.getCamera(), node.getExtension<Light>('KHR_lights_punctual')];
    const owner = ownerOf(node);
    const name = owner.getName() || `node ${placed.length}`;
    const id = name.replace(/^\.|[/\\]/g, '_').slice(0, LONGEST_ID);
    const isRepeat = node === owner && ids.size === ids.add(id).size;
    placed.push({
      name,
      id: isRepeat ? `${id} ${placed.length}` : id,
      position,
      axes: [x, y, z],
      forward: normalise(scale(z, -1)),
      properties: { ...camera?.getExtras(), ...light?.getExtras(), ...owner.getExtras() },
      parentName: owner.getParentNode()?.getName(),
      hasMesh: node.getMesh() !== null,
      camera,
      light,
    });
  });
  return placed;
}

const ownerOf = (node: Node): Node => (node.getName().endsWith(HELPER_ENDING) && node.getParentNode()) || node;
