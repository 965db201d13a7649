// The manual's page of props, made from the props themselves.
import { format, resolveConfig } from 'prettier';
import type { ListedProp, Origin, PropGroup } from '../library/catalogue';
import { PROP_GROUPS } from '../library/props';
import { THINGS } from '../library/things';
import type { Patch } from '../src/kit/patch';
import { boundsOf, built, optionsOf } from './measureProps';

export const PROPS_PAGE = 'docs/maker/props.md';

const ORIGINS: Record<Origin, string> = {
  floor: 'It stands on y = 0',
  ground: 'It stands on y = 0 and goes up to 0.4 below, so that uneven ground shows no gap',
  wall: 'Its back is on z = 0, and the origin is at its middle',
  ceiling: 'It hangs from y = 0',
  'top edge': 'It goes down and out toward +Z from the middle of its top edge',
};

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const code = (name: string): string => `\`${name}\``;
const sizeOf = (patches: Patch[]): string =>
  boundsOf(patches)
    .size.map((metres) => Number(metres.toFixed(metres < 1 ? 2 : 1)))
    .join(' × ');

function whatStops(patches: Patch[]): string {
  const solids = patches.filter(({ solid }) => solid);
  if (solids.length === 0) return 'nothing';
  return solids.every(({ shootThrough }) => shootThrough) ? 'bodies' : 'all';
}

function rowOf([name, { build, origin, about }]: [string, ListedProp]): string[] {
  const patches = built((builder) => build(builder, {}));
  const choices = [build.variants ?? [], optionsOf(build)].map((names) => names.map(code).join(', '));
  return [code(name), origin, sizeOf(patches), whatStops(patches), ...choices, about];
}

const sectionOf = ({ title, note = '', props }: PropGroup): string => `## ${title}

${note}

${table(['Prop', 'Origin', 'Size', 'Stops', 'Variants', 'Options', 'Notes'], Object.entries(props).map(rowOf))}`;

const thingRows = (): string[][] =>
  Object.keys(THINGS)
    .sort()
    .map((name) => [code(name), sizeOf(built(THINGS[name].build)), THINGS[name].about]);

const page = (): string => `<!-- Written by "npm run props" from library/props and library/things. Edit those. -->

# Props

A level places a prop by naming it among its \`pieces\`. [The kit](kit.md) describes the rest of a piece.

\`\`\`json
{ "prop": "table", "position": [3, 0, 2], "facing": 90, "variant": "laid", "colour": "#3c5a48" }
\`\`\`

- Every prop has its front to +Z. What is random in it is seeded by its position.
- **Size** is X × Y × Z in metres, for the first variant, which is the default.
- **Stops** is \`all\` if any part of that variant stops bodies, bullets and sight, and \`bodies\` if bullets and sight pass.
- The **options** \`length\`, \`height\` and \`depth\` are metres along X, Y and Z unless a note says otherwise. A prop ignores
  options that it does not list.
- A \`lit\` fitting or a fire glows, but gives little light. Put a lamp in the level's \`lighting\` where its note puts the flame.

${table(['Origin', 'Means'], Object.entries(ORIGINS))}

${PROP_GROUPS.map(sectionOf).join('\n\n')}

## Movable things

A level's object or a game's item names one as its \`model\`. The origin is on the base, and the front is to +Z.

${table(['Model', 'Size', 'Notes'], thingRows())}
`;

export const propsPage = async (): Promise<string> =>
  format(page(), { ...(await resolveConfig(PROPS_PAGE)), filepath: PROPS_PAGE });
