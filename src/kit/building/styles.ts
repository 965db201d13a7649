// What the style names in a level file stand for.
import { hex, shade, type Colour } from '../colour';
import type { Material, Texel } from '../material';
import { DARK_WOOD, paint } from '../materials/basic';
import { panelwork, planks, wallpaper } from '../materials/joinery';
import { DRESSED_STONE, peeled, peelingPaint, plaster, tilework } from '../materials/masonry';
import { printed, type Pictures } from '../materials/printed';
import { SURFACES } from '../materials/surfaces';
import { dirty, risingDamp, waterStained } from '../materials/wear';
import { fractal } from '../noise';

export interface WallStyle {
  /** `height` is above the floor, gallery or stair that is under the texel. */
  paint(texel: Texel, height: number, isUpstairs: boolean): Colour;
  /** A wall with a dado has skirting, a rail on top of the dado, and a cornice. */
  dado?: number;
  /** For skirting, rails and casings. */
  trim: Material;
}

export const PLASTERWORK = plaster();

const aged = (colour: Colour, texel: Texel, height: number): Colour =>
  dirty(risingDamp(waterStained(colour, texel), texel, height), texel, 0.8);

const gloss = (base: Colour, texel: Texel): Colour =>
  peeled(shade(base, 0.85 + 0.3 * fractal(texel.position, 5, 2)), texel, 0.4);

function withDado(dado: number, below: WallStyle['paint'], above: Material, trim: Material): WallStyle {
  return {
    dado,
    trim,
    paint: (texel, height, isUpstairs) =>
      height < dado ? aged(below(texel, height, isUpstairs), texel, height) : above(texel),
  };
}

function tiled(code = '#7e9884'): WallStyle {
  const [tile, band, dado] = [hex(code), shade(hex(code), 0.45), 1.35];
  const below: WallStyle['paint'] = (texel, height, isUpstairs) =>
    isUpstairs ? gloss(shade(tile, 0.8), texel) : tilework(height > 1.05 && height < 1.2 ? band : tile, texel, height);
  return withDado(dado, below, peelingPaint(), DARK_WOOD);
}

function panelled(code?: string): WallStyle {
  const [oak, dado] = [hex('#82603f'), 1.15];
  const below: WallStyle['paint'] = (texel, height) => panelwork(oak, texel, height, [[0.32, dado - 0.1]]);
  return withDado(dado, below, wallpaper(code), DARK_WOOD);
}

function painted(code = '#6f8474'): WallStyle {
  const base = hex(code);
  return withDado(1.1, (texel) => gloss(base, texel), peelingPaint(), DARK_WOOD);
}

const boarded = (code?: string): WallStyle => withDado(1.25, planks(code), peelingPaint('#b3a98a'), paint('#3c4a48'));

const bare =
  (surface: (code?: string) => Material) =>
  (code?: string): WallStyle => {
    const material = surface(code);
    return { trim: DRESSED_STONE, paint: (texel, height) => risingDamp(material(texel), texel, height) };
  };

type Styles<Style> = Readonly<Record<string, (code?: string) => Style>>;

export const WALL_STYLES: Styles<WallStyle> = {
  boarded,
  painted,
  panelled,
  tiled,
  ...Object.fromEntries(Object.entries(SURFACES).map(([name, surface]) => [name, bare(surface)])),
};

export const FLOOR_STYLES: Styles<Material> = SURFACES;

/** `beams` is boards with joists under them. */
export const CEILING_STYLES: Styles<Material> = { beams: SURFACES.boards, ...SURFACES };

export const styleName = (style: string): string => style.split(' ')[0];

/** Makes a style such as "brick" or "tiled #7e9884", whose name has been checked. */
const styled = <Style>(styles: Styles<Style>, style: string): Style => styles[styleName(style)](style.split(' ').at(1));

export function wallStyle(style: string, pictures: Pictures): WallStyle {
  const print = pictures.get(style);
  return print
    ? { trim: DARK_WOOD, paint: (texel, height) => printed(print, texel, height) }
    : styled(WALL_STYLES, style);
}

/** For a floor, a ceiling or a flight. */
export function surfaceStyle(style: string, pictures: Pictures): Material {
  const print = pictures.get(style);
  return print ? (texel) => printed(print, texel) : styled(CEILING_STYLES, style);
}
