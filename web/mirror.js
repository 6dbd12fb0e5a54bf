// An unseen copy of the app's accessible tree, laid over the canvas, for screen readers.

import { element } from "./elements.js";
import { createTwin, kindOf, updateTwin } from "./mirror-twins.js";

/** @typedef {import("./fairgrid.js").Fairgrid} Fairgrid */
/** @typedef {import("./fairgrid.js").Outline} Outline */
/** @typedef {import("./fairgrid.js").Described} Described */

export class Mirror {
  #root = element("#mirror", HTMLElement);
  /** @type {Map<number, HTMLElement>} */
  #twins = new Map();
  /** @type {Map<number, string>} */
  #announced = new Map();
  /** @type {number | undefined} */
  #focused;
  #isMovingFocus = false;
  #app;

  /** @param {Fairgrid} app */
  constructor(app) {
    this.#app = app;
    this.#root.addEventListener("focusin", ({ target }) => this.#followFocus(target));
    // A finger can explore only elements that stop pointers, and they do so once a screen reader has pressed one.
    this.#root.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#root.classList.add("explored");
    });
    this.#root.addEventListener("pointermove", () => this.#root.classList.remove("explored"));
  }

  /** @param {Outline} outline */
  show({ elements, fieldColours }) {
    const hadFocus = this.#root.contains(document.activeElement);
    const uncovered = elements.slice(Math.max(elements.findLastIndex(({ id }) => id === "modal"), 0));
    this.#root.style.setProperty("--paper", fieldColours.paper);
    this.#root.style.setProperty("--ink", fieldColours.ink);
    this.#build(uncovered);
    this.#moveFocus(uncovered.find(({ hasFocus }) => hasFocus)?.number, hadFocus);
    this.#announce(elements, uncovered);
  }

  /** @param {Described[]} elements */
  #build(elements) {
    const top = { twin: this.#root, x: 0, y: 0, children: /** @type {HTMLElement[]} */ ([]) };
    const groups = [top];
    /**
     * The group that each element's children go in, and the words that they need not repeat.
     * @type {Map<number | null, { group: typeof top, said: string }>}
     */
    const homes = new Map();
    const twins = new Map();
    for (const described of elements) {
      const { number, parent, label = "", description = "" } = described;
      const { group, said } = homes.get(parent) ?? { group: top, said: "" };
      const kind = kindOf(described);
      homes.set(number, { group, said: kind === "button" ? `${label} ${description}` : said });
      if ((kind === "text" || kind === "picture") && said.includes(label)) continue;

      const twin = this.#twins.get(number) ?? createTwin(described, this.#app);
      const { x, y, width, height } = described.inSight ?? described;
      const place = { left: x - group.x, top: y - group.y, width, height };
      for (const [side, length] of Object.entries(place)) twin.style.setProperty(side, `${length}px`);
      twin.classList.toggle("out-of-sight", !described.inSight);
      updateTwin(twin, described);
      twins.set(number, twin);
      group.children.push(twin);
      if (kind === "group") {
        const inner = { twin, x, y, children: [] };
        groups.push(inner);
        homes.set(number, { group: inner, said: "" });
      }
    }
    for (const [number, twin] of this.#twins) if (!twins.has(number)) twin.remove();
    this.#twins = twins;
    // Only what is out of place moves, since moving an element takes its focus away.
    for (const { twin, children } of groups) {
      children.forEach((child, index) => twin.children[index] === child || twin.insertBefore(child, twin.children[index] ?? null));
    }
  }

  /**
   * Only when the app's focus has moved, since a screen reader may be reading elsewhere.
   * @param {number | undefined} number
   * @param {boolean} hadFocus
   */
  #moveFocus(number, hadFocus) {
    const isLost = hadFocus && !this.#root.contains(document.activeElement);
    if (number === this.#focused && !isLost) return;
    this.#focused = number;
    const twin = (number !== undefined && this.#twins.get(number)) || this.#root;
    const isThere = twin !== this.#root && twin.role !== "dialog" && twin.contains(document.activeElement);
    if (isThere || document.activeElement?.closest("#notice")) return;
    this.#isMovingFocus = true;
    twin.focus({ preventScroll: true });
    this.#isMovingFocus = false;
  }

  /** @param {EventTarget | null} target */
  #followFocus(target) {
    if (this.#isMovingFocus || !(target instanceof HTMLElement)) return;
    const stop = target.closest('[tabindex="0"]');
    const [number] = [...this.#twins].find(([, twin]) => twin === stop) ?? [];
    if (number === undefined) return;
    this.#focused = number;
    this.#app.focus(number);
  }

  /**
   * A screen reader passes over a live region that is new, so two lasting ones speak for them all.
   * @param {Described[]} elements
   * @param {Described[]} uncovered
   */
  #announce(elements, uncovered) {
    for (const urgency of ["polite", "assertive"]) {
      const news = uncovered.filter(
        ({ number, label, "live-region": live }) => live === urgency && label && label !== this.#announced.get(number),
      );
      const lines = news.map(({ label }) => Object.assign(document.createElement("p"), { textContent: label }));
      if (lines.length > 0) element(`[aria-live=${urgency}]`, HTMLElement).replaceChildren(...lines);
    }
    this.#announced = new Map(elements.map(({ number, label = "" }) => [number, label]));
  }
}
