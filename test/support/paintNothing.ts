/** Every shader is still compiled and every call checked and made. Only the filling of pixels is left out. */
const DISCARD_PIXELS = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (kind === 'webgl2') context?.enable(context.RASTERIZER_DISCARD);
    return context;
  };
}`;

/** Two black pictures are alike, so a test that compared them would pass. */
function refuseScreenshot() {
  throw new Error('This page paints nothing: drop "paints: false" to see it.');
}

/** A software renderer takes a quarter of a second to fill a frame, which is most of what a browser test costs. */
export function paintNothing(browser) {
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const context = await newContext(options);
    context.on('page', (page) => (page.screenshot = refuseScreenshot));
    await context.addInitScript(DISCARD_PIXELS);
    return context;
  };
}
