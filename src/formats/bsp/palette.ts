import { hex } from '../../math/colour';
import { PALETTE_BYTES, withAlpha } from '../images/picture';

const RAMP = 16;

/**
 * Quake's palette is not ours to ship, but it is sixteen ramps, and most maps are recognisable from the hue of each and
 * the way that it runs. These are our own colours for each ramp's first and last entries.
 */
const RAMPS = {
  grey: ['#000000', '#e6e6e6'],
  brown: ['#0e0a06', '#8c6c2c'],
  slate: ['#0c0c10', '#8c8cc0'],
  olive: ['#020200', '#686818'],
  blood: ['#080000', '#800404'],
  ochre: ['#141400', '#a86428'],
  rust: ['#201008', '#e0a030'],
  skin: ['#0c0804', '#dca890'],
  violet: ['#a888a0', '#0e0808'],
  rose: ['#b87498', '#0e0808'],
  sand: ['#d4bcac', '#0e0a06'],
  verdigris: ['#708478', '#060a06'],
  yellow: ['#f8ec20', '#0a0800'],
  blue: ['#1818f0', '#0c0c10'],
  flame: ['#300400', '#f8d890'],
  spark: ['#c8a050', '#f0e0d0'],
};

export const STAND_IN_PALETTE = withAlpha(
  Uint8Array.from({ length: PALETTE_BYTES }, (_, at) => {
    const [colour, channel] = [Math.floor(at / 3), at % 3];
    const ends = Object.values(RAMPS)[Math.floor(colour / RAMP)];
    const [first, last] = ends.map((code) => Math.round(0xff * hex(code)[channel]));
    return Math.round(first + ((last - first) * (colour % RAMP)) / (RAMP - 1));
  }),
);
