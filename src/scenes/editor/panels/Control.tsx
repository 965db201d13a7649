// The control for one value, chosen by its schema.
import type { JSX } from 'preact';
import { say } from '../../../ui/text';
import { colour } from '../../../world/schema/fields';
import type { NameKind } from '../../../world/schema/names';
import { style } from '../../../world/schema/scenery';
import { isList } from '../document/json';
import { accepts, newEnding, newKey, newNote } from '../model/blanks';
import type { JsonFile } from '../model/Edit';
import { kitNamesFor, namesFor } from '../model/names';
import { bare, choicesOf, definitionOf, nameKindOf, variantsOf, type Schema } from '../model/schemas';
import { w, word, type Key } from '../text';
import { scopeOf, valueOf, write, writeNew, type FieldProps } from './Sheet';
import { StylePicker } from './StylePicker';
import { Button, Chooser, ColourWell, Entry } from './widgets';

/** What a list of names offers to make. No name may start with a dot, so none is taken for one of these. */
const MAKERS: Partial<Record<NameKind, [value: string, label: Key, make: (gameFile: JsonFile) => string][]>> = {
  item: [
    ['.key', 'form.newKey', newKey],
    ['.note', 'form.newNote', newNote],
  ],
  ending: [['.ending', 'form.newEnding', newEnding]],
};
const DEGREE_KEYS = ['facing', 'pitch', 'roll', 'fov'];

/** Whether it fits on one line. */
export function isSimple(schema: Schema): boolean {
  const { type } = definitionOf(schema);
  return !['object', 'array', 'record'].includes(type) && !variantsOf(schema);
}

export function Control(props: FieldProps): JSX.Element {
  const { label } = props;
  const { schema, fallback, isRequired } = bare(props.schema);
  const value = valueOf(props);
  const definition = definitionOf(schema);
  const nameKind = nameKindOf(schema);
  if (schema === style) return <StylePicker {...props} />;
  if (schema === colour) return <ColourControl {...props} />;
  if (nameKind) return <NameControl {...props} kind={nameKind} />;
  switch (definition.type) {
    case 'boolean': {
      const set = (isOn: boolean): void => write(props, isOn === fallback ? undefined : isOn);
      return (
        <input
          type="checkbox"
          aria-label={label}
          checked={Boolean(value ?? fallback)}
          onChange={({ currentTarget }) => set(currentTarget.checked)}
        />
      );
    }
    case 'number': {
      const step =
        !accepts(schema, 0.5) && !accepts(schema, 10.5) ? 1 : DEGREE_KEYS.includes(scopeOf(props).key) ? 5 : 0.1;
      const enter = (text: string): void => write(props, text === '' && !isRequired ? undefined : Number(text));
      return <Entry kind="number" label={label} step={step} value={String(value ?? fallback ?? '')} onEnter={enter} />;
    }
    case 'tuple':
      return <TupleControl {...props} items={definition.items} />;
    case 'enum':
      return <ListControl {...props} options={choicesOf(schema).map((each) => [each, word(each)])} />;
    case 'string': {
      const names = kitNamesFor(scopeOf(props));
      return names ? (
        <ListControl {...props} options={names.map((each) => [each, each])} />
      ) : (
        <TextControl {...props} />
      );
    }
    default:
      return <JsonControl {...props} />;
  }
}

/** A tuple that is left out has no parts to write into, so its default is written whole. */
function TupleControl({ items, ...props }: FieldProps & { items: readonly Schema[] }): JSX.Element {
  const { sheet, path, label } = props;
  const whole = valueOf(props) ?? bare(props.schema).fallback;
  const parts = isList(whole) ? whole : [];
  const part = (schema: Schema, index: number): JSX.Element => {
    const name = `${label} ${index + 1}`;
    if (definitionOf(schema).type !== 'number')
      return <Control key={index} sheet={sheet} schema={schema} path={[...path, index]} label={name} />;
    const enter = (text: string): void => write(props, parts.with(index, Number(text)));
    return (
      <Entry
        key={index}
        kind="number"
        step={accepts(schema, 0.5) ? 0.1 : 1}
        label={name}
        value={String(parts[index])}
        onEnter={enter}
      />
    );
  };
  return <>{items.map(part)}</>;
}

function ListControl({
  options,
  onChoose,
  ...props
}: FieldProps & { options: [string, string][]; onChoose?: (value: string) => void }): JSX.Element {
  const { fallback, isRequired } = bare(props.schema);
  const none: [string, string][] = isRequired || fallback !== undefined ? [] : [['', '—']];
  const choose = onChoose ?? ((value: string) => write(props, value || undefined));
  return (
    <Chooser
      label={props.label}
      value={String(valueOf(props) ?? fallback ?? '')}
      options={[...none, ...options]}
      onChoose={choose}
    />
  );
}

function NameControl({ kind, ...props }: FieldProps & { kind: NameKind }): JSX.Element {
  const { sheet, path } = props;
  const scope = scopeOf(props);
  if (kind === 'text') return <TextControl {...props} isProse />;
  if (kind === 'flag') return <TextControl {...props} suggestions={namesFor(kind, scope)} />;
  const makers = MAKERS[kind] ?? [];
  const game = scope.project.game.plan;
  const labelOf = (name: string): string =>
    kind === 'item' && game ? `${say(game.items[name].name)} (${name})` : name;
  const choose = (value: string): void => {
    const make = makers.find(([each]) => each === value)?.[2];
    if (make) return writeNew(props, ({ gameFile }) => make(gameFile));
    sheet.change((file) => {
      file.set(path, value || undefined);
      // A spawn of the level that was chosen before would lead nowhere.
      const spawns = kind === 'level' ? namesFor('spawn', { ...scope, row: { level: value } }) : undefined;
      const isStray = spawns && !spawns.includes(String(scope.row.spawn ?? 'default'));
      if (isStray && scope.key === 'level') file.set([...path.slice(0, -1), 'spawn'], spawns[0]);
    });
  };
  const options = namesFor(kind, scope).map((name): [string, string] => [name, labelOf(name)]);
  return (
    <ListControl
      {...props}
      options={[...options, ...makers.map(([value, label]): [string, string] => [value, w(label)])]}
      onChoose={choose}
    />
  );
}

/** Words that are a key in the game's text files are shown under it. */
function TextControl({
  isProse,
  suggestions,
  ...props
}: FieldProps & { isProse?: boolean; suggestions?: string[] }): JSX.Element {
  const { fallback, isRequired } = bare(props.schema);
  const text = String(valueOf(props) ?? '');
  const enter = (typed: string): void => write(props, typed === '' && !isRequired ? undefined : typed);
  const hasLines = ['text', 'pages', 'description', 'contentNote'].includes(scopeOf(props).key);
  return (
    <>
      <Entry
        kind={hasLines ? 'lines' : 'line'}
        label={props.label}
        value={text}
        placeholder={String(fallback ?? '')}
        suggestions={suggestions}
        onEnter={enter}
      />
      {isProse && say(text) !== text && <small>{say(text)}</small>}
    </>
  );
}

function ColourControl(props: FieldProps): JSX.Element {
  const { fallback, isRequired } = bare(props.schema);
  const value = valueOf(props);
  return (
    <>
      <ColourWell
        label={props.label}
        value={(value ?? fallback) as string | undefined}
        onChoose={(code) => write(props, code)}
      />
      {!isRequired && value !== undefined && (
        <Button
          label={w('form.clear', { name: props.label })}
          icon="close"
          isBare
          onClick={() => write(props, undefined)}
        />
      )}
    </>
  );
}

/** For a schema that no control here knows. */
function JsonControl(props: FieldProps): JSX.Element {
  const enter = (text: string): void =>
    props.sheet.change((file) => file.set(props.path, text === '' ? undefined : JSON.parse(text)));
  return <Entry label={props.label} value={JSON.stringify(valueOf(props)) ?? ''} onEnter={enter} />;
}
