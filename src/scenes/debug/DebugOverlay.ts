import { Observable } from '@babylonjs/core/Misc/observable';
import type { Level } from '../../actors/World';
import { describeFlaw, survey } from '../../check/survey';
import { DepthMap } from '../../depth/DepthMap';
import { texelOf } from '../../depth/measures';
import { tileBytes } from '../../depth/Tile';
import { flatLength, type Vec3 } from '../../math/vector';
import { element } from '../../platform/element';
import type { App } from '../App';
import { PlayScreen } from '../PlayScreen';
import { compareDepth, TOLERANCE } from './compareDepth';
import { depthFromGpu } from './depthFromGpu';
import { drawPlan, PLAN_PIXELS } from './drawPlan';
import './debug.css';

/** What `?debug` shows. */
export class DebugOverlay {
  private readonly plan = element('canvas', '');
  private readonly figures = element('pre', 'figures');
  private readonly results = element('pre', 'results');
  private readonly gpuSwitch = element('input', '');
  private readonly panel: HTMLElement;
  private findings: Vec3[] = [];
  private level: Level | undefined;

  constructor(private readonly app: App) {
    this.plan.width = this.plan.height = PLAN_PIXELS;
    this.gpuSwitch.type = 'checkbox';
    this.gpuSwitch.addEventListener('change', () => void this.compareWithGpu());
    const selfTest = element('button', '', 'Self-test');
    selfTest.addEventListener('click', () => this.selfTest());
    this.panel = element(
      'aside',
      'debug',
      this.plan,
      this.figures,
      selfTest,
      element('label', '', this.gpuSwitch, 'GPU depth'),
      this.results,
    );
    app.services.page.append(this.panel);
  }

  private get screen(): PlayScreen | undefined {
    return this.app.screen instanceof PlayScreen ? this.app.screen : undefined;
  }

  draw(scriptMilliseconds: number): void {
    const { screen } = this;
    const pen = this.plan.getContext('2d');
    this.panel.hidden = !screen;
    if (!screen || !pen) return;
    const { world } = screen;
    const { level, director } = screen.presenter;
    if (level !== this.level) this.forgetResults(level);
    if (!this.gpuSwitch.checked) drawPlan(pen, world, this.findings);
    const { position, pushX, pushZ, state } = world.player;
    const { frame, engine, scene } = this.app.services.stage;
    const tiles = world.place.map.bakedTiles();
    this.figures.textContent = [
      `${world.level}, tick ${world.tick}, camera ${director.camera?.id ?? (director.mode === 'fixed' ? 'chase' : director.mode)}`,
      `${state} at ${position.map((metres) => metres.toFixed(2)).join(', ')}; push ${(100 * flatLength(pushX, pushZ)).toFixed(1)} cm`,
      `${tiles.length} tiles, ${Math.round(tiles.reduce((sum, tile) => sum + tileBytes(tile), 0) / 1000)} KB`,
      `${frame.drawCalls} draws, ${frame.triangles} triangles, ${engine.getRenderWidth()} x ${engine.getRenderHeight()}`,
      `${scene.meshes.length} meshes, ${scene.materials.length} materials, ${engine.getLoadedTexturesCache().length} textures, ${observersOf(scene) + observersOf(engine)} observers`,
      `${scriptMilliseconds.toFixed(1)} ms of script, ${engine.getFps().toFixed(0)} frames a second`,
    ].join('\n');
  }

  private forgetResults(level: Level): void {
    this.level = level;
    this.findings = [];
    this.gpuSwitch.checked = false;
    this.results.textContent = '';
  }

  private selfTest(): void {
    if (!this.screen) return;
    const { plan, parts } = this.screen.presenter.level;
    const { findings, reached } = survey(plan, parts);
    this.findings = findings.map(({ position }) => position);
    this.results.textContent = [
      `${reached.size} waypoints reached, ${findings.length} findings`,
      ...findings.map(describeFlaw),
    ].join('\n');
  }

  /** Over the 16 m round the player. */
  private async compareWithGpu(): Promise<void> {
    this.results.textContent = '';
    if (!this.screen || !this.gpuSwitch.checked) return;
    const { world } = this.screen;
    const { level, view } = this.screen.presenter;
    // Without doors and crates, which are not scenery.
    const map = new DepthMap(level.parts, level.plan.step);
    const [left, back] = [0, 2].map((axis) => texelOf(world.player.position[axis]) - PLAN_PIXELS / 2);
    const corners = await depthFromGpu(
      this.app.services.stage.scene,
      view.scenery.solidMeshes,
      map.soup,
      left,
      back,
      PLAN_PIXELS,
    );
    const { compared, disagreeing, worst, picture } = compareDepth(map, corners, left, back, PLAN_PIXELS);
    this.plan.getContext('2d')?.putImageData(new ImageData(picture, PLAN_PIXELS), 0, 0);
    this.results.textContent = `${compared} texels compared, ${disagreeing} differ by over ${100 * TOLERANCE} cm; worst ${(1000 * worst).toFixed(1)} mm`;
  }
}

const observersOf = (owner: object): number =>
  Object.values(owner).reduce<number>((sum, each) => sum + (each instanceof Observable ? each.observers.length : 0), 0);
