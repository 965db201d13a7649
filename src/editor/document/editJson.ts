// Edits JSON as text, so that comments, order, spacing and all that an edit does not touch stay as they were.
// jsonc-parser's own `modify` drops the comments beside what it removes.
import { createScanner, parseTree, type Node } from 'jsonc-parser';
import { entriesOf, isList, isRow, type Path } from './json';
import { layoutOf, printInline, printJson } from './printJson';

/** Sets the value at a path, and makes whatever leads to it. `undefined` removes it. An index past a list's end adds. */
export function setIn(text: string, path: Path, value: unknown): string {
  const { node, depth } = descend(text, path);
  if (depth === path.length) return value === undefined ? remove(text, node) : replace(text, node, path, value);
  if (value === undefined) return text;
  const key = path[depth];
  const canHold = node.type === (typeof key === 'number' ? 'array' : 'object');
  if (!canHold) return overwrite(text, node, nested(path.slice(depth), value));
  return insert(text, node, key, nested(path.slice(depth + 1), value));
}

export function renameKey(text: string, path: Path, key: string): string {
  const { node, depth } = descend(text, path);
  const name = depth === path.length && node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
  return name ? splice(text, name.offset, endOf(name), JSON.stringify(key)) : text;
}

const nested = (path: Path, value: unknown): unknown =>
  path.reduceRight((inner, key) => (typeof key === 'number' ? [inner] : { [key]: inner }), value);

const endOf = ({ offset, length }: Node): number => offset + length;
const keyOf = (property: Node): string => String(property.children?.[0].value);
const splice = (text: string, start: number, end: number, put = ''): string =>
  text.slice(0, start) + put + text.slice(end);

/** The deepest node along a path. Of two keys with one name the last counts, as it does when the file is read. */
function descend(text: string, path: Path): { node: Node; depth: number } {
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (!root) throw new Error('There is no JSON to edit.');
  let node: Node = root;
  for (const [depth, key] of path.entries()) {
    const children: Node[] = node.children ?? [];
    const child: Node | undefined =
      node.type === 'object'
        ? children.findLast((property) => keyOf(property) === key)?.children?.[1]
        : children[key as number];
    if (!child) return { node, depth };
    node = child;
  }
  return { node, depth: path.length };
}

/** Changes only the leaves that differ, wherever the old value and the new have the same shape. */
function replace(text: string, node: Node, path: Path, value: unknown): string {
  const children = node.children ?? [];
  if (node.type === 'object' && isRow(value)) {
    const gone = children.map(keyOf).filter((key) => !Object.hasOwn(value, key) || value[key] === undefined);
    const changes = [...entriesOf(value), ...gone.map((key) => [key, undefined] as const)];
    return changes.reduce((edited, [key, each]) => setIn(edited, [...path, key], each), text);
  }
  if (node.type === 'array' && isList(value)) {
    const kept = value.reduce<string>((edited, each, index) => setIn(edited, [...path, index], each), text);
    return children.slice(value.length).reduce((edited) => setIn(edited, [...path, value.length], undefined), kept);
  }
  return node.value === value ? text : overwrite(text, node, value);
}

const overwrite = (text: string, node: Node, value: unknown): string =>
  splice(text, node.offset, endOf(node), printJson(value, indentAt(text, node.offset), layoutOf(text)));

function insert(text: string, holder: Node, key: string | number, value: unknown): string {
  const label = typeof key === 'number' ? '' : `${JSON.stringify(key)}: `;
  const last = holder.children?.at(-1);
  if (!last) {
    const isBlank = text.slice(holder.offset + 1, endOf(holder) - 1).trim() === '';
    if (isBlank) return overwrite(text, holder, nested([key], value));
    return splice(text, holder.offset + 1, holder.offset + 1, ` ${label}${printInline(value)}`);
  }
  const indent = indentAt(text, last.offset);
  const comma = commaAfter(text, endOf(last));
  const lineEnd = lineEndAfter(text, comma === undefined ? endOf(last) : comma + 1);
  if (lineEnd === undefined || lineStartAt(text, last.offset) <= holder.offset) {
    return splice(text, endOf(last), endOf(last), `, ${label}${printInline(value)}`);
  }
  const layout = layoutOf(text);
  const line = layout.lineEnd + indent + label + printJson(value, indent, layout);
  if (comma !== undefined) return splice(text, lineEnd, lineEnd, `${line},`);
  return splice(splice(text, lineEnd, lineEnd, line), endOf(last), endOf(last), ',');
}

/** Comments beside what is removed are kept: they may be about its neighbours. */
function remove(text: string, node: Node): string {
  const member = node.parent?.type === 'property' ? node.parent : node;
  const siblings = member.parent?.children ?? [];
  const before = siblings[siblings.indexOf(member) - 1] as Node | undefined;
  const own = commaAfter(text, endOf(member));
  const spare = own === undefined && before ? commaAfter(text, endOf(before)) : undefined;
  const cut = cutOut(own === undefined ? text : splice(text, own, own + 1), member.offset, endOf(member));
  return spare === undefined ? cut : splice(cut, spare, spare + 1);
}

/** Takes a line that is left blank with it, or else the spaces on one side. */
function cutOut(text: string, start: number, end: number): string {
  const lineStart = lineStartAt(text, start);
  const lead = text.slice(lineStart, start);
  const [trail, lineEnd] = /^[ \t]*(\r\n|\r|\n)?/.exec(text.slice(end)) ?? [''];
  if (lead.trim() === '') return splice(text, lineEnd ? lineStart : start, end + trail.length);
  const spaces = lead.length - lead.trimEnd().length;
  return spaces > 0 ? splice(text, start - spaces, end) : splice(text, start, lineEnd ? end : end + trail.length);
}

const lineStartAt = (text: string, offset: number): number =>
  offset === 0 ? 0 : Math.max(text.lastIndexOf('\n', offset - 1), text.lastIndexOf('\r', offset - 1)) + 1;

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStartAt(text, offset), offset))?.[0] ?? '';

/** Where the comma is, if one comes next. */
function commaAfter(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** Where the line ends, if only spaces and comments are left on it. */
function lineEndAfter(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, false);
  scanner.setPosition(offset);
  for (;;) {
    scanner.scan();
    const first = text.charAt(scanner.getTokenOffset());
    if (first === '\r' || first === '\n') return scanner.getTokenOffset();
    if (!/[\s/]/.test(first)) return undefined;
  }
}
