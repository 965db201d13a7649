import type { JSX } from 'preact';
import { COMPASS } from '../../kit/building/cells';
import { game as gameSchema } from '../../schema/game';
import { levelPlan } from '../../schema/level';
import { namesIn } from '../../schema/namesIn';
import {
  cursorCell,
  drawZone,
  duplicateSelected,
  hasGrid,
  removeSelected,
  toggleFollowing,
  turnSelected,
} from '../commands';
import { isRow, isSamePath, valueAt } from '../document/json';
import { entryOf, setCellKey } from '../model/cellEdits';
import { renameThing } from '../model/renaming';
import { resizeRoom } from '../model/resizeRoom';
import { schemaAt } from '../model/schemas';
import { KINDS, thingsOf, objectTypeOf, type Kind, type Thing } from '../model/things';
import { OBJECT_TYPES, type ObjectType } from '../objectTypes';
import { iconOf, inkOf } from '../plan/drawThings';
import type { Session } from '../Session';
import { phrase, word } from '../text';
import { Fields } from './Fields';
import { formOf, type Form } from './Form';
import { Button, Entry, Icon } from './widgets';

/** What a maker most often wants of each. The rest is a click away. */
const MAIN: Record<Exclude<Kind, 'object'>, string[]> = {
  room: ['floor', 'walls', 'ceiling', 'height'],
  gallery: ['floor'],
  stairs: ['type', 'width'],
  opening: ['type', 'size', 'arched'],
  piece: ['prop', 'variant', 'colour', 'scale'],
  decal: ['decal', 'size', 'colour'],
  lamp: ['colour', 'power', 'flicker'],
  sound: ['name', 'volume', 'range'],
  spawn: ['facing'],
  enemy: ['kind', 'pose'],
  camera: ['fov', 'roll'],
  trigger: ['actions', 'if'],
  darkZone: [],
};
/** These are set on the plan. */
const MINOR = ['position', 'facing', 'from', 'to', 'y', 'target', 'zone', 'zones', 'size'];
const QUARTER_TURN = 90;

function titleOf(thing: Thing): string {
  const type = objectTypeOf(thing);
  if (type) return word(`type.${type}`);
  return word(thing.kind === 'opening' ? String(thing.value.type) : `kind.${thing.kind}`);
}

function mainFieldsOf({ kind, value }: Thing): string[] | undefined {
  return kind === 'object' ? OBJECT_TYPES[value.type as ObjectType].main : MAIN[kind];
}

export function SelectionPanel({ session }: { session: Session }): JSX.Element {
  const { selected, selection, levelId } = session;
  if (selected) return <ThingPanel key={`${levelId} ${selected.path.join()}`} session={session} thing={selected} />;
  return selection === 'cell' && hasGrid(session) ? <CellPanel session={session} /> : <Contents session={session} />;
}

function ThingPanel({ session, thing }: { session: Session; thing: Thing }): JSX.Element {
  const { level, project } = session;
  const { kind, path, name, value } = thing;
  const schema = schemaAt(levelPlan, level.written, path);
  const isNamed = kind === 'spawn' || (kind !== 'room' && typeof value.id === 'string');
  const form: Form = { ...formOf(session, level), hides: (each) => isNamed && isSamePath(each, [...path, 'id']) };
  // A room's corners can be typed as well as dragged.
  if (kind === 'room')
    form.change = (make) =>
      session.edit((context) => resizeRoom(context, thing, () => make(context.levelFile, context.gameFile)));
  const rename = (to: string): void => {
    const renamed = session.editFiles((edit) => renameThing(edit, session, thing, to));
    if (renamed) session.select(renamed);
  };
  const zoneAt = (index: number): void => drawZone(session, [...path, 'zones', index]);
  return (
    <>
      <header class="heading">
        <Icon name={iconOf(thing, project.game.plan)} colour={inkOf(thing)} />
        <h2>{titleOf(thing)}</h2>
        {isNamed && <Entry label={word('id')} value={name} onEnter={rename} />}
        <Button
          label={phrase('command.turn')}
          keys="R"
          icon="turn"
          isBare
          onClick={() => turnSelected(session, QUARTER_TURN)}
        />
        <Button
          label={phrase('command.duplicate')}
          keys="Ctrl+D"
          icon="copy"
          isBare
          onClick={() => duplicateSelected(session)}
        />
        <Button
          label={phrase('command.remove')}
          keys="Delete"
          icon="remove"
          isBare
          onClick={() => removeSelected(session)}
        />
      </header>
      {kind === 'camera' && (
        <div class="buttons">
          <Button
            label={phrase('camera.follow')}
            icon="spawn"
            isOn={value.target === undefined}
            onClick={() => toggleFollowing(session)}
          />
          <Button label={phrase('camera.redrawZone')} icon="room" onClick={() => zoneAt(thing.areas.length - 1)} />
          <Button label={phrase('camera.addZone')} icon="add" onClick={() => zoneAt(thing.areas.length)} />
        </div>
      )}
      <Fields form={form} schema={schema} path={path} main={mainFieldsOf(thing)} minor={MINOR} />
      <GameRows session={session} thing={thing} />
    </>
  );
}

/** The item that a pickup is, and any ending that a thing brings about: rows of game.json, edited where they are used. */
function GameRows({ session, thing }: { session: Session; thing: Thing }): JSX.Element {
  const { game } = session.project;
  const mentions = namesIn(schemaAt(levelPlan, session.level.written, thing.path), thing.value);
  const rows = mentions
    .filter(({ kind, owner }) => kind === 'ending' || (kind === 'item' && owner.type === 'pickup'))
    .map(({ kind, name }) => ({ kind, name, path: [kind === 'item' ? 'items' : 'endings', name] }))
    .filter(({ path }) => valueAt(game.written, path) !== undefined);
  return (
    <>
      {rows.map(({ kind, name, path }) => (
        <section key={path.join()} class="linked" aria-label={name}>
          <h3>{phrase(kind === 'item' ? 'panel.item' : 'panel.ending', { name })}</h3>
          <Fields
            form={formOf(session, game)}
            schema={schemaAt(gameSchema, game.written, path)}
            path={path}
            main={['name', 'title']}
            minor={['model', 'kind']}
          />
        </section>
      ))}
    </>
  );
}

function CellPanel({ session }: { session: Session }): JSX.Element {
  const { level, cursor } = session;
  const place = cursorCell(session);
  const entry = level.plan && entryOf(level.plan, place);
  const written = entry && valueAt(level.written, entry);
  const form: Form = {
    session,
    written: isRow(written) ? written : {},
    change: (make) =>
      session.edit((context) =>
        make({ set: ([key], value) => setCellKey(context, place, String(key), value) }, context.gameFile),
      ),
    hides: ([key]) => key === 'at' || key === 'y',
  };
  return (
    <>
      <header class="heading">
        <Icon name="cell" />
        <h2>{phrase('panel.cell', { x: cursor[0], z: cursor[1] })}</h2>
      </header>
      <p class="remark">{phrase('panel.cellKeys')}</p>
      <Fields
        form={form}
        schema={schemaAt(levelPlan, {}, ['grid', 'cells', 0])}
        path={[]}
        main={[...COMPASS, 'floor', 'ceiling', 'height']}
      />
    </>
  );
}

/** The only way to a trigger that has no zone. */
function Contents({ session }: { session: Session }): JSX.Element {
  const { level, project } = session;
  const things = level.plan ? thingsOf(level.plan) : [];
  const kinds = (Object.keys(KINDS) as Kind[]).toReversed();
  return (
    <>
      <p class="remark">{phrase('panel.nothing')}</p>
      {kinds.map((kind) => {
        const these = things.filter((thing) => thing.kind === kind);
        return (
          these.length > 0 && (
            <details key={kind}>
              <summary>
                {word(`kind.${kind}`)} <small>{these.length}</small>
              </summary>
              {these.map((thing, index) => (
                <button key={index} type="button" class="listed" onClick={() => session.select(thing.path)}>
                  <Icon name={iconOf(thing, project.game.plan)} colour={inkOf(thing)} />
                  {thing.name || `${titleOf(thing)} ${index + 1}`}
                </button>
              ))}
            </details>
          )
        );
      })}
    </>
  );
}
