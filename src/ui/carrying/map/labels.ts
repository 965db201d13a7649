/** In pixels, by its middle. */
export interface LabelBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

const overlaps = (a: LabelBox, b: LabelBox): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** Breaks text between words, into lines of about so many letters. */
export function wrapped(text: string, letters: number): string[] {
  const [first, ...words] = text.split(/\s+/);
  const lines = [first];
  for (const word of words) {
    const last = lines.length - 1;
    if (lines[last].length + word.length < letters) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Places words beside what they name, clear of all that is placed already and within the paper. */
export class Labeller {
  constructor(
    private readonly paper: { width: number; height: number },
    private readonly taken: LabelBox[],
  ) {}

  /** Nothing, if there is no room: looking closer makes some. A thing with no size is written over if it can be. */
  place(thing: LabelBox, width: number, height: number): LabelBox | undefined {
    const { paper, taken } = this;
    if (thing.x < 0 || thing.x > paper.width || thing.y < 0 || thing.y > paper.height) return undefined;
    const [across, down] = [(thing.width + width) / 2 + 1, (thing.height + height) / 2 + 1];
    const offsets =
      thing.width === 0
        ? [0, -0.5, 0.5, -1, 1].map((lines) => [0, lines * height])
        : [
            [across, 0],
            [-across, 0],
            [0, -down],
            [0, down],
          ];
    const patch = offsets
      .map(([x, y]) => ({
        x: Math.max(width / 2, Math.min(paper.width - width / 2, thing.x + x)),
        y: thing.y + y,
        width,
        height,
      }))
      .find(
        (each) =>
          each.y >= height / 2 && each.y <= paper.height - height / 2 && !taken.some((other) => overlaps(each, other)),
      );
    if (patch) taken.push(patch);
    return patch;
  }

  /** A room's name goes in its middle, or else beside it: never over a mark, or over other words. */
  name(room: LabelBox, width: number, height: number): LabelBox | undefined {
    return this.place({ ...room, width: 0, height: 0 }, width, height) ?? this.place(room, width, height);
  }
}
