import type { Vec3 } from '../../math/vector';
import { GAME_FILE } from '../../schema/game';
import { isRow, valueAt, type Path, type Row } from '../document/json';
import type { BlankContext } from '../model/blanks';
import type { JsonFile } from '../model/Edit';
import type { Scope } from '../model/names';
import { middleOfCell, pointAt } from '../model/places';
import type { Schema } from '../model/schemas';
import type { Session } from '../Session';

/** What a form reads and writes. */
export interface Form {
  session: Session;
  written: Row;
  /** One step of undo. */
  change(make: (file: Pick<JsonFile, 'set'>, gameFile: JsonFile) => void): void;
  /** Fields that are seen to elsewhere. */
  hides?(path: Path): boolean;
}

export interface FieldProps {
  form: Form;
  /** With its wrappers. */
  schema: Schema;
  path: Path;
  label: string;
}

export const formOf = (session: Session, { file, written }: { file: string; written: Row }): Form => ({
  session,
  written,
  change: (make) => session.editFiles((edit) => make(edit.json(file), edit.json(GAME_FILE))),
});

export const valueOf = ({ form, path }: Pick<FieldProps, 'form' | 'path'>): unknown => valueAt(form.written, path);

export const write = ({ form, path }: Pick<FieldProps, 'form' | 'path'>, value: unknown): void =>
  form.change((file) => file.set(path, value));

/** An entry in a list goes by the list's key. */
export function scopeOf({ form, path }: Pick<FieldProps, 'form' | 'path'>): Scope {
  const { project, levelId } = form.session;
  const depth = path.findLastIndex((key) => typeof key === 'string');
  const row = valueAt(form.written, path.slice(0, depth));
  return { project, levelId, key: String(path[depth]), row: isRow(row) ? row : {} };
}

/** For a value that needs a place in the level, or a new row in the game. */
export function writeNew(field: Pick<FieldProps, 'form' | 'path'>, make: (place: BlankContext) => unknown): void {
  const { cursor, y } = field.form.session;
  const near: Vec3 = pointAt(middleOfCell(cursor), y);
  field.form.change((file, gameFile) => file.set(field.path, make({ ...scopeOf(field), near, gameFile })));
}
