// What a face is, by its texture's name and the entity that it belongs to.
import { clamp } from '../../math/scalar';
import type { Entity } from './entities';

export interface BspSurface {
  /** `sky` is drawn in its texture's mean colour. */
  look: 'plain' | 'cutOut' | 'liquid' | 'additive' | 'sky' | 'unseen';
  opacity: number;
  solid: boolean;
  shootThrough: boolean;
}

const ABSENT = /^(trigger|aaatrigger|hint|hintskip|origin|\*\w+skip)$/;
const UNSEEN = /^(clip|skip|null|bevel)$/;
const LIQUID = /^[*!]/;
const OPAQUE_LIQUID = /^.(lava|tele)/;
const WATER_OPACITY = 0.6;

/** Half-Life's `rendermode`. */
const RENDER = { normal: 0, masked: 4, additive: 5 };

const isSolid = ({ index, kind }: Entity): boolean =>
  index === 0 || (/^(func|momentary)_/.test(kind) && !/^func_(illusionary|water|detail_illusionary)/.test(kind));

/** Triggers, ladders and the like have faces, which only mark out a space. */
export const isOnlyASpace = ({ kind }: Entity): boolean =>
  /^(trigger_|func_(ladder|buyzone|bomb_target|hostage_rescue|friction|monsterclip|mortar_field))/.test(kind);

/** Nothing, for a face that is neither drawn nor solid. */
export function surfaceOf(texture: string, entity: Entity): BspSurface | undefined {
  if (ABSENT.test(texture)) return undefined;
  const mode = entity.number('rendermode');
  const amount = mode === RENDER.normal ? 1 : clamp(entity.number('renderamt') / 0xff, 0, 1);
  const opacity = mode === RENDER.masked ? Math.ceil(amount) : amount;
  const surface = { opacity, solid: isSolid(entity), shootThrough: false };
  if (LIQUID.test(texture)) {
    const isClear = opacity === 1 && !OPAQUE_LIQUID.test(texture);
    return { ...surface, look: 'liquid', solid: false, opacity: isClear ? WATER_OPACITY : opacity };
  }
  if (UNSEEN.test(texture) || opacity === 0) {
    return surface.solid ? { ...surface, look: 'unseen', opacity: 0, shootThrough: true } : undefined;
  }
  if (texture.startsWith('sky')) return { ...surface, look: 'sky' };
  if (texture.startsWith('{')) return { ...surface, look: 'cutOut', shootThrough: surface.solid };
  return { ...surface, look: mode === RENDER.additive ? 'additive' : 'plain' };
}
