// Forms, made from a schema. What holds other fields is here, and what holds one value is in Control.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isList, isRow } from '../document/json';
import { blankOf, blankVariant } from '../model/blanks';
import { bare, definitionOf, isNeeded, shapeOf, variantsOf, type Schema, type Variants } from '../model/schemas';
import { phrase, word } from '../text';
import { Control, isSimple } from './Control';
import { valueOf, write, writeNew, type FieldProps } from './Form';
import { Button, Chooser, Entry } from './widgets';

/** A row with no more fields than this shows them all. */
const FEW = 3;
const HOUSEKEEPING = ['$schema', 'version'];

interface RowProps extends Omit<FieldProps, 'label'> {
  /** Shown at once. So is any field that is needed or set, unless it is `minor`. */
  main?: readonly string[];
  minor?: readonly string[];
}

export function Fields({ form, schema, path, main = [], minor = [] }: RowProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const row = valueOf({ form, path });
  const inner = bare(schema).schema;
  const shape = shapeOf(inner, row);
  const keys = Object.keys(shape).filter(
    (key) => key !== variantsOf(inner)?.tag && !HOUSEKEEPING.includes(key) && !form.hides?.([...path, key]),
  );
  const isUsed = (key: string): boolean => isNeeded(shape[key]) || (isRow(row) && row[key] !== undefined);
  const isFew = keys.length <= FEW && !keys.includes('if');
  const first = [
    ...new Set([
      ...main.filter((key) => keys.includes(key)),
      ...keys.filter((key) => !minor.includes(key) && (isFew || isUsed(key))),
    ]),
  ];
  // What was behind "more" stays there while it is open, so that a field does not jump away as it is filled in.
  const [pinned, setPinned] = useState(first);
  const shown = showsAll ? pinned.filter((key) => keys.includes(key)) : first;
  const rest = keys.filter((key) => !shown.includes(key));
  const labelOf = (key: string): string => word(key, String(path.at(0)));
  const field = (key: string): JSX.Element => (
    <Field key={key} form={form} schema={shape[key]} path={[...path, key]} label={labelOf(key)} />
  );
  const toggle = (): void => {
    setPinned(first);
    setShowsAll(!showsAll);
  };
  return (
    <>
      {shown.map(field)}
      {rest.length > 0 && (
        <button type="button" class="more" aria-expanded={showsAll} onClick={toggle}>
          {showsAll ? phrase('form.less') : phrase('form.more', { names: rest.map(labelOf).join(', ').toLowerCase() })}
        </button>
      )}
      {showsAll && rest.map(field)}
    </>
  );
}

export function Field(props: FieldProps): JSX.Element {
  const { schema, label } = props;
  const { schema: inner, isRequired, fallback } = bare(schema);
  const value = valueOf(props);
  const { type } = definitionOf(inner);
  const isAbsent = value === undefined && fallback === undefined;
  const clear = !isRequired && value !== undefined && (
    <Button label={phrase('form.clear', { name: label })} icon="close" isBare onClick={() => write(props, undefined)} />
  );
  const add = (make: () => void): JSX.Element => (
    <Button label={phrase('form.add', { name: label })} icon="add" isBare onClick={make} />
  );
  const needsAdding = isAbsent && (!isSimple(inner) || type === 'tuple') && type !== 'array';
  if (needsAdding) {
    return (
      <div class="field">
        <span>{label}</span>
        <div class="value">{add(() => writeNew(props, (place) => blankOf(schema, place)))}</div>
      </div>
    );
  }
  if (isSimple(inner)) {
    return (
      <div class="field">
        <span>{label}</span>
        <div class="value">
          <Control {...props} />
          {type === 'tuple' && clear}
        </div>
      </div>
    );
  }
  if (type === 'array') return <List {...props} />;
  // Clearing it would take with it what is not shown here.
  const holdsHidden = Object.keys(value ?? {}).some((key) => props.form.hides?.([...props.path, key]));
  return (
    <div class="group" role="group" aria-label={label}>
      <header>
        <span>{label}</span>
        {fallback === undefined && !holdsHidden && clear}
      </header>
      {type === 'record' ? <Table {...props} /> : <Compound {...props} />}
    </div>
  );
}

const Compound = (props: FieldProps): JSX.Element => (
  <>
    <VariantChooser {...props} />
    <Fields {...props} />
  </>
);

/** Changing the kind of a row keeps whatever the new kind also has. */
function VariantChooser(props: FieldProps): JSX.Element | null {
  const union = bare(props.schema).schema;
  const variants = variantsOf(union);
  const row = valueOf(props);
  if (!variants || !isRow(row)) return null;
  const choose = (variant: string): void =>
    writeNew(props, (place) => blankVariant(union, variant, place, keepable(row)));
  return (
    <Chooser
      label={word(variants.tag)}
      value={String(row[variants.tag])}
      options={optionsOf(variants)}
      onChoose={choose}
    />
  );
}

const optionsOf = ({ tag, options }: Variants): [string, string][] =>
  [...options.keys()].map((each) => [each, word(`${tag}.${each}`)]);

/** One verb's `name` is a sound, and another's is an ending. */
const keepable = (row: Record<string, unknown>): Record<string, unknown> => ({ ...row, name: undefined });

function List(props: FieldProps): JSX.Element {
  const { form, schema, path, label } = props;
  const { schema: inner, isRequired } = bare(schema);
  const { element } = definitionOf(inner) as { element: Schema };
  const value = valueOf(props);
  const list = isList(value) ? value : [];
  const variants = variantsOf(bare(element).schema);
  const next = { form, path: [...path, list.length] };
  const remove = (index: number): void =>
    write({ form, path: list.length === 1 && !isRequired ? path : [...path, index] }, undefined);
  const lift = (index: number): void => write(props, list.with(index - 1, list[index]).with(index, list[index - 1]));
  return (
    <div class={list.length > 0 ? 'group' : 'group empty'} role="group" aria-label={label}>
      <header>
        <span>{label}</span>
        {variants ? (
          <Chooser
            label={phrase('form.add', { name: label })}
            value=""
            options={[['', phrase('form.addOne')], ...optionsOf(variants)]}
            onChoose={(variant) => writeNew(next, (place) => blankVariant(bare(element).schema, variant, place))}
          />
        ) : (
          <Button
            label={phrase('form.add', { name: label })}
            icon="add"
            isBare
            onClick={() => writeNew(next, (place) => blankOf(element, place))}
          />
        )}
      </header>
      {list.map((_, index) => {
        const entry = { form, schema: element, path: [...path, index], label: `${label} ${index + 1}` };
        const isOneLine = isSimple(bare(element).schema);
        return (
          <div key={index} class={isOneLine ? 'member' : 'member card'}>
            <div class="value">
              {isOneLine ? <Control {...entry} /> : variants ? <VariantChooser {...entry} /> : <span>{index + 1}</span>}
              {index > 0 && <Button label={phrase('form.earlier')} icon="up" isBare onClick={() => lift(index)} />}
              <Button
                label={phrase('form.clear', { name: entry.label })}
                icon="close"
                isBare
                onClick={() => remove(index)}
              />
            </div>
            {!isOneLine && <Fields {...entry} />}
          </div>
        );
      })}
    </div>
  );
}

/** Rows by name, each shut until it is wanted. */
function Table(props: FieldProps): JSX.Element {
  const { form, schema, path, label } = props;
  const [open, setOpen] = useState<string>();
  const { valueType } = definitionOf(bare(schema).schema) as { valueType: Schema };
  const names = Object.keys(valueOf(props) ?? {});
  const add = (name: string): void => {
    if (!names.includes(name)) writeNew({ form, path: [...path, name] }, (place) => blankOf(valueType, place));
    setOpen(name);
  };
  return (
    <>
      {names.map((name) => {
        const row = { form, schema: valueType, path: [...path, name], label: name };
        return (
          <div key={name} class="member">
            <div class="value">
              <button
                type="button"
                class="more"
                aria-expanded={open === name}
                onClick={() => setOpen(open === name ? undefined : name)}
              >
                {name}
              </button>
              <Button
                label={phrase('form.clear', { name })}
                icon="close"
                isBare
                onClick={() => write(row, undefined)}
              />
            </div>
            {open === name && (
              <div class="card">{isSimple(bare(valueType).schema) ? <Control {...row} /> : <Compound {...row} />}</div>
            )}
          </div>
        );
      })}
      <Entry label={phrase('form.add', { name: label })} value="" placeholder={phrase('form.newRow')} onEnter={add} />
    </>
  );
}
