// An app on an iPhone's Home Screen has a storage of its own, so each side says how to carry the data over.

import { post } from "./notice.js";

// Outside the names that storage.js keeps.
const HAS_BEEN_TOLD = "fairgrid-home-screen-note";

/**
 * @param {import("./fairgrid.js").Fairgrid} app
 * @returns {(outline: import("./fairgrid.js").Outline) => void}
 */
export function explainHomeScreen(app) {
  // Only Apple's browsers have this, and it says whether the app is installed.
  const isInstalled = Reflect.get(navigator, "standalone");
  let isDue = isInstalled !== undefined && navigator.maxTouchPoints > 0 && !hasBeenTold();
  const common = { screens: ["Home", "Records"], closed: () => localStorage.setItem(HAS_BEEN_TOLD, "yes") };
  return ({ screen }) => {
    // In the browser there is nothing to lose until a game has been played.
    if (!isDue || !(isInstalled || screen === "Play" || screen === "Records")) return;
    isDue = false;
    if (isInstalled) post({ ...common, phrase: "startedEmpty", action: { phrase: "importAll", run: () => app.importBackup() } });
    else post({ ...common, phrase: "installedStartsEmpty", action: { phrase: "exportAll", run: () => app.exportBackup() } });
  };
}

/** Where storage is blocked there is nothing to tell of. */
function hasBeenTold() {
  try {
    return localStorage.getItem(HAS_BEEN_TOLD) !== null;
  } catch {
    return true;
  }
}
