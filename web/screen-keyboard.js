// Keeps the app, and the field being typed in, above a phone's keyboard.

import { element } from "./elements.js";
import { onFrame } from "./page.js";

/** @param {import("./fairgrid.js").Fairgrid} app */
export function avoidScreenKeyboard(app) {
  const view = visualViewport;
  if (!view) return;
  const { style } = element("#app", HTMLElement);
  const canvas = element("#canvas", HTMLCanvasElement);
  const isTyping = () => document.activeElement?.matches("input[type=text], textarea");
  // The keyboard lies over the page, which the browser may also have pushed upwards.
  const fit = () => {
    const isCovered = isTyping() && view.scale === 1;
    const below = document.documentElement.clientHeight - view.offsetTop - view.height;
    style.setProperty("--hidden-above", `${isCovered ? view.offsetTop : 0}px`);
    style.setProperty("--hidden-below", `${isCovered ? below : 0}px`);
  };
  view.addEventListener("resize", fit);
  view.addEventListener("scroll", fit);
  addEventListener("focusin", fit);

  let drawnHeight = canvas.height;
  onFrame(() => {
    if (canvas.height < drawnHeight && isTyping()) app.revealFocus();
    drawnHeight = canvas.height;
  });
}
