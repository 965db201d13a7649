import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../../text';
import { sleep } from '../../view/sleep';
import { NEW_ITEMS } from '../model/blanks';
import { shapeOfPiece } from '../model/pieceShapes';
import { OBJECT_TYPES, type ObjectType } from '../objectTypes';
import { itemIcon } from '../plan/drawThings';
import { portraitOf } from '../plan/sprites';
import type { Session } from '../Session';
import { phrase, word } from '../text';
import { hasPalette, paletteOf, type PaletteTool } from '../tools';
import { ROOM_LOOKS } from '../tools/building';
import { Swatch } from './StylePicker';
import { Icon } from './widgets';

/** What the tool in hand can place. */
export function Palette({ session }: { session: Session }): JSX.Element | null {
  const { tool, project } = session;
  const choices = project.game.plan ? paletteOf(tool, { ...project.game.plan, stock: project.host.library }) : [];
  if (!hasPalette(tool) || choices.length === 0) return null;
  return (
    <div key={tool} class={`palette of-${tool}`} role="group" aria-label={phrase('bar.palette')}>
      {choices.map((choice) => {
        const [picture, label] = lookOf(session, tool, choice);
        return (
          <button
            key={choice}
            type="button"
            title={label}
            aria-pressed={choice === session.choice}
            onClick={() => session.choose(tool, choice)}
          >
            {picture}
            <span>{label}</span>
          </button>
        );
      })}
    </div>
  );
}

function lookOf(session: Session, tool: PaletteTool, choice: string): [picture: JSX.Element, label: string] {
  const game = session.project.game.plan;
  switch (tool) {
    case 'room': {
      const { floor, walls } = ROOM_LOOKS[choice as keyof typeof ROOM_LOOKS];
      const pair = (
        <div class="pair">
          <Swatch style={walls} isWall session={session} />
          <Swatch style={floor} isWall={false} session={session} />
        </div>
      );
      return [pair, word(`look.${choice}`)];
    }
    case 'prop':
      return [<Portrait prop={choice} />, choice];
    case 'pickup': {
      const factory = NEW_ITEMS.get(choice);
      if (factory) return [<Icon name={factory.icon} />, phrase(factory.label)];
      return [<Icon name={itemIcon(choice, game)} />, say(game?.items[choice].name ?? choice)];
    }
    case 'object':
      return [<Icon name={OBJECT_TYPES[choice as ObjectType].icon} />, word(`type.${choice}`)];
    case 'decal':
      return [<Icon name={tool} />, word(choice)];
    case 'enemy':
    case 'sound':
      return [<Icon name={tool} />, choice];
  }
}

/** Props are built one after another, so that the palette opens at once. */
let queue = Promise.resolve();

function Portrait({ prop }: { prop: string }): JSX.Element {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    queue = queue.then(async () => {
      await sleep();
      if (isWanted) setSource(portraitOf(shapeOfPiece({ prop })));
    });
    return () => (isWanted = false);
  }, [prop]);
  return source ? <img class="portrait" alt="" src={source} /> : <div class="portrait" />;
}
