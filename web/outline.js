// Tells what is on screen to those parts of the page that follow it.

import { onFrame, onRefresh } from "./page.js";

/** @typedef {import("./fairgrid.js").Outline} Outline */

// Reading it walks the whole window, which is too much for every frame of a drag.
const PAUSE_MS = 100;

/**
 * @param {import("./fairgrid.js").Fairgrid} app
 * @param {((outline: Outline) => void)[]} listeners
 */
export function followOutline(app, listeners) {
  let isDue = false;
  let readAt = 0;
  const read = () => {
    isDue = false;
    /** @type {Outline} */
    const outline = JSON.parse(app.outline());
    for (const listener of listeners) listener(outline);
    readAt = performance.now();
  };
  const readSoon = () => {
    if (!isDue) setTimeout(read, readAt + PAUSE_MS - performance.now());
    isDue = true;
  };
  onFrame(readSoon);
  onRefresh(readSoon);
  // The focus can move with nothing to draw.
  addEventListener("keydown", readSoon, true);
}
