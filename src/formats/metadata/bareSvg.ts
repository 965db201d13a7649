// A drawing with its shapes and nothing else: no script, link, comment, title or editor's record.
// It is written afresh from the parts that are known to be safe, so nothing that was not understood gets through.
import { InputError } from '../InputError';
import { strictText } from '../text';

const MOST_BYTES = 4_000_000;

const DRAWN = new RegExp(
  '^(svg|g|defs|symbol|use|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|' +
    'clipPath|mask|marker|pattern|linearGradient|radialGradient|stop|filter|fe(?!Image)[A-Z][A-Za-z]+)$',
);
/** What is inside one of these is drawn, so each becomes a plain group. */
const WRAPPERS = ['a', 'switch'];
const WORDED = ['style', 'text', 'tspan', 'textPath'];
const KEPT_ATTRIBUTE = /^(?!on|data-|aria-|xmlns$)[a-z][a-z\d-]*$|^xml:space$/i;

const TOKEN =
  /<!--[^]*?-->|<\?[^]*?\?>|<!DOCTYPE[^>[]*(?:\[[^]*?\]\s*)?>|<!\[CDATA\[(?<raw>[^]*?)\]\]>|<\/(?<closes>[\w:.-]+)\s*>|<(?<opens>[\w:.-]+)(?<attributes>(?:\s+[\w:.-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*)\s*(?<empty>\/)?>|(?<words>[^<]+)/gy;
const ATTRIBUTE = /([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

type Token = Partial<Record<'raw' | 'closes' | 'opens' | 'attributes' | 'empty' | 'words', string>>;

export function bareSvg(file: string, bytes: Uint8Array): string {
  if (bytes.length > MOST_BYTES)
    throw new InputError(file, `it is over the limit of ${MOST_BYTES / 1e6} MB for an SVG`);
  const source = strictText({ name: file, bytes });
  const broken = new InputError(file, 'it is not a well-formed SVG drawing');
  /** The elements that are open, each with the name under which it is kept, if it is. */
  const open: { name: string; kept: string | undefined }[] = [];
  let bare = '';
  for (const { groups } of source.matchAll(TOKEN)) {
    const { raw, closes, opens, attributes = '', empty, words } = groups as Token;
    const parent = open.at(-1);
    if (opens !== undefined) {
      if (!parent && opens !== 'svg') throw broken;
      const kept = parent && parent.kept === undefined ? undefined : keptNameOf(file, opens);
      const space = parent ? '' : ' xmlns="http://www.w3.org/2000/svg"';
      if (kept) bare += `<${kept}${space}${bareAttributes(attributes)}>`;
      open.push({ name: opens, kept });
    } else if (WORDED.includes(parent?.kept ?? '')) bare += words ?? raw?.replace(/[&<>]/g, escaped) ?? '';
    if (closes === undefined && empty === undefined) continue;
    const closed = open.pop();
    if (!closed || closed.name !== (closes ?? opens)) throw broken;
    if (closed.kept) bare += `</${closed.kept}>`;
    if (open.length === 0) return bare;
  }
  throw broken;
}

function keptNameOf(file: string, name: string): string | undefined {
  if (name === 'image') throw new InputError(file, 'it has another picture inside it; save the whole as a PNG');
  return WRAPPERS.includes(name) ? 'g' : DRAWN.test(name) ? name : undefined;
}

function bareAttributes(written: string): string {
  const kept = new Map<string, string>();
  for (const [, key, doubled, single] of written.matchAll(ATTRIBUTE)) {
    const [name, value] = [key === 'xlink:href' ? 'href' : key, (doubled as string | undefined) ?? single];
    if (name === 'href' ? value.startsWith('#') : KEPT_ATTRIBUTE.test(name)) kept.set(name, value);
  }
  return [...kept].map(([name, value]) => ` ${name}="${value.replace(/"/g, escaped)}"`).join('');
}

const escaped = (letter: string): string => `&#${letter.charCodeAt(0)};`;
