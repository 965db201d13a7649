// The room that both bakers light: kit architecture and props, reduced to what both model in the same way.
import { PIECES } from '../../library/pieces';
import { assembleLevel } from '../../src/kit/assemble';
import { sample } from '../../src/kit/patch';
import { LIGHT_BUDGET } from '../../src/light/levels/budget';
import { chartPatches, forEachLightTexel, sceneOf } from '../../src/light/levels/patchCharts';
import { reflectanceOf } from '../../src/light/look';
import { cornersOf, triangleCount, type LightScene } from '../../src/light/scene';
import { cross, normalise, subtract } from '../../src/math/vector';
import { levelPlan } from '../../src/schema/level';

export interface Room {
  scene: LightScene;
  reflectance: Float32Array;
}

const PLAN = {
  version: 1,
  grid: {
    rooms: [{ from: [0, 0], to: [5, 4], height: 2.8 }],
    openings: [
      { type: 'window', position: [1.5, 0.9, 0], size: [1, 1.4] },
      { type: 'window', position: [3.5, 0.9, 0], size: [1, 1.4] },
      { type: 'door', position: [5, 0, 2] },
    ],
  },
  pieces: [
    { prop: 'table', position: [2.5, 0, 2] },
    { prop: 'chair', position: [2.5, 0, 1.3] },
    { prop: 'chair', position: [1.7, 0, 2.1], facing: 80 },
    { prop: 'bench', position: [2, 0, 3.6], facing: 180 },
    { prop: 'filing-cabinet', position: [0.4, 0, 1], facing: 90 },
  ],
};

export function benchRoom(texelsPerMetre: number): Room {
  // Without its panes, the room lets the sky in.
  const patches = assembleLevel(levelPlan.parse(PLAN), PIECES).filter(
    (patch) => patch.blend === 'opaque' && patch.castsShadow && !patch.twoSided && patch.emission === 0,
  );
  const charts = chartPatches(patches, { ...LIGHT_BUDGET, texelsPerMetre }, 1);
  const reflectance = new Float32Array(charts.atlas.width * charts.atlas.height * 3);
  patches.forEach((patch, index) => {
    forEachLightTexel(charts, patch, index, (texel, u, v) => {
      reflectance.set(patch.material(sample(patch, u, v)).map(reflectanceOf), texel * 3);
    });
  });

  const scene: LightScene = {
    ...sceneOf(patches, charts),
    lights: [
      { position: [3.2, 2.1, 2.4], light: [1.5, 1, 0.5], radius: 0.08, core: 0 },
      { position: [0.6, 1.8, 3.2], light: [0.6, 0.1, 0.05], radius: 0.08, core: 0 },
      { toward: normalise([0.3, 0.7, -1]), light: [0.8, 1.1, 1.4], spread: 0.012 },
    ],
    sky: [0.15, 0.2, 0.25],
  };
  const { positions, normals } = scene.triangles;
  for (let triangle = 0; triangle < triangleCount(scene.triangles); triangle++) {
    const [a, b, c] = cornersOf(positions, triangle);
    const flat = normalise(cross(subtract(b, a), subtract(c, a)));
    normals.set([...flat, ...flat, ...flat], triangle * 9);
  }
  return { scene, reflectance };
}
