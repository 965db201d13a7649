import type { Things } from '../../../src/kit/thing';
import { book, ironCase, woodenCase } from './cases';
import * as fittings from './fittings';
import * as handles from './handles';

/** What mechanisms are made of. */
export const MECHANISM_THINGS: Things = {
  'case-book': book,
  'case-iron': ironCase,
  'case-wood': woodenCase,
  'part-barrel': fittings.barrel,
  'part-bezel': fittings.bezel,
  'part-button': handles.button,
  'part-comb': fittings.comb,
  'part-cursor': fittings.cursor,
  'part-dial': handles.dial,
  'part-float': fittings.float,
  'part-frame': fittings.frame,
  'part-fuse': handles.fuse,
  'part-gate': handles.gate,
  'part-grille': fittings.grille,
  'part-hand': handles.hand,
  'part-key': handles.windingKey,
  'part-knob': handles.knob,
  'part-lamp': fittings.lamp,
  'part-needle': fittings.needle,
  'part-pin': handles.pin,
  'part-slider': handles.slider,
  'part-socket': fittings.socket,
  'part-stamp': handles.stamp,
  'part-switch': handles.toggle,
  'part-switch-plate': fittings.switchPlate,
  'part-wheel': handles.wheel,
};
