// Tells what is on screen to those parts of the page that follow it.

import { onFrame, onRefresh } from "./page.js";

/** @typedef {import("./fairgrid.js").Outline} Outline */

// Reading it walks the whole window, which is too much for every frame.
const PAUSE_MS = 100;

/**
 * @param {import("./fairgrid.js").Fairgrid} app
 * @param {((outline: Outline) => void)[]} listeners
 */
export function followOutline(app, listeners) {
  let isDue = false;
  let isDragging = false;
  let readAt = 0;
  const read = () => {
    isDue = false;
    if (isDragging) return;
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
  // A drag needs all the time that there is.
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, ({ buttons }) => {
      const wasDragging = isDragging;
      isDragging = type === "pointermove" && buttons > 0;
      if (wasDragging && !isDragging) readSoon();
    }, true);
  }
  // The focus can move with nothing to draw.
  addEventListener("keydown", readSoon, true);
}
