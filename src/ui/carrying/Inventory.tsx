import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { countOf, filledSlots, isWeapon, SLOTS, stackOf, type Stack } from '../../actors/inventory';
import type { World } from '../../actors/World';
import { wantedAtHand } from '../../systems/LockSystem';
import { say, t } from '../../text';
import { useControls, useMenus } from '../Menus';
import { Key, Panel } from '../Panel';
import { Hints } from '../screens/Hints';
import type { Carrying } from './Carrying';
import { Documents } from './Documents';
import { Examine } from './Examine';
import { actionsFor, nameOf, outcomeOf, slotOfRemedy, type ItemAction } from './itemActions';
import { PaperMap } from './map/PaperMap';
import { Pulse } from './Pulse';
import { Slot } from './Slot';
import { useInventoryKey } from './useInventoryKey';

/** Places are numbered: the slots first, and then the keys and gear. */
interface State {
  place: number;
  /** The place whose actions are on offer, or for which a partner is being picked. */
  chosen?: number;
  isCombining?: boolean;
  remark?: string | undefined;
}

function placesOf(world: World): (Stack | undefined)[] {
  const slots = filledSlots(world);
  const { items, recipes } = world.game;
  const wanted = wantedAtHand(world)?.item;
  // A document is kept with the documents, unless something can be done with it.
  const isFiled = (item: string): boolean =>
    items[item].kind === 'document' &&
    !(items[item].back ?? items[item].catch) &&
    !(wanted !== undefined && items[wanted].kind === 'document') &&
    !recipes.some(({ of }) => of.includes(item));
  const apart = world.player.inventory.filter((stack) => !slots.includes(stack) && !isFiled(stack.item));
  return [...Array.from({ length: SLOTS }, (_, slot) => slots.at(slot)), ...apart];
}

export function Inventory({ c }: { c: Carrying }): VNode {
  const { world } = c;
  const menus = useMenus();
  const body = useRef<HTMLDivElement>(null);
  // A wounded player finds the medicine under the cursor, so healing is three presses from play.
  const [state, setState] = useState<State>(() => ({ place: slotOfRemedy(world) ?? 0 }));
  const { place, chosen, isCombining, remark } = state;
  const places = placesOf(world);
  const subject = chosen === undefined ? undefined : places[chosen];
  const isActing = subject !== undefined && !isCombining;
  const outcomeWith = (other: Stack | undefined): string | undefined =>
    subject && other && outcomeOf(world, subject, other);

  useLayoutEffect(() => {
    const action = body.current?.querySelector<HTMLElement>('.item-actions [aria-disabled="false"]');
    (action ?? body.current?.querySelectorAll<HTMLElement>('.slot')[place])?.focus();
  }, [chosen, isCombining]);

  const openMap = (): void => menus.push(<PaperMap c={c} />);
  useInventoryKey();
  useControls((control) => {
    if (control === 'map') openMap();
    return control === 'map';
  });

  const offer = (item: string): void => {
    c.choose({ offer: item });
    const refusal = world.events.find((event) => event.type === 'itemRefused');
    if (refusal) setState({ place, remark: refusal.text === undefined ? t('carrying.wrongItem') : say(refusal.text) });
    else menus.close();
  };

  const perform = (stack: Stack, { verb, refusal }: ItemAction): void => {
    const { item } = stack;
    if (refusal !== undefined) return setState({ ...state, remark: refusal });
    if (verb === 'offer') return offer(item);
    // Opening it may leave another item in its place.
    if (verb === 'examine' && world.game.items[item].catch) setState({ place });
    if (verb === 'examine') return menus.push(<Examine c={c} item={item} />);
    if (verb === 'call') return menus.push(<Hints world={world} choose={(choice) => c.choose(choice)} />);
    if (verb === 'combine') return setState({ chosen: place, isCombining: true, place: places.findIndex(outcomeWith) });
    c.choose(verb === 'drop' ? { drop: item } : { use: item });
    const told =
      verb === 'drop' || verb === 'use' ? t(`carrying.${verb}.done`, { item: nameOf(world, item) }) : undefined;
    setState({ place, remark: told });
  };

  const combineWith = (first: Stack, second: Stack | undefined): void => {
    if (!second || !outcomeWith(second)) return;
    c.choose({ combine: [first.item, second.item] });
    const made = world.events.find((event) => event.type === 'itemMade');
    const result = made && 'item' in made ? made.item : undefined;
    const kept = result ?? (isWeapon(world.game, first.item) ? first : second).item;
    setState({
      place: Math.max(
        0,
        placesOf(world).findLastIndex((stack) => stack?.item === kept),
      ),
      remark: t(result === undefined ? 'carrying.loaded' : 'carrying.made', { item: nameOf(world, kept) }),
    });
  };

  const slots = places.map((stack, index) => (
    <Slot
      key={index}
      c={c}
      stack={stack}
      look={index === chosen ? 'chosen' : isCombining ? (outcomeWith(stack) ? 'fits' : 'unfit') : undefined}
      isReachable={!isActing}
      autofocus={index === place}
      onFocus={() =>
        setState((now) => (now.place === index || isActing ? now : { ...now, place: index, remark: undefined }))
      }
      onChoose={() =>
        subject && isCombining
          ? combineWith(subject, stack)
          : setState({ place: index, ...(stack && { chosen: index }) })
      }
    />
  ));
  const shown = places.at(place);
  const wanted = wantedAtHand(world);
  const tabIndex = subject ? -1 : 0;

  return (
    <Panel
      class="carrying inventory"
      heading={t('carrying.inventory')}
      onCancel={() => (chosen === undefined ? menus.pop() : setState({ place: chosen }))}
      aside={
        <nav class="across">
          <button
            class="choice"
            tabIndex={tabIndex}
            data-sound="page"
            onClick={() => menus.push(<Documents world={world} host={c.services.folder.host} />)}
          >
            {t('carrying.file')}
          </button>
          <button class="choice" tabIndex={tabIndex} data-sound="page" onClick={openMap}>
            {t('carrying.map')}{' '}
            <span class="key-hint">
              <Key control="map" />
            </span>
          </button>
        </nav>
      }
    >
      {wanted && <p class="wanted">{wanted.text === undefined ? t('carrying.wanted') : say(wanted.text)}</p>}
      <div ref={body} class="belongings">
        <div class="inventory-slots">
          <div class="slots">{slots.slice(0, SLOTS)}</div>
          <h3>
            {subject && isCombining && `${nameOf(world, subject.item)} + `}
            {shown ? nameOf(world, shown.item) : t('carrying.empty')}
          </h3>
          {isActing && (
            <nav class="item-actions across">
              {actionsFor(world, subject).map((action) => (
                <button
                  key={action.verb}
                  class="choice"
                  aria-disabled={action.refusal !== undefined}
                  onFocus={() => setState((now) => ({ ...now, remark: action.refusal }))}
                  onClick={() => perform(subject, action)}
                >
                  {t(`carrying.${action.verb}`)}
                </button>
              ))}
            </nav>
          )}
          <p class="remark" role="status">
            {isCombining ? (outcomeWith(shown) ?? t('carrying.noFit')) : remark}
          </p>
          {shown && !subject && !(wanted && remark) && (
            <p class="about">{say(world.game.items[shown.item].description ?? '')}</p>
          )}
        </div>
        <div class="person">
          <Pulse health={world.player.health} />
          <InHand world={world} />
          {slots.length > SLOTS && <h2>{t('carrying.apart')}</h2>}
          <div class="slots apart">{slots.slice(SLOTS)}</div>
        </div>
      </div>
    </Panel>
  );
}

function InHand({ world }: { world: World }): VNode {
  const { game, player } = world;
  const weapon = stackOf(player, player.weapon);
  const ammunition = weapon && game.weapons[weapon.item].ammunition;
  return (
    <p class="in-hand">
      <span>{weapon ? nameOf(world, weapon.item) : t('carrying.unarmed')}</span>
      {weapon && ammunition !== undefined && <b>{`${weapon.count} / ${countOf(player, ammunition)}`}</b>}
    </p>
  );
}
