// Offers each key to the app, and leaves to the browser those that it does not use.

/** @typedef {import("./fairgrid.js").Fairgrid} Fairgrid */

// A text field does its own editing, and passes on only these.
const PASSED_ON_BY_FIELDS = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"];

/** Whether the app is now acting on a key that was pressed with Ctrl or Cmd. */
export let isInShortcut = false;

/** @param {Fairgrid} app */
export function followKeys(app) {
  const usesCommand = /Mac|iPhone|iPad/.test(navigator.platform);
  /** @param {KeyboardEvent} event */
  const offer = (event) => {
    // The toolkit would keep every key from the browser.
    event.stopPropagation();
    const [control, foreign] = usesCommand ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey];
    if (foreign || event.altKey || event.isComposing || isForPage(event)) return;
    const { key, repeat, shiftKey: shift } = event;
    isInShortcut = control;
    if (app.sendKey({ key, repeat, shift, control, isDown: event.type === "keydown" })) event.preventDefault();
    isInShortcut = false;
  };
  addEventListener("keydown", offer, true);
  addEventListener("keyup", offer, true);
}

/**
 * @param {Fairgrid} app
 * @param {string} key
 */
export function pressKey(app, key) {
  for (const isDown of [true, false]) app.sendKey({ key, isDown, repeat: false, shift: false, control: false });
}

/** @param {KeyboardEvent} event */
function isForPage({ target, key, shiftKey }) {
  // A browser that fills in a form sends key events with no key.
  if (!key || !(target instanceof HTMLElement) || target.closest("#notice, #splash")) return true;
  if (key === "Tab") return leavesApp(target, shiftKey);
  return target.matches("input[type=text]") && !PASSED_ON_BY_FIELDS.includes(key);
}

/**
 * The app's own Tab goes round in a circle, which would keep the keyboard from the rest of the browser.
 * @param {HTMLElement} from
 * @param {boolean} backwards
 */
function leavesApp(from, backwards) {
  const stops = [...document.querySelectorAll('#mirror [tabindex="0"]:not(:disabled)')];
  return from === stops.at(backwards ? 0 : -1) && !from.closest("[role=dialog]");
}
