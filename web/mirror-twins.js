// The page's element for each of the app's, chosen by its role alone.

import { pressKey } from "./keys.js";
import { say } from "./words.js";

/** @typedef {import("./fairgrid.js").Fairgrid} Fairgrid */
/** @typedef {import("./fairgrid.js").Described} Described */
/** @typedef {"button" | "field" | "slider" | "keys" | "text" | "picture" | "group"} Kind */

/**
 * By Slint's role. Any other is a group, and ARIA knows the landmarks by the same names.
 * @type {Record<string, { kind: Kind, role?: string }>}
 */
const ROLES = {
  button: { kind: "button" },
  checkbox: { kind: "button", role: "checkbox" },
  combobox: { kind: "button", role: "combobox" },
  "radio-button": { kind: "button", role: "radio" },
  switch: { kind: "button", role: "switch" },
  tab: { kind: "button", role: "tab" },
  "text-input": { kind: "field" },
  spinbox: { kind: "field", role: "spinbutton" },
  slider: { kind: "slider" },
  text: { kind: "text" },
  image: { kind: "picture", role: "img" },
  "progress-indicator": { kind: "picture", role: "progressbar" },
  "content-info": { kind: "group", role: "contentinfo" },
  groupbox: { kind: "group", role: "group" },
  "list-item": { kind: "group", role: "listitem" },
  "radio-group": { kind: "group", role: "radiogroup" },
  "tab-list": { kind: "group", role: "tablist" },
  "tab-panel": { kind: "group", role: "tabpanel" },
};

/** @type {[import("./words.js").Phrase, string][]} */
const ARROWS = [["up", "ArrowUp"], ["down", "ArrowDown"], ["left", "ArrowLeft"], ["right", "ArrowRight"]];
/** @type {typeof ARROWS} */
const BOARD_KEYS = [...ARROWS, ["play", " "], ["mark", "f"]];

/**
 * @param {Described} described
 * @returns {Kind}
 */
export function kindOf({ role, takesKeys }) {
  const kind = ROLES[role]?.kind ?? "group";
  return takesKeys && (kind === "group" || kind === "picture") ? "keys" : kind;
}

/**
 * @param {Described} described
 * @param {Fairgrid} app
 */
export function createTwin(described, app) {
  const kind = kindOf(described);
  const makers = { button, field, slider, keys: keyboardArea };
  const isControl = kind !== "text" && kind !== "picture" && kind !== "group";
  const twin = isControl ? makers[kind](described, app) : document.createElement(kind === "text" ? "p" : "div");
  const role = described.id === "modal" ? "dialog" : described.role in ROLES ? ROLES[described.role].role : described.role;
  if (role && !twin.role) twin.role = role;
  if (isControl || role === "dialog") twin.tabIndex = isControl ? 0 : -1;
  twin.dataset.kind = kind;
  return twin;
}

/**
 * @param {HTMLElement} twin
 * @param {Described} described
 */
export function updateTwin(twin, described) {
  const { label = "", value, "value-minimum": least, "value-maximum": most } = described;
  const kind = kindOf(described);
  if (kind === "text") {
    if (twin.textContent !== label) twin.textContent = label;
    return;
  }
  const isSpinButton = twin.role === "spinbutton";
  const attributes = {
    "aria-label": kind === "button" && value ? `${label} ${value}` : label,
    "aria-description": described.description,
    "aria-checked": described.checkable === "true" && described.checked,
    "aria-expanded": described.expandable === "true" && described.expanded,
    "aria-valuenow": isSpinButton && value,
    [isSpinButton ? "aria-valuemin" : "min"]: least,
    [isSpinButton ? "aria-valuemax" : "max"]: most,
    disabled: described.enabled === "false" && "disabled",
  };
  for (const [name, wanted] of Object.entries(attributes)) {
    if (!wanted) twin.removeAttribute(name);
    else if (twin.getAttribute(name) !== wanted) twin.setAttribute(name, wanted);
  }
  if (twin instanceof HTMLInputElement && value !== undefined) {
    twin.dataset.shown = value;
    if (twin.value !== value) twin.value = value;
  }
}

/**
 * @param {Described} described
 * @param {Fairgrid} app
 */
function button({ number }, app) {
  return Object.assign(document.createElement("button"), { onclick: () => app.press(number) });
}

/**
 * Everyone types in this one, since only a tap on a real field is sure to open an iPhone's keyboard.
 * @param {Described} described
 * @param {Fairgrid} app
 */
function field({ number, role }, app) {
  const input = document.createElement("input");
  Object.assign(input, { type: "text", autocapitalize: "none", autocomplete: "off", spellcheck: false });
  input.setAttribute("autocorrect", "off");
  input.oninput = () => app.setValue(number, input.value);
  if (role === "spinbox") {
    input.inputMode = "numeric";
    input.onfocus = input.onclick = () => input.select();
  }
  return input;
}

/**
 * @param {Described} described
 * @param {Fairgrid} app
 */
function slider({ number }, app) {
  const input = Object.assign(document.createElement("input"), { type: "range" });
  input.oninput = () => app.step(number, input.valueAsNumber > Number(input.dataset.shown));
  return input;
}

/**
 * A board or a photo. A screen reader passes its keys straight on, and on a phone it has buttons for them.
 * @param {Described} described
 * @param {Fairgrid} app
 */
function keyboardArea({ number, role }, app) {
  const area = Object.assign(document.createElement("div"), { role: "application" });
  for (const [phrase, key] of role === "image" ? ARROWS : BOARD_KEYS) {
    const onclick = () => {
      app.focus(number);
      pressKey(app, key);
    };
    area.append(Object.assign(document.createElement("button"), { ariaLabel: say(phrase), tabIndex: -1, onclick }));
  }
  return area;
}
