import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { wholeCast } from '../../animation/casting';
import { boxPart } from '../../formats/boxPart';
import { messageOf } from '../../formats/InputError';
import { checkMeshFile, isGlb } from '../../formats/readMesh';
import type { Control } from '../../input/bindings';
import { boundsOf, centreOf } from '../../math/bounds';
import { add, mix, subtract, type Vec3 } from '../../math/vector';
import { element, setText } from '../../platform/element';
import { sourceOf } from '../../platform/localFiles';
import { playerModelOf } from '../../schema/stockChoices';
import { t } from '../../text';
import { adjust, moveFocus } from '../../ui/menus/focus';
import { meshOfPart } from '../../view/meshOfPart';
import type { StagedModel } from '../../view/ModelLibrary';
import { PLAIN_FINISH, surfaceMaterial } from '../../view/surfaceMaterial';
import type { State } from '../../world/report';
import { stateOutsidePlay, type Screen, type Services } from '../Screen';
import { controlsFor } from './controls';
import { ViewedModel } from './ViewedModel';
import { button, choice } from './fields';
import { ViewerOverlay } from './ViewerOverlay';
import './viewer.css';

/** Sight is in sizes of the model. */
const AIR = { colour: [0.1, 0.12, 0.13] as Vec3, sight: 9 };
const FLOOR = { tint: [0.06, 0.07, 0.075, 1], metres: 400 };
/** The share of the way to a model that has walked off that the camera goes in a tick. */
const FOLLOWING = 0.1;

/** Shows one model, and all that the animator can do with it. */
export class ViewerScreen implements Screen {
  loading: Promise<void> | undefined;
  private readonly viewed: ViewedModel;
  private readonly overlay = new ViewerOverlay();
  private readonly status = element('p', 'hint status');
  private readonly panel = element('form', 'viewer');
  private readonly floor: Mesh;
  private followed: Vec3 = [0, 0, 0];

  /** A model that was dropped on the page is the screen's own, and goes with it. */
  private constructor(
    private readonly services: Services,
    private readonly name: string,
    model: StagedModel,
    private readonly isDropped: boolean,
  ) {
    const { stage } = services;
    this.viewed = new ViewedModel(services.models, model);
    const { metres, tint } = FLOOR;
    this.floor = meshOfPart(stage.scene, boxPart('floor', { base: [0, -1, 0], heading: 0, size: [metres, 1, metres] }));
    this.floor.material = surfaceMaterial(stage, { ...PLAIN_FINISH, tint, twoSided: true }, { isRuled: true });
  }

  static async open(services: Services, name = playerModelOf(services.folder.game)): Promise<Screen> {
    await services.models.load([name]);
    return new ViewerScreen(services, name, services.models.get(name), false);
  }

  static async openDropped(services: Services, files: File[]): Promise<Screen> {
    const { checkSourceFile } = await import(/* webpackChunkName: "convert" */ '../../formats/convertModel');
    for (const { name, size } of files) (isGlb(name) ? checkMeshFile : checkSourceFile)(name, size);
    const { models } = services;
    const model = await models.prepare(await models.files.readLoose(await Promise.all(files.map(sourceOf))));
    return new ViewerScreen(services, model.file, model, true);
  }

  enter(): void {
    const { services, panel, name } = this;
    const { stage, folder, menus, page, sound } = services;
    const objects = [
      ...new Set([...Object.values(folder.game.items).map(({ model }) => model), ...folder.game.stock.cast.weapons]),
    ];
    const names = [...new Set([name, ...wholeCast(folder.game), ...Object.keys(folder.game.models), ...objects])];
    const open = (index: number): void => void services.open(() => ViewerScreen.open(services, names[index]));
    panel.append(
      choice(t('viewer.model'), names, 0, open),
      this.status,
      ...controlsFor(this.viewed, objects, (object, bone) => this.attach(object, bone)),
      button(t('shell.quit'), () => services.showTitle()),
    );
    panel.addEventListener('submit', (event) => event.preventDefault());
    // The game's keys would otherwise take the arrows, Space and Tab from the controls.
    panel.addEventListener('keydown', (event) => event.code === 'Escape' || event.stopPropagation());
    menus.close();
    sound.showScreen('quiet');
    page.append(this.overlay.canvas, panel);
    this.press('next');
    stage.forcedPicture = 'clean';
  }

  tick(): void {
    const { viewed } = this;
    viewed.tick();
    const [x, , z] = subtract(centreOf(boundsOf(viewed.animator.skeleton.hull())), viewed.middle);
    this.followed = mix(this.followed, viewed.settings.keepsRootMotion ? [x, 0, z] : [0, 0, 0], FOLLOWING);
  }

  draw(between: number): void {
    const { stage } = this.services;
    const { viewed, overlay } = this;
    const { settings, animator, playback, middle, size } = viewed;
    stage.aim(overlay.shotOf(add(middle, this.followed), size));
    stage.atmosphere.setFog(AIR.colour, AIR.sight * size);
    stage.putOutLights();
    Object.assign(stage.post.grade, { daylight: 1, pain: 0, fade: 0 });
    this.floor.isVisible = stage.viewpoint.eye[1] > 0;
    viewed.figure.draw(between);
    overlay.draw(stage.viewpoint, settings.showsSkeleton ? animator.skeleton : undefined, settings.bone);
    const { clip, phase = 0 } = playback ?? {};
    const last = (clip?.frames.length ?? 0) - 1;
    const frame = clip && t('viewer.frame', { frame: Math.round(phase * last), last, fps: Math.round(clip.fps) });
    setText(this.status, [frame ?? t('viewer.atRest'), viewed.lastEvent].filter(Boolean).join(' · '));
  }

  press(control: Control): boolean {
    const { panel } = this;
    const focused = panel.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
    // Keys are the form's own once it has the focus. The rest is for a pad.
    if (control === 'cancel' || control === 'pause') this.services.showTitle();
    else if (!focused) panel.querySelector('select')?.focus();
    else if (control === 'action') focused.click();
    else if (control === 'up' || control === 'down') moveFocus(panel, focused, control);
    else if ((control === 'left' || control === 'right') && !adjust(focused, control === 'left' ? -1 : 1)) {
      moveFocus(panel, focused, control);
    }
    return true;
  }

  state(): State {
    return stateOutsidePlay('viewer');
  }

  dispose(): void {
    this.services.stage.forcedPicture = undefined;
    this.panel.remove();
    this.overlay.canvas.remove();
    this.floor.dispose(false, true);
    this.viewed.dispose();
    if (this.isDropped) this.viewed.model.dispose();
  }

  private attach(object: string | undefined, bone: number | undefined): void {
    const { models, notice } = this.services;
    // After any earlier request, so that the last asked for is the one that stays.
    const loading = (this.loading ?? Promise.resolve())
      .then(() => models.load(object === undefined ? [] : [object]))
      .then(() => {
        if (this.panel.isConnected) this.viewed.attach(object === undefined ? undefined : models.get(object), bone);
      })
      .catch((error: unknown) => notice.show(messageOf(error)))
      .finally(() => {
        if (this.loading === loading) this.loading = undefined;
      });
    this.loading = loading;
  }
}
