// What the app asks of the page. Workers load this too, so it touches no element until called.

import { element } from "./elements.js";
import { isInShortcut } from "./keys.js";
import { post } from "./notice.js";
import { showFailure } from "./splash.js";

// Long enough for a browser to have asked where to save.
const DOWNLOAD_LIFE_MS = 60_000;

/** @type {(() => void)[]} */
const frameListeners = [];
/** @type {((levels: number) => void)[]} */
const refreshListeners = [];
let latestLevels = 0;
/** @type {string | undefined} */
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
 * For a format that only the browser can decode. Gives a PNG, upright and in sRGB.
 * @param {File} file
 * @param {number} longestSide
 */
export async function decodePicture(file, longestSide) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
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

// Async, so that a missing clipboard is a rejection, like a refused one.
export async function readClipboard() {
  return navigator.clipboard.readText();
}

/** @param {string} code */
export function shareCode(code) {
  const url = new URL(`#${code}`, location.origin + location.pathname).href;
  return share({ url }, url);
}

/** @param {string} words */
export function shareWords(words) {
  const text = `${words}\n${location.origin}${location.pathname}`;
  return share({ text }, text);
}

/**
 * By the share sheet, or else the clipboard, or else by showing it.
 * @param {ShareData} data
 * @param {string} text
 * @returns {Promise<boolean>} Whether it went to the clipboard.
 */
async function share(data, text) {
  if (navigator.share && !isInShortcut) {
    const isSettled = await navigator.share(data).then(() => true, ({ name }) => name === "AbortError");
    if (isSettled) return false;
  }
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    post({ phrase: "copyByHand", quoted: text });
    return false;
  }
}
