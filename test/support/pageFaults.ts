// Whatever goes wrong in a browser fails the test that is running, whichever page, frame or worker it was in.

const MARK = 'page fault: ';
const GRAPHICS_FAULT = /GL_INVALID|BJS.*(error|unable)/i;

/** The browser reports no error that the page has caught: one shown as a failure screen, or one from a worker. */
const REPORT_CAUGHT = `{
  self.Worker = class extends Worker {
    #report = ({ message }) => message && console.error('${MARK}' + message);
    constructor(...given) {
      super(...given);
      this.addEventListener('error', this.#report);
    }
    // One that is ended while it loads its scripts says that they failed to load.
    terminate() {
      this.removeEventListener('error', this.#report);
      super.terminate();
    }
  };
  const seen = new WeakSet();
  new MutationObserver(() => {
    const screen = document.querySelector('.failure, #unloaded[open]');
    if (!screen || seen.has(screen)) return;
    seen.add(screen);
    console.error('${MARK}a failure screen: ' + screen.textContent);
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['open', 'class'] });
}`;

/** Playwright passes on the errors of other workers, but only the console of a service worker. */
const REPORT_ERRORS = `for (const type of ['error', 'unhandledrejection'])
  addEventListener(type, ({ error, reason = error }) => console.error('${MARK}' + (reason?.stack ?? reason)))`;

const faults: string[] = [];
const expected: RegExp[] = [];

const noteError = (error) => faults.push(error?.stack || String(error));

function noteMessage(message) {
  const text = message.text();
  if (text.startsWith(MARK) || GRAPHICS_FAULT.test(text)) faults.push(text.replace(MARK, ''));
}

/** Lets this test's pages show the failure screens, or throw the errors, that match. At least one must. */
export const expectFault = (pattern: RegExp) => void expected.push(pattern);

/** What has gone wrong, and what was expected to and has not, since it was last asked. */
export function takeFaults(): string[] {
  const [found, patterns] = [faults.splice(0), expected.splice(0)];
  return [
    ...found.filter((fault) => !patterns.some((pattern) => pattern.test(fault))),
    ...patterns.filter((pattern) => !found.some((fault) => pattern.test(fault))).map((each) => `no fault was ${each}`),
  ];
}

/** Call inside `describe`. */
export function failOnPageFaults() {
  before(function () {
    // Added this late, it runs after the suite's own hooks have closed their pages.
    this.test.parent.afterEach(function () {
      const found = takeFaults();
      // A hook that threw would skip the rest of the suite.
      if (found.length > 0) this.test.error(new Error(`In the browser:\n${found.join('\n')}`));
    });
  });
}

/** For Playwright's browser, whose `newPage` goes through `newContext`. */
export function watchContexts(browser) {
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const context = await newContext(options);
    context.on('weberror', (fault) => noteError(fault.error()));
    context.on('console', noteMessage);
    // The worker may be gone before it is reached.
    context.on('serviceworker', (worker) => worker.evaluate(REPORT_ERRORS).catch(() => undefined));
    await context.addInitScript(REPORT_CAUGHT);
    return context;
  };
  return browser;
}

/** For Puppeteer's browser. */
export function watchPages(browser) {
  const newPage = browser.newPage.bind(browser);
  browser.newPage = async () => {
    const page = await newPage();
    page.on('pageerror', noteError);
    page.on('console', noteMessage);
    await page.evaluateOnNewDocument(REPORT_CAUGHT);
    return page;
  };
  return browser;
}
