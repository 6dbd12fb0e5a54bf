// A bar under the app, for what concerns only the browser.

import { element } from "./elements.js";
import { say } from "./words.js";

/** @typedef {import("./words.js").Phrase} Phrase */
/**
 * @typedef {object} Notice
 * @property {Phrase} phrase
 * @property {string[]} [screens] Where it shows. Without this it closes as the screen changes.
 * @property {string} [quoted] A text to select.
 * @property {{ phrase: Phrase, run: () => void }} [action]
 * @property {() => void} [closed]
 */

/**
 * The latest that suits the screen shows.
 * @type {Notice[]}
 */
let notices = [];
let screen = "";
/** @type {{ notice?: Notice, language?: string }} */
let shown = {};

/** @param {Notice} notice */
export function post(notice) {
  notices = [...notices.filter(({ phrase }) => phrase !== notice.phrase), notice];
  present();
}

/** @param {import("./fairgrid.js").Outline} outline */
export function followScreen(outline) {
  if (outline.screen !== screen) notices = notices.filter(({ screens }) => screens);
  screen = outline.screen;
  present();
}

function present() {
  const notice = notices.findLast(({ screens }) => screens?.includes(screen) ?? true);
  const language = document.documentElement.lang;
  if (notice === shown.notice && language === shown.language) return;
  shown = { notice, language };
  element("#notice", HTMLElement).replaceChildren(...(notice ? contents(notice) : []));
  const quotation = document.querySelector("#notice textarea");
  if (quotation instanceof HTMLTextAreaElement) quotation.select();
}

/** @param {Notice} notice */
function contents(notice) {
  const { phrase, quoted, action } = notice;
  const close = () => {
    notices = notices.filter((other) => other !== notice);
    notice.closed?.();
    present();
  };
  /** @type {HTMLElement[]} */
  const parts = [Object.assign(document.createElement("p"), { textContent: say(phrase) })];
  if (quoted) {
    parts.push(Object.assign(document.createElement("textarea"), { value: quoted, readOnly: true, ariaLabel: say(phrase) }));
  }
  parts.push(Object.assign(document.createElement("button"), { textContent: say("close"), className: "plain", onclick: close }));
  if (action) {
    const onclick = () => {
      action.run();
      close();
    };
    parts.push(Object.assign(document.createElement("button"), { textContent: say(action.phrase), onclick }));
  }
  return parts;
}
