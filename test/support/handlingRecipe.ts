import { readFileSync } from 'node:fs';

/** The items and the objects of the manual's recipe. */
export const [ITEMS, OBJECTS] = [...readFileSync('docs/maker/items.md', 'utf8').matchAll(/```json\n([^]*?)```/g)].map(
  ([, json]) => JSON.parse(json),
);

export const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0 9 9H0Z"/></svg>';

/** A whole game round the recipe, with a drawing on its note. */
export function recipeFiles(drawing = DRAWING) {
  const pictures = [{ file: 'art/vent.svg', description: 'A <b>screw</b>' }];
  const note = { ...ITEMS.note, paper: { ...ITEMS.note.paper, pictures } };
  const game = { version: 1, title: 'Vent', start: { level: 'a' }, weapons: {}, enemies: {} };
  return {
    'game.json': { ...game, items: { ...ITEMS, note }, endings: { out: { title: 'Out' } } },
    'levels/a.level.json': {
      version: 1,
      grid: { rooms: [{ from: [-1, -2], to: [1, 2] }] },
      spawns: { default: { position: [0, 0, 0] } },
      objects: OBJECTS,
      triggers: [{ id: 'out', if: { set: ['vent-open'] }, actions: [{ do: 'ending', name: 'out' }] }],
    },
    ...(drawing && { 'art/vent.svg': drawing }),
  };
}
