import type { Vec3 } from '../../../math/vector';
import { GAME_FILE } from '../../../world/listing';
import { isRow, valueAt, type Path, type Row } from '../document/json';
import type { Birthplace } from '../model/blanks';
import type { JsonFile } from '../model/Edit';
import type { Scope } from '../model/names';
import { middleOfCell, pointAt } from '../model/places';
import type { Schema } from '../model/schemas';
import type { Session } from '../Session';

/** What a form reads and writes. */
export interface Sheet {
  session: Session;
  written: Row;
  /** One step of undo. */
  change(make: (file: Pick<JsonFile, 'set'>, gameFile: JsonFile) => void): void;
  /** Fields that are seen to elsewhere. */
  hides?(path: Path): boolean;
}

export interface FieldProps {
  sheet: Sheet;
  /** With its wrappers. */
  schema: Schema;
  path: Path;
  label: string;
}

export const sheetOf = (session: Session, { file, written }: { file: string; written: Row }): Sheet => ({
  session,
  written,
  change: (make) => session.editFiles((edit) => make(edit.json(file), edit.json(GAME_FILE))),
});

export const valueOf = ({ sheet, path }: Pick<FieldProps, 'sheet' | 'path'>): unknown => valueAt(sheet.written, path);

export const write = ({ sheet, path }: Pick<FieldProps, 'sheet' | 'path'>, value: unknown): void =>
  sheet.change((file) => file.set(path, value));

/** An entry in a list goes by the list's key. */
export function scopeOf({ sheet, path }: Pick<FieldProps, 'sheet' | 'path'>): Scope {
  const { project, levelId } = sheet.session;
  const depth = path.findLastIndex((key) => typeof key === 'string');
  const row = valueAt(sheet.written, path.slice(0, depth));
  return { project, levelId, key: String(path[depth]), row: isRow(row) ? row : {} };
}

/** For a value that needs a place in the level, or a new row in the game. */
export function writeNew(field: Pick<FieldProps, 'sheet' | 'path'>, make: (place: Birthplace) => unknown): void {
  const { cursor, y } = field.sheet.session;
  const near: Vec3 = pointAt(middleOfCell(cursor), y);
  field.sheet.change((file, gameFile) => file.set(field.path, make({ ...scopeOf(field), near, gameFile })));
}
