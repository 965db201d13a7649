import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CEILING_STYLES, FLOOR_STYLES, WALL_STYLES } from '../../kit/building/styles';
import { askForFiles } from '../../platform/localFiles';
import { LEVELS } from '../../project/levels/paths';
import { pictureIn } from '../../schema/pictureStyles';
import { memoised } from '../model/memoised';
import { bare } from '../model/schemas';
import { swatchOf } from '../plan/sprites';
import type { Session } from '../Session';
import { phrase, word } from '../text';
import { addPicture, PICTURE_TYPES } from '../work/openFiles';
import { scopeOf, valueOf, write, type FieldProps } from './Form';
import { Button, ColourWell, Entry } from './widgets';

const urlOf = memoised((canvas: HTMLCanvasElement) => canvas.toDataURL());

export function Swatch({ style, isWall, session }: { style: string; isWall: boolean; session: Session }): JSX.Element {
  return <img class="swatch" alt="" src={urlOf(swatchOf(style, isWall, session.pictures))} />;
}

const nameOf = (style: string): string => pictureIn(style)?.path.split('/').at(-1) ?? word(style.split(' ')[0]);

/** A floor's, wall's or ceiling's style: one of the kit's with a tint, or the maker's own picture with a width. */
export function StylePicker(props: FieldProps): JSX.Element {
  const { label, form } = props;
  const { session } = form;
  const [isOpen, setOpen] = useState(false);
  const { fallback, isNullable, isRequired } = bare(props.schema);
  const written = valueOf(props) as string | null | undefined;
  const value = written === undefined ? (fallback as string | undefined) : written;
  const { key } = scopeOf(props);
  const isWall = !['floor', 'ceiling', 'style'].includes(key);
  const kit = Object.keys(isWall ? WALL_STYLES : key === 'ceiling' ? CEILING_STYLES : FLOOR_STYLES);
  const inFolder = session.project.workspace.paths
    .filter((path) => path.startsWith(LEVELS))
    .map((path) => path.slice(LEVELS.length));
  const own = inFolder.filter((path) => pictureIn(path));
  const picture = pictureIn(value ?? '');
  const choose = (style: string | null | undefined): void => {
    setOpen(false);
    write(props, style);
  };
  const bring = (): void =>
    askForFiles(PICTURE_TYPES, ([file]) => void addPicture(session, file).then((path) => path && choose(path)));
  return (
    <>
      <button type="button" class="style" aria-label={label} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {value && <Swatch style={value} isWall={isWall} session={session} />}
        <span>{value ? nameOf(value) : phrase(value === null ? 'style.none' : 'style.unset')}</span>
      </button>
      {picture && (
        <Entry
          kind="number"
          step={0.5}
          label={phrase('style.width')}
          value={String(picture.metres)}
          onEnter={(metres) => write(props, `${picture.path} ${Number(metres)}`)}
        />
      )}
      {value && !picture && (
        <ColourWell
          label={phrase('style.tint')}
          value={value.split(' ').at(1)}
          onChoose={(code) => write(props, `${value.split(' ')[0]} ${code}`)}
        />
      )}
      {isOpen && (
        <div class="styles">
          <Button label={phrase('style.picture')} icon="picture" onClick={bring} />
          {isNullable && <Button label={phrase('style.none')} icon="close" onClick={() => choose(null)} />}
          {!isRequired && fallback === undefined && (
            <Button label={phrase('style.unset')} icon="undo" onClick={() => choose(undefined)} />
          )}
          {[...own, ...kit].map((style) => (
            <button
              key={style}
              type="button"
              title={nameOf(style)}
              aria-pressed={style === (picture?.path ?? value?.split(' ')[0])}
              onClick={() => choose(style)}
            >
              <Swatch style={style} isWall={isWall} session={session} />
              <span>{nameOf(style)}</span>
            </button>
          ))}
        </div>
      )}
    </>
  );
}
