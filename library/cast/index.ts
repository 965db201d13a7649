import type { Characters } from '../../src/kit/figures/FigureBuilder';
import { bather } from './bather';
import { fisherman } from './fisherman';
import { hunter } from './hunter';
import { ines } from './ines';
import { keeper } from './keeper';
import { matron } from './matron';
import { nurse } from './nurse';
import { patient } from './patient';
import { spitter } from './spitter';

/** Each is built to the game's models folder, under its name here. */
export const CAST: Characters = {
  ines,
  nurse,
  'drowned-patient': patient,
  'drowned-fisherman': fisherman,
  'drowned-matron': matron,
  'drowned-bather': bather,
  hunter,
  spitter,
  keeper,
};
