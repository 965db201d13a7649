// The editor's state is held in signals, so whatever has read a piece of it follows when it changes.
// Only the core library is used: its binding for Preact would stop the game's stateful menus from being redrawn.
import { effect, signal, untracked, type Signal } from '@preact/signals-core';

/** Keeps an `accessor` field in a signal. Its value must be replaced, never changed in place. */
export function tracked<This extends object, Value>(
  _: ClassAccessorDecoratorTarget<This, Value>,
  { name }: ClassAccessorDecoratorContext<This, Value>,
): ClassAccessorDecoratorResult<This, Value> {
  const signals = new WeakMap<This, Signal<Value>>();
  const signalOf = (owner: This): Signal<Value> => signals.get(owner) as Signal<Value>;
  return {
    init(value) {
      signals.set(this, signal(value, { name: String(name) }));
      return value;
    },
    get() {
      return signalOf(this).value;
    },
    set(value) {
      signalOf(this).value = value;
    },
  };
}

/** Calls `react` now, and whenever something that `read` reads has changed. Gives the way to stop. */
export function whenChanged<Value>(read: () => Value, react: (value: Value) => void): () => void {
  return effect(() => {
    const value = read();
    untracked(() => react(value));
  });
}

/** Calls `draw`, and then `onStale`, once, when something that it read has changed. Gives the way to stop. */
export function untilStale(draw: () => void, onStale: () => void): () => void {
  let isDrawn = false;
  return effect(() => {
    if (isDrawn) return untracked(onStale);
    isDrawn = true;
    draw();
  });
}

export const withEntry = <Key, Value>(map: ReadonlyMap<Key, Value>, key: Key, value: Value): ReadonlyMap<Key, Value> =>
  new Map(map).set(key, value);

export const withoutEntry = <Key, Value>(map: ReadonlyMap<Key, Value>, key: Key): ReadonlyMap<Key, Value> =>
  map.has(key) ? new Map([...map].filter(([each]) => each !== key)) : map;
