import type { Services } from '../Screen';
import { tidy } from './model/places';
import { PlanView } from './plan/PlanView';
import type { Session } from './Session';
import { phrase } from './text';
import { Lookout } from './view/Lookout';
import { Preview } from './view/Preview';
import { Stillness } from './view/Stillness';
import { ViewMarks } from './view/ViewMarks';
import { Checker } from './work/Checker';
import { Lighter } from './work/Lighter';
import type { PageDisk } from './work/PageDisk';
import { Publisher } from './work/Publisher';

/** A session, and all that shows it and works on it. */
export class Editor {
  readonly lookout: Lookout;
  readonly plan: PlanView;
  readonly preview: Preview;
  readonly stillness: Stillness;
  readonly marks: ViewMarks;
  readonly lighter: Lighter;
  readonly checker: Checker;
  readonly publisher: Publisher;
  readonly stageCanvas: HTMLCanvasElement;

  constructor(
    private readonly services: Services,
    readonly session: Session,
    disk: PageDisk,
    readonly play: () => void,
  ) {
    this.lookout = new Lookout(session);
    this.plan = new PlanView(session, this.lookout.flight);
    this.preview = new Preview(services, session, this.lookout);
    this.stillness = new Stillness(services.stage);
    this.marks = new ViewMarks(services.stage, session, this.lookout);
    this.lighter = new Lighter(session);
    this.checker = new Checker(session);
    this.publisher = new Publisher(session, disk, this.lighter);
    this.stageCanvas = services.stage.canvas;
  }

  leave(): void {
    const { publisher, session, services } = this;
    // The page read game.json and its text when it loaded, and would go on with the old ones.
    if (publisher.hasWritten) location.reload();
    else if (session.isWorkKept || !publisher.hasUnsaved || confirm(phrase('file.leaveUnsaved'))) services.showTitle();
  }

  tick(): void {
    this.lookout.tick();
    this.preview.tick();
    const { eye, target, fov, roll } = this.lookout.shot;
    const numbers = [...eye, ...target, ...this.lookout.standIn, fov, roll].map(tidy);
    this.stillness.tick([this.preview.scene, this.lookout.isCutAway, ...numbers]);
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
    this.lighter.dispose();
    this.checker.dispose();
  }
}
