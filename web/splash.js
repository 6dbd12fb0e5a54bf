// What the page shows while the app cannot: the wait for its download, and its failures.

import { element } from "./elements.js";
import { say } from "./words.js";

let hasStarted = false;
let hasFailed = false;

export function hideSplash() {
  if (hasStarted || hasFailed) return;
  hasStarted = true;
  element("#splash", HTMLElement).hidden = true;
}

/**
 * Only the first failure shows, since the later ones follow from it.
 * @param {string} detail
 */
export function showFailure(detail) {
  if (hasFailed) return;
  hasFailed = true;
  element("#splash", HTMLElement).hidden = false;
  element("#app", HTMLElement).inert = true;
  element("#splash progress", HTMLElement).hidden = true;
  const summary = say(hasStarted ? "crashed" : "cannotStart");
  element("#splash p", HTMLElement).textContent = `${summary}\n\n${detail}`;
  const reload = { hidden: false, textContent: say("reload"), onclick: () => location.reload() };
  Object.assign(element("#splash button", HTMLElement), reload);
}
