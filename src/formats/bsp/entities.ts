import type { Vec3 } from '../../math/vector';
import { LARGEST_NUMBER } from '../importing/limits';
import type { BspFile } from './BspFile';

const MOST_ENTITIES = 32_768;

/** A block of keys and values. A number that is absent or garbled is 0, as it is in the games. */
export class Entity {
  readonly values = new Map<string, string>();

  constructor(readonly index: number) {}

  get kind(): string {
    return this.text('classname').toLowerCase();
  }

  get origin(): Vec3 {
    return this.vector('origin');
  }

  /** Degrees anticlockwise from the map's +X. */
  get yaw(): number {
    return this.values.has('angles') ? this.vector('angles')[1] : this.number('angle');
  }

  /** Which of the map's models it is made of, if any. */
  get model(): number | undefined {
    if (this.index === 0) return 0;
    return /^\*\d+$/.test(this.text('model')) ? Number(this.text('model').slice(1)) : undefined;
  }

  text(key: string): string {
    return this.values.get(key) ?? '';
  }

  number(key: string): number {
    return this.vector(key)[0];
  }

  vector(key: string): Vec3 {
    const numbers = this.text(key).trim().split(/\s+/, 3).map(Number);
    return [0, 1, 2].map((axis) => (Math.abs(numbers[axis]) <= LARGEST_NUMBER ? numbers[axis] : 0)) as Vec3;
  }
}

/** The first is the world's. */
export function readEntities(file: BspFile): Entity[] {
  const refuse = file.refuseAt(file.lump('entities').start);
  const entities: Entity[] = [];
  let key: string | undefined;
  for (const [token] of new TextDecoder().decode(file.lumpBytes('entities')).matchAll(/"[^"]*"|\/\/.*|\{/g)) {
    if (token === '{') {
      if (entities.length === MOST_ENTITIES) refuse(`it has over ${MOST_ENTITIES} entities, the limit`);
      entities.push(new Entity(entities.length));
      key = undefined;
    } else if (token.startsWith('"') && key === undefined) key = token.slice(1, -1).toLowerCase();
    else if (token.startsWith('"') && key !== undefined) {
      entities.at(-1)?.values.set(key, token.slice(1, -1));
      key = undefined;
    }
  }
  return entities.length > 0 ? entities : refuse('it has no entities, not even the world');
}
