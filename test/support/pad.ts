import { PAD_BUTTONS } from '../../src/input/bindings';

/** Gives a tab a simulated gamepad: `pad` in the page, whose rumbles are listed in `effects`. */
export async function plugInPad(tab) {
  await tab.page.evaluate(`{
    window.effects = [];
    window.pad = {
      id: 'Test pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ value: 0, pressed: false })),
      vibrationActuator: { playEffect: async (type, effect) => effects.push(effect) },
    };
    navigator.getGamepads = () => [pad];
  }`);
  const set = (button, value) => tab.page.evaluate(`pad.buttons[${PAD_BUTTONS.indexOf(button)}].value = ${value}`);
  const tap = (...buttons) =>
    tab.page.evaluate(`(async () => {
      for (const index of ${JSON.stringify(buttons.map((button) => PAD_BUTTONS.indexOf(button)))}) {
        for (const value of [1, 0]) {
          pad.buttons[index].value = value;
          await lowwater.step(1);
        }
      }
    })()`);
  return { set, tap };
}
