// Starts the app, and tells it what happens to the page.

import { download } from "./download.js";
import { element } from "./elements.js";
import init, { Fairgrid, runEventLoop } from "./fairgrid.js";
import { addOwnFont } from "./fonts.js";
import { followHistory } from "./history.js";
import { explainHomeScreen } from "./home-screen.js";
import { followKeys } from "./keys.js";
import { Mirror } from "./mirror.js";
import { followScreen } from "./notice.js";
import { followOutline } from "./outline.js";
import { onFrame } from "./page.js";
import { restatePointers } from "./pointers.js";
import { avoidScreenKeyboard } from "./screen-keyboard.js";
import { hideSplash, showFailure } from "./splash.js";
import * as storage from "./storage.js";
import { keepUpToDate } from "./updates.js";
import { speakBrowsersLanguage } from "./words.js";
import { startWorkers } from "./workers.js";

const canvas = element("#canvas", HTMLCanvasElement);

async function start() {
  speakBrowsersLanguage();
  // Not compileStreaming, which refuses a server that does not know the file's type.
  const compiling = download("fairgrid_bg.wasm").then(WebAssembly.compile);
  const [module] = await Promise.all([compiling, storage.load("data/"), distrustFalsePixels()]);
  await init({ module_or_path: module });
  startWorkers(module);
  const app = new Fairgrid();
  const addOtherFonts = await addOwnFont(app);
  globalThis.fairgrid = app;
  storage.onLateFailure((error) => app.reportFailedWrite(error));
  followFocus(app);
  followHistory(app);
  followKeys(app);
  restatePointers(canvas);
  avoidScreenKeyboard(app);
  const mirror = new Mirror(app);
  followOutline(app, [(outline) => mirror.show(outline), followScreen, explainHomeScreen(app)]);
  acceptDrops(app);
  survivePowerSaving(app);
  onFrame(hideSplash);
  // The toolkit makes the canvas take the focus, which belongs on the mirror.
  onFrame(() => canvas.removeAttribute("tabindex"));
  try {
    runEventLoop();
  } catch (error) {
    if (!(error instanceof Error && error.message.startsWith("Using exceptions for control flow"))) throw error;
  }
  app.setFocused(true);
  addOtherFonts().catch(console.warn);
  // Where this is refused, as in a private window, the app only lacks its offline copy.
  if (navigator.serviceWorker) keepUpToDate(app).catch(console.warn);
}

// While it emulates a phone, Chromium counts an element's device pixels as if the screen were the
// desktop's, which would halve the room. Without that figure the toolkit works the size out itself.
async function distrustFalsePixels() {
  const probe = element("main", HTMLElement);
  /** @type {ResizeObserverEntry[]} */
  const [entry] = await new Promise((resolve) => {
    const observer = new ResizeObserver((entries) => {
      observer.disconnect();
      resolve(entries);
    });
    observer.observe(probe);
  });
  const counted = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(counted - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/** @param {Fairgrid} app */
function followFocus(app) {
  // A phone may end a hidden page without another event.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) app.saveAndSuspend();
    else app.setFocused(true);
  });
  addEventListener("pagehide", () => app.saveAndSuspend());
  addEventListener("blur", () => app.setFocused(false));
  addEventListener("focus", () => app.setFocused(true));
}

/** @param {Fairgrid} app */
function acceptDrops(app) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) app.openFile(file);
  });
}

/**
 * A phone takes the graphics away from a page in the background, and only a new start redraws it all.
 * @param {Fairgrid} app
 */
function survivePowerSaving(app) {
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    app.saveAndSuspend();
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

// Safari zooms the page under a pinch whatever the style sheet says.
document.addEventListener("gesturestart", (event) => event.preventDefault());
start().catch((/** @type {unknown} */ error) => showFailure(error instanceof Error ? error.message : String(error)));
