// What a mechanism shows, in words that a small screen or a screen reader can give.
import type { PartValues } from '../../actors/mechanism';
import { hash } from '../../kit/noise';
import type { Game } from '../../schema/game';
import type { HandledPart, Mechanism } from '../../schema/mechanism';
import { say, t } from '../../text';
import { marksOf } from '../../view/mechanisms/layout';

/** Its label, and how it stands. */
export function describePart(mechanism: Mechanism, part: HandledPart, value: number, game: Game): string {
  const words = [part.label, stateOf(mechanism, part, value, game)];
  return words.flatMap((each) => (each ? say(each) : [])).join(': ');
}

function stateOf({ pieces = [] }: Mechanism, part: HandledPart, value: number, { items }: Game): string | undefined {
  switch (part.kind) {
    case 'turn':
    case 'slide':
      return marksOf(part).find((mark) => mark.value === value)?.text;
    case 'switch':
      return t(value ? 'mechanisms.on' : 'mechanisms.off');
    case 'socket': {
      if (value === 0) return t('mechanisms.empty');
      const { label, item } = pieces[value - 1];
      return label ?? (item && items[item].name);
    }
    case 'list':
      return part.options[value - 1];
    case 'button':
      return undefined;
  }
}

/** The clearest station's words. The fainter it is, the more of its letters are lost. */
export function broadcastOf({ parts }: Mechanism, values: PartValues): { text: string; clarity: number } | undefined {
  const [clearest] = parts
    .flatMap((part) =>
      part.kind === 'station' ? { text: part.text, clarity: (values.get(part.id) ?? 0) / part.reach } : [],
    )
    .sort((a, b) => b.clarity - a.clarity) as { text: string; clarity: number }[] | [undefined];
  if (!clearest?.clarity) return undefined;
  const { text, clarity } = clearest;
  const heard = [...say(text)].map((letter, index) => (letter === ' ' || hash(index >> 1) < clarity ? letter : '·'));
  return { text: heard.join(''), clarity };
}
