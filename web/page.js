// What the app asks of the page. Workers load this too, so it touches no element until called.

import { showFailure } from "./splash.js";

const VIBRATION_MS = 20;
// Long enough for a browser to have asked where to save.
const DOWNLOAD_LIFE_MS = 60_000;

const frameListeners = [];
let shownBackground;
let picker;

export let lastPanic;

export function reportPanic(message) {
  console.error(message);
  lastPanic = message;
  if (globalThis.document) showFailure(message);
}

export function onFrame(listener) {
  frameListeners.push(listener);
}

export function frameDrawn(backgroundArgb, canGoBack) {
  // The system's bars and the margins outside the safe area take the app's colour.
  if (backgroundArgb !== shownBackground) {
    shownBackground = backgroundArgb;
    const colour = `#${(backgroundArgb & 0xffffff).toString(16).padStart(6, "0")}`;
    document.documentElement.style.background = colour;
    document.querySelector('meta[name="theme-color"]').content = colour;
  }
  for (const listener of frameListeners) listener(canGoBack);
}

export function pickFile(photosOnly) {
  // Safari forgets an input that is not in the document while its picker is open.
  picker?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  if (photosOnly) input.accept = "image/*";
  picker = document.body.appendChild(input);
  return new Promise((resolve) => {
    input.onchange = () => input.files.length > 0 && resolve(input.files[0]);
    input.click();
  });
}

export async function readFile(file) {
  return new Uint8Array(await file.arrayBuffer());
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

// These two are async so that a missing clipboard is a rejection, like a refused one.
export async function readClipboard() {
  return navigator.clipboard.readText();
}

export async function writeClipboard(text) {
  return navigator.clipboard.writeText(text);
}

export function vibrate() {
  navigator.vibrate?.(VIBRATION_MS);
}
