import type { Vec3 } from '../../math/vector';
import { toLocal, type Frame } from '../frame';

/** A stretch of a line, in metres. */
export type WallSpan = [from: number, to: number];

export type Edge = [start: Vec3, end: Vec3];

/** Things closer than this are taken to touch. */
export const TOUCHING = 0.05;
const SLIVER = 1e-4;

/** What is left of `whole` once the cuts are taken out. */
export function without(whole: WallSpan, cuts: WallSpan[]): WallSpan[] {
  const left: WallSpan[] = [];
  let from = whole[0];
  for (const cut of cuts.toSorted((a, b) => a[0] - b[0])) {
    left.push([from, Math.min(cut[0], whole[1])]);
    from = Math.max(from, cut[1]);
  }
  left.push([from, whole[1]]);
  return left.filter(([start, end]) => end - start > SLIVER);
}

export const overlaps = (a: WallSpan, b: WallSpan): boolean => Math.min(a[1], b[1]) - Math.max(a[0], b[0]) > SLIVER;

export const shared = (a: WallSpan, b: WallSpan): WallSpan => [Math.max(a[0], b[0]), Math.min(a[1], b[1])];

/** Where an edge lies along a frame's X axis, and its height at each end. */
export interface Contact {
  span: WallSpan;
  heights: WallSpan;
}

/** The edge as a contact, in a list of one if it lies in the frame's XY plane and of none if not. */
export function contact(frame: Frame, [start, end]: Edge): Contact[] {
  const [a, b] = [toLocal(frame, start), toLocal(frame, end)].sort((first, second) => first[0] - second[0]);
  const isInPlane = Math.abs(a[2]) < TOUCHING && Math.abs(b[2]) < TOUCHING;
  return isInPlane ? [{ span: [a[0], b[0]], heights: [a[1], b[1]] }] : [];
}

export const heightAlong = ({ span, heights }: Contact, x: number): number =>
  heights[0] + ((heights[1] - heights[0]) * (x - span[0])) / (span[1] - span[0]);
