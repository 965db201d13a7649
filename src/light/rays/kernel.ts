// The inner loop of a bake: one ray against four boxes, or four triangles, at a time. JavaScript has no vector
// arithmetic, so this is WebAssembly text, assembled when first needed. Its rounding is the same on every machine.
import assemble from 'watr/compile';
import { IS_LEAF, LEAF, MEMORY, NODE, VECTOR } from './layout';

/** The nearest triangle between `near` and `far`, or any if `anyWillDo`, or -1. The rest is left in `MEMORY`. */
export type Trace = (
  x: number,
  y: number,
  z: number,
  towardX: number,
  towardY: number,
  towardZ: number,
  near: number,
  far: number,
  anyWillDo: number,
) => number;

/** Triangles overlap by this share, so that no ray slips between two. */
const OVERLAP = 2e-5;
/** An entry of the stack is a child and the distance at which the ray enters it. */
const ENTRY = 8;

/** Three expressions, each of which gives a vector of four lanes. */
type Triple = string[];

const AXES = ['X', 'Y', 'Z'];
const get = (name: string): string => `(local.get $${name})`;
const set = (name: string, value: string): string => `(local.set $${name} ${value})`;
const lanes =
  (operation: string) =>
  (...operands: string[]): string =>
    operands.reduce((left, right) => `(${operation} ${left} ${right})`);
const [plus, minus, times] = [lanes('f32x4.add'), lanes('f32x4.sub'), lanes('f32x4.mul')];
// These keep their first operand when the second is not a number, as it is for a ray along a box's face.
const [least, greatest] = [lanes('f32x4.pmin'), lanes('f32x4.pmax')];
const [atMost, below, all] = [lanes('f32x4.le'), lanes('f32x4.lt'), lanes('v128.and')];
const splat = (value: string): string => `(f32x4.splat ${value})`;
const constant = (value: number): string => `(v128.const f32x4 ${value} ${value} ${value} ${value})`;
const load = (offset: number, address = get('child')): string =>
  `(v128.load offset=${MEMORY.tree + offset} ${address})`;

const triple = (name: string): Triple => AXES.map((axis) => get(name + axis));
const setTriple = (name: string, value: Triple): string => AXES.map((axis, i) => set(name + axis, value[i])).join(' ');
const loadTriple = (offset: number): Triple => AXES.map((_, i) => load(offset + i * VECTOR));
const dot = (a: Triple, b: Triple): string => plus(...a.map((part, i) => times(part, b[i])));
const cross = (a: Triple, b: Triple): Triple =>
  a.map((_, i) => minus(times(a[(i + 1) % 3], b[(i + 2) % 3]), times(a[(i + 2) % 3], b[(i + 1) % 3])));
const locals = (type: string, names: string[]): string => names.map((name) => `(local $${name} ${type})`).join(' ');
const withAxes = (...names: string[]): string[] => names.flatMap((name) => AXES.map((axis) => name + axis));

/** Lanes are read one by one through memory. */
const spill = (slot: number, value: string): string =>
  `(v128.store (i32.const ${MEMORY.scratch + slot * VECTOR}) ${value})`;
const spilled = (slot: number): string => `(f32.load offset=${MEMORY.scratch + slot * VECTOR} ${get('lane')})`;
const takeLane = `
  ${set('lane', `(i32.shl (i32.ctz ${get('met')}) (i32.const 2))`)}
  ${set('met', `(i32.and ${get('met')} (i32.sub ${get('met')} (i32.const 1)))`)}`;
const ofLane = (offset: number): string =>
  `(i32.load offset=${MEMORY.tree + offset} (i32.add ${get('child')} ${get('lane')}))`;

/** For each axis, the ray's constants, and which of a box's two planes it enters and leaves by. */
const setUpRay = AXES.map((axis, i) => {
  const [low, high] = [NODE.low, NODE.high].map((side) => `(i32.const ${side + i * VECTOR})`);
  const isBackward = `(i32.lt_s (i32.reinterpret_f32 ${get(`toward${axis}`)}) (i32.const 0))`;
  return `
    ${set(`origin${axis}`, splat(get(`from${axis}`)))}
    ${set(`direction${axis}`, splat(get(`toward${axis}`)))}
    ${set(`inverse${axis}`, `(f32x4.div ${constant(1)} ${get(`direction${axis}`)})`)}
    ${set(`entry${axis}`, `(select ${high} ${low} ${isBackward})`)}
    ${set(`exit${axis}`, `(select ${low} ${high} ${isBackward})`)}`;
}).join('');

const distancesTo = (planes: string): Triple =>
  AXES.map((axis) => {
    const plane = load(0, `(i32.add ${get('child')} ${get(planes + axis)})`);
    return times(minus(plane, get(`origin${axis}`)), get(`inverse${axis}`));
  });

/** Goes straight into a lone child. Several are sorted on to the stack, the nearest on top. */
const visitNode = `
  ${set('distances', greatest(splat(get('near')), ...distancesTo('entry')))}
  ${set('met', `(i32x4.bitmask ${atMost(get('distances'), least(splat(get('far')), ...distancesTo('exit')))})`)}
  (br_if $visited (i32.eqz ${get('met')}))
  (if (i32.eq (i32.popcnt ${get('met')}) (i32.const 1))
    (then ${takeLane} ${set('child', ofLane(NODE.children))} (br $visit)))
  ${spill(0, get('distances'))}
  ${set('bottom', get('top'))}
  (loop $push
    ${takeLane}
    ${set('slot', get('top'))}
    (block $sorted
      (br_if $sorted ${get('anyWillDo')})
      (loop $sink
        (br_if $sorted (i32.eq ${get('slot')} ${get('bottom')}))
        (br_if $sorted (f32.ge (f32.load offset=${MEMORY.stack - ENTRY + 4} ${get('slot')}) ${spilled(0)}))
        (i64.store offset=${MEMORY.stack} ${get('slot')} (i64.load offset=${MEMORY.stack - ENTRY} ${get('slot')}))
        ${set('slot', `(i32.sub ${get('slot')} (i32.const ${ENTRY}))`)}
        (br $sink)))
    (i32.store offset=${MEMORY.stack} ${get('slot')} ${ofLane(NODE.children)})
    (f32.store offset=${MEMORY.stack + 4} ${get('slot')} ${spilled(0)})
    ${set('top', `(i32.add ${get('top')} (i32.const ${ENTRY}))`)}
    (br_if $push ${get('met')}))`;

/** Möller and Trumbore's test. `facing` is negative on a triangle's back. */
const visitLeaf = `
  ${set('child', `(i32.sub ${get('child')} (i32.const ${IS_LEAF}))`)}
  ${setTriple(
    'offset',
    loadTriple(LEAF.corner).map((corner, i) => minus(triple('origin')[i], corner)),
  )}
  ${setTriple('p', cross(triple('direction'), loadTriple(LEAF.edgeV)))}
  ${setTriple('q', cross(triple('offset'), loadTriple(LEAF.edgeU)))}
  ${set('facing', `(f32x4.div ${constant(1)} ${dot(loadTriple(LEAF.edgeU), triple('p'))})`)}
  ${set('u', times(dot(triple('offset'), triple('p')), get('facing')))}
  ${set('v', times(dot(triple('direction'), triple('q')), get('facing')))}
  ${set('distances', times(dot(loadTriple(LEAF.edgeV), triple('q')), get('facing')))}
  ${set(
    'met',
    `(i32x4.bitmask ${all(
      atMost(constant(-OVERLAP), get('u')),
      atMost(constant(-OVERLAP), get('v')),
      atMost(plus(get('u'), get('v')), constant(1 + OVERLAP)),
      below(splat(get('near')), get('distances')),
      below(get('distances'), splat(get('far'))),
    )})`,
  )}
  (br_if $visited (i32.eqz ${get('met')}))
  ${spill(0, plus(get('distances'), all(load(LEAF.backHandicap), below(get('facing'), constant(0)))))}
  ${spill(1, get('u'))} ${spill(2, get('v'))} ${spill(3, get('facing'))}
  (loop $compare
    ${takeLane}
    (if (f32.lt ${spilled(0)} ${get('far')})
      (then
        ${set('far', spilled(0))}
        ${set('triangle', ofLane(LEAF.triangles))}
        ${[MEMORY.distance, MEMORY.u, MEMORY.v, MEMORY.facing].map((at, slot) => `(f32.store (i32.const ${at}) ${spilled(slot)})`).join(' ')}
        (br_if $done ${get('anyWillDo')})))
    (br_if $compare ${get('met')}))`;

const SOURCE = `
(module
  (import "scene" "memory" (memory 1))
  (func (export "trace")
    ${[...withAxes('from', 'toward'), 'near', 'far'].map((name) => `(param $${name} f32)`).join(' ')}
    (param $anyWillDo i32)
    (result i32)
    ${locals('v128', [...withAxes('origin', 'direction', 'inverse', 'offset', 'p', 'q'), 'distances', 'u', 'v', 'facing'])}
    ${locals('i32', [...withAxes('entry', 'exit'), 'child', 'met', 'lane', 'top', 'bottom', 'slot', 'triangle'])}
    ${setUpRay}
    ${set('triangle', '(i32.const -1)')}
    (block $done
      (loop $visit
        (block $visited
          (if (i32.and ${get('child')} (i32.const ${IS_LEAF})) (then ${visitLeaf}) (else ${visitNode})))
        (loop $pop
          (br_if $done (i32.eqz ${get('top')}))
          ${set('top', `(i32.sub ${get('top')} (i32.const ${ENTRY}))`)}
          (br_if $pop (f32.gt (f32.load offset=${MEMORY.stack + 4} ${get('top')}) ${get('far')})))
        ${set('child', `(i32.load offset=${MEMORY.stack} ${get('top')})`)}
        (br $visit)))
    ${get('triangle')}))`;

const PAGE_BYTES = 65536;

let compiled: WebAssembly.Module | undefined;

export function loadKernel(tree: Uint8Array): { trace: Trace; found: Float32Array } {
  compiled ??= new WebAssembly.Module(assemble(SOURCE) as Uint8Array<ArrayBuffer>);
  const memory = new WebAssembly.Memory({ initial: Math.ceil((MEMORY.tree + tree.length) / PAGE_BYTES) });
  new Uint8Array(memory.buffer).set(tree, MEMORY.tree);
  const { exports } = new WebAssembly.Instance(compiled, { scene: { memory } });
  return { trace: exports.trace as Trace, found: new Float32Array(memory.buffer, 0, 4) };
}
