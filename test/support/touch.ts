export const PHONE = { width: 640, height: 300 };

/** Touches as the browser's own input, so that pointer events, hit tests and gestures are all real. */
export async function touchScreen({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const tap = async (selector, ...others) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    const finger = { id: 9, x: x + width / 2, y: y + height / 2 };
    // Together, or a slow machine would make a long press of it.
    await Promise.all([send('touchStart', ...others, finger), send('touchEnd', finger)]);
  };
  return { send, tap };
}
