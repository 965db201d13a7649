// Work that a page does for the player's eyes and ears, which a test that has no use for it can do without.

/** Every shader is still compiled and every call checked and made. Only the filling of pixels is left out. */
const DISCARD_PIXELS = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (kind === 'webgl2') context?.enable(context.RASTERIZER_DISCARD);
    return context;
  };
}`;

/** The synthesiser's workers start, and are given no order. To the game, its sounds are not ready yet. */
const DISCARD_SOUND_ORDERS = `{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (call, ...rest) {
    if (call.path?.[0] !== 'make') postMessage.call(this, call, ...rest);
  };
}`;

/** Two black pictures are alike, so a test that compared them would pass. */
function refuseScreenshot() {
  throw new Error('This page paints nothing: drop "paints: false" to see it.');
}

export function withSavings(browser, savingsNow) {
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const { paints = true, synthesises = true } = savingsNow();
    const context = await newContext(options);
    if (!paints) {
      context.on('page', (page) => (page.screenshot = refuseScreenshot));
      await context.addInitScript(DISCARD_PIXELS);
    }
    if (!synthesises) await context.addInitScript(DISCARD_SOUND_ORDERS);
    return context;
  };
  return browser;
}
