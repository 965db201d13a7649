import { Builder } from '../src/kit/Builder';
import type { Patch } from '../src/kit/patch';
import type { Prop, PropOptions } from '../src/kit/prop';

const OPTIONS = ['length', 'height', 'depth', 'colour', 'text'] as const;

export function built(build: (builder: Builder) => void, seed = 1): Patch[] {
  const builder = new Builder(seed);
  build(builder);
  return builder.patches;
}

export function boundsOf(patches: Patch[]): { low: number[]; high: number[]; size: number[] } {
  const points = patches.flatMap((patch) => patch.points);
  const along = [0, 1, 2].map((axis) => points.map((point) => point[axis]));
  const low = along.map((metres) => Math.min(...metres));
  const high = along.map((metres) => Math.max(...metres));
  return { low, high, size: high.map((metres, axis) => metres - low[axis]) };
}

/** Those that any of its variants reads. */
export function optionsOf(prop: Prop): string[] {
  const read = new Set<PropertyKey>();
  const watcher: ProxyHandler<PropOptions> = {
    get(options, key: keyof PropOptions) {
      read.add(key);
      return options[key];
    },
  };
  for (const variant of prop.variants ?? [undefined])
    built((builder) => prop(builder, new Proxy({ variant }, watcher)));
  return OPTIONS.filter((key) => read.has(key));
}
