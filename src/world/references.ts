// A schema checks one file's shape. These check that the names in it lead somewhere.
import { InputError } from '../formats/InputError';
import type { Game } from './schema/game';
import type { LevelPlan } from './schema/level';

function mustBeIn(file: string, path: string, name: string | undefined, table: object, what: string): void {
  if (name === undefined || Object.hasOwn(table, name)) return;
  throw new InputError(file, `${path}: game.json has no ${what} "${name}"; it has ${Object.keys(table).join(', ')}`);
}

export function checkGameReferences(file: string, { start, items, weapons, enemies, cast }: Game): void {
  for (const kind of Object.keys(cast.enemies)) mustBeIn(file, `cast.enemies.${kind}`, kind, enemies, 'enemy');
  start.items.forEach(({ item }, index) => mustBeIn(file, `start.items[${index}].item`, item, items, 'item'));
  for (const [name, { ammunition }] of Object.entries(weapons)) {
    mustBeIn(file, `weapons.${name}`, name, items, 'item');
    mustBeIn(file, `weapons.${name}.ammunition`, ammunition, items, 'item');
  }
}

export function checkLevelReferences(file: string, plan: LevelPlan, { items, enemies }: Game): void {
  plan.enemies.forEach(({ kind }, index) => mustBeIn(file, `enemies[${index}].kind`, kind, enemies, 'enemy'));
  plan.objects.forEach((object, index) => {
    const mustBeItem = (key: string, item?: string): void =>
      mustBeIn(file, `objects[${index}].${key}`, item, items, 'item');
    if (object.type === 'pickup') mustBeItem('item', object.item);
    if (object.type === 'crate') mustBeItem('holds.item', object.holds?.item);
    if (object.type === 'door' || object.type === 'teleporter') mustBeItem('key', object.key);
  });
  for (const list of ['enemies', 'objects', 'cameras'] as const) {
    const seen = new Set<string>();
    plan[list].forEach(({ id }, index) => {
      if (seen.has(id)) throw new InputError(file, `${list}[${index}].id: "${id}" is used twice`);
      seen.add(id);
    });
  }
}
