// What the app asks of the page. Workers load this too, so it touches no element until called.

import { element } from "./elements.js";
import { showFailure } from "./splash.js";

const VIBRATION_MS = 20;
// Long enough for a browser to have asked where to save.
const DOWNLOAD_LIFE_MS = 60_000;

/** @type {((canGoBack: boolean) => void)[]} */
const frameListeners = [];
/** @type {number | undefined} */
let shownBackground;
/** @type {HTMLInputElement | undefined} */
let picker;

/** @type {string | undefined} */
export let lastPanic;

/** @param {string} message */
export function reportPanic(message) {
  console.error(message);
  lastPanic = message;
  if (globalThis.document) showFailure(message);
}

/** @param {(canGoBack: boolean) => void} listener */
export function onFrame(listener) {
  frameListeners.push(listener);
}

/**
 * @param {number} backgroundArgb
 * @param {boolean} canGoBack
 */
export function frameDrawn(backgroundArgb, canGoBack) {
  // The system's bars and the margins outside the safe area take the app's colour.
  if (backgroundArgb !== shownBackground) {
    shownBackground = backgroundArgb;
    const colour = `#${(backgroundArgb & 0xffffff).toString(16).padStart(6, "0")}`;
    document.documentElement.style.background = colour;
    element('meta[name="theme-color"]', HTMLMetaElement).content = colour;
  }
  for (const listener of frameListeners) listener(canGoBack);
}

/**
 * @param {boolean} photosOnly
 * @returns {Promise<File>} Never settles if nothing is chosen.
 */
export function pickFile(photosOnly) {
  // Safari forgets an input that is not in the document while its picker is open.
  picker?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  if (photosOnly) input.accept = "image/*";
  picker = document.body.appendChild(input);
  return new Promise((resolve) => {
    input.onchange = () => input.files?.length && resolve(input.files[0]);
    input.click();
  });
}

/** @param {File} file */
export async function readFile(file) {
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

// These two are async so that a missing clipboard is a rejection, like a refused one.
export async function readClipboard() {
  return navigator.clipboard.readText();
}

/** @param {string} text */
export async function writeClipboard(text) {
  return navigator.clipboard.writeText(text);
}

export function vibrate() {
  navigator.vibrate?.(VIBRATION_MS);
}
