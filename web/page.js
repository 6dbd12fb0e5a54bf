// What the app tells the page. Workers load this too, so it touches no element until called.

import { element } from "./elements.js";
import { showFailure } from "./splash.js";

/** @type {(() => void)[]} */
const frameListeners = [];
/** @type {((levels: number) => void)[]} */
const refreshListeners = [];
let latestLevels = 0;
/** @type {string | undefined} */
let shownBackground;

/** @type {string | undefined} */
export let lastPanic;

/** @param {string} message */
export function reportPanic(message) {
  console.error(message);
  lastPanic = message;
  if (globalThis.document) showFailure(message);
}

/** @param {() => void} listener */
export function onFrame(listener) {
  frameListeners.push(listener);
}

/** @param {(levels: number) => void} listener Hears how many times Back has something to close. */
export function onRefresh(listener) {
  refreshListeners.push(listener);
}

/** @param {string} background */
export function frameDrawn(background) {
  // The system's bars and the margins outside the safe area take the app's colour.
  if (background !== shownBackground) {
    shownBackground = background;
    document.documentElement.style.background = background;
    element('meta[name="theme-color"]', HTMLMetaElement).content = background;
  }
  // Here and below, later, so that a listener may call the app.
  queueMicrotask(() => frameListeners.forEach((listener) => listener()));
}

/**
 * @param {number} levels
 * @param {string} language
 * @param {boolean} unsaved
 */
export function appRefreshed(levels, language, unsaved) {
  // Only while it is needed, since a page that listens for this is not kept for the browser's Back.
  globalThis.onbeforeunload = unsaved ? (event) => event.preventDefault() : null;
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  latestLevels = levels;
  queueMicrotask(() => refreshListeners.forEach((listener) => listener(latestLevels)));
}
