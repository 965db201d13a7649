import type { Services } from '../scenes/Screen';
import { tidy } from './model/places';
import { PlanView } from './plan/PlanView';
import type { Session } from './Session';
import { phrase } from './text';
import { IdleDetector } from './view/IdleDetector';
import { Preview } from './view/Preview';
import { ViewCamera } from './view/ViewCamera';
import { ViewMarks } from './view/ViewMarks';
import { LightBaker } from './work/LightBaker';
import type { PageDisk } from './work/PageDisk';
import { ProblemFinder } from './work/ProblemFinder';
import { Publisher } from './work/Publisher';

/** A session, and all that shows it and works on it. */
export class Editor {
  readonly viewCamera: ViewCamera;
  readonly plan: PlanView;
  readonly preview: Preview;
  readonly idleDetector: IdleDetector;
  readonly marks: ViewMarks;
  readonly lightBaker: LightBaker;
  readonly problemFinder: ProblemFinder;
  readonly publisher: Publisher;
  readonly stageCanvas: HTMLCanvasElement;

  constructor(
    private readonly services: Services,
    readonly session: Session,
    disk: PageDisk,
    readonly play: () => void,
  ) {
    this.viewCamera = new ViewCamera(session);
    this.plan = new PlanView(session, this.viewCamera.flight);
    this.preview = new Preview(services, session, this.viewCamera);
    this.idleDetector = new IdleDetector(services.stage);
    this.marks = new ViewMarks(services.stage, session, this.viewCamera);
    this.lightBaker = new LightBaker(session);
    this.problemFinder = new ProblemFinder(session);
    this.publisher = new Publisher(session, disk, this.lightBaker);
    this.stageCanvas = services.stage.canvas;
  }

  leave(): void {
    const { publisher, session, services } = this;
    // The page read game.json and its text when it loaded, and would go on with the old ones.
    if (publisher.hasWritten) location.reload();
    else if (session.isWorkKept || !publisher.hasUnsaved || confirm(phrase('file.leaveUnsaved'))) services.showTitle();
  }

  tick(): void {
    this.viewCamera.tick();
    this.preview.tick();
    const { eye, target, fov, roll } = this.viewCamera.shot;
    const numbers = [...eye, ...target, ...this.viewCamera.standIn, fov, roll].map(tidy);
    this.idleDetector.tick([this.preview.scene, this.viewCamera.isCutAway, ...numbers]);
  }

  draw(between: number): void {
    this.preview.draw(between);
    this.marks.draw();
    this.plan.draw();
  }

  dispose(): void {
    this.plan.dispose();
    this.preview.dispose();
    this.publisher.cancel();
    this.lightBaker.dispose();
    this.problemFinder.dispose();
  }
}
