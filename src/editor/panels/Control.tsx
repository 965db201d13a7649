// The control for one value, chosen by its schema.
import type { JSX } from 'preact';
import { colour } from '../../schema/fields';
import { style } from '../../schema/scenery';
import { isList } from '../document/json';
import { accepts } from '../model/blanks';
import { kitNamesFor } from '../model/names';
import { bare, choicesOf, definitionOf, nameKindOf, variantsOf, type Schema } from '../model/schemas';
import { phrase, word } from '../text';
import { scopeOf, valueOf, write, type FieldProps } from './Form';
import { StylePicker } from './StylePicker';
import { ListControl, NameControl, TextControl } from './textControls';
import { Button, ColourWell, Entry } from './widgets';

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
  const { form, path, label } = props;
  const whole = valueOf(props) ?? bare(props.schema).fallback;
  const parts = isList(whole) ? whole : [];
  const part = (schema: Schema, index: number): JSX.Element => {
    const name = `${label} ${index + 1}`;
    if (definitionOf(schema).type !== 'number')
      return <Control key={index} form={form} schema={schema} path={[...path, index]} label={name} />;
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
          label={phrase('form.clear', { name: props.label })}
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
    props.form.change((file) => file.set(props.path, text === '' ? undefined : JSON.parse(text)));
  return <Entry label={props.label} value={JSON.stringify(valueOf(props)) ?? ''} onEnter={enter} />;
}
