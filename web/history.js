// Keeps one history entry for each thing that the system's Back can close, and opens links.
//
// Chrome's Back skips every entry of a page that has added one since the last Back with no tap or key
// between. So going back must never call for a new entry.

import { onRefresh } from "./page.js";

/** @param {import("./fairgrid.js").Fairgrid} app */
export function followHistory(app) {
  let level = levelOfEntry();
  let wanted = 0;
  /**
   * The level that a step of the page's own is on its way to.
   * @type {number | undefined}
   */
  let destination;
  // The entries that Back has left ahead since the last tap or key.
  let spare = 0;

  const catchUp = () => {
    if (destination !== undefined) return;
    const steps = Math.min(wanted - level, spare);
    if (steps !== 0) {
      destination = level + steps;
      spare -= Math.max(steps, 0);
      return history.go(steps);
    }
    while (level < wanted) history.pushState({ level: ++level }, "");
  };

  const openLink = () => {
    const code = location.hash.slice(1);
    // Without the code in the address, a reload resumes the game instead of starting it again.
    history.replaceState({ level }, "", location.pathname + location.search);
    if (code) app.openCode(unescaped(code));
  };

  addEventListener("popstate", () => {
    const expected = destination ?? level;
    destination = undefined;
    if (history.state === null) {
      // A link has added an entry, in place of any that lay ahead.
      level += 1;
      spare = 0;
      openLink();
    } else {
      level = levelOfEntry();
      for (let left = expected; left > level; left -= 1) {
        spare += 1;
        app.back();
      }
    }
    // After the app's own word on how many levels it has now.
    queueMicrotask(catchUp);
  });
  for (const type of ["pointerdown", "keydown", "click", "pageshow"]) addEventListener(type, () => (spare = 0), true);
  onRefresh((levels) => {
    wanted = levels;
    catchUp();
  });
  openLink();
}

/** @returns {number} */
function levelOfEntry() {
  return history.state?.level ?? 0;
}

/** @param {string} text */
function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
