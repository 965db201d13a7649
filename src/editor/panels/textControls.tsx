// The controls for words and names.
import type { JSX } from 'preact';
import type { NameKind } from '../../schema/names';
import { say } from '../../text';
import { chooseTool } from '../commands';
import { NEW_ITEMS, newEnding, type RowFactory } from '../model/blanks';
import { namesFor } from '../model/names';
import { bare } from '../model/schemas';
import type { Session } from '../Session';
import { phrase } from '../text';
import { scopeOf, valueOf, write, writeNew, type FieldProps } from './Form';
import { Chooser, Entry } from './widgets';

/** What a list of names offers to make. */
const ROW_FACTORIES: Partial<Record<NameKind, ReadonlyMap<string, RowFactory>>> = {
  item: NEW_ITEMS,
  ending: new Map([['.ending', { label: 'form.newEnding', make: newEnding }]]),
};

export function ListControl({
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

export function NameControl({ kind, ...props }: FieldProps & { kind: NameKind }): JSX.Element {
  const { form, path } = props;
  const scope = scopeOf(props);
  if (kind === 'text') return <TextControl {...props} isProse />;
  if (kind === 'flag' || kind === 'counter') return <TextControl {...props} suggestions={namesFor(kind, scope)} />;
  const factories = ROW_FACTORIES[kind] ?? new Map<string, RowFactory>();
  const game = scope.project.game.plan;
  const labelOf = (name: string): string =>
    kind === 'item' && game ? `${say(game.items[name].name)} (${name})` : name;
  const choose = (value: string): void => {
    const factory = factories.get(value);
    if (factory) {
      writeNew(props, ({ gameFile }) => factory.make(gameFile));
      return kind === 'item' && scope.key === 'key' ? offerToPlaceKey(form.session) : undefined;
    }
    form.change((file) => {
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
      options={[...options, ...[...factories].map(([value, { label }]): [string, string] => [value, phrase(label)])]}
      onChoose={choose}
    />
  );
}

/** A lock's new key lies nowhere yet, so the pickup tool is made ready with it. */
function offerToPlaceKey(session: Session): void {
  const newest = Object.keys(session.project.game.plan?.items ?? {}).at(-1);
  if (newest === undefined || session.message?.isFault) return;
  session.choose('pickup', newest);
  chooseTool(session, 'pickup');
  session.say(phrase('hint.placeKey'));
}

/** Words that are a key in the game's text files are shown under it. */
export function TextControl({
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
