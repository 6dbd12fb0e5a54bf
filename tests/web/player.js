// Playing the app in any browser. A subclass gives `evaluate`, `tap` and `pixels`.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

// Drawing without a graphics card is slow, and slower on a busy machine.
export const PATIENCE_MS = 60_000;
// Long enough for every animation to end, and so for the event loop to sleep.
export const IDLE_MS = 2000;

export async function until(what, find) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(100)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

export const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export class Player {
  // What is on screen after the next frame, placed on the page.
  outline() {
    return this.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const outline = JSON.parse(fairgrid.outline());
      const { left, top } = document.getElementById("canvas").getBoundingClientRect();
      for (const part of [outline.lattice ?? {}, ...outline.elements]) {
        Object.assign(part, { x: part.x + left, y: part.y + top });
      }
      return outline;
    });
  }

  // Waits for a part of the outline, such as `phase`, to have this value.
  reach(part, value) {
    return until(`the ${part} ${value}`, async () => (await this.outline())[part] === value);
  }

  async says(words) {
    return (await this.outline()).elements.some(({ label }) => label?.includes(words));
  }

  hear(words) {
    return until(`the words "${words}"`, () => this.says(words));
  }

  // Waits until it has stopped moving.
  async settled(what, find) {
    let before;
    return until(what, async () => {
      const found = find(await this.outline());
      const isStill = JSON.stringify(found) === before;
      before = JSON.stringify(found);
      return isStill && found;
    });
  }

  element(label) {
    const isIt = (element) => element.label === label && !["none", "text", "groupbox"].includes(element.role);
    return this.settled(`"${label}"`, ({ elements }) => elements.findLast(isIt));
  }

  async press(...labels) {
    for (const label of labels) {
      await this.tap(centre(await this.element(label)));
      // Any sooner, the next tap could be taken for the second half of a double tap.
      await sleep(400);
    }
  }

  async board() {
    const lattice = await this.settled("a board", ({ lattice }) => lattice?.pitch > 0 && lattice);
    const middle = (start, index) => start + (index + 0.5) * lattice.pitch;
    return { ...lattice, cell: (x, y) => ({ x: middle(lattice.x, x), y: middle(lattice.y, y) }) };
  }

  // Gets past the guided board that comes with a game's first showing.
  async skipLesson(press = (label) => this.press(label)) {
    await this.element("Skip");
    await press("Skip");
    await until("the guided board to close", async () => !(await this.says("How to play")));
  }

  async start(game) {
    await this.press(game);
    await this.skipLesson();
  }

  // The picture on screen, once it has stopped changing.
  async stillPixels() {
    let before;
    return until("the picture to settle", async () => {
      const pixels = await this.pixels();
      const isStill = before?.equals(pixels);
      before = pixels;
      return isStill ? pixels : sleep(500);
    });
  }

  looksLike(pixels, what) {
    return until(`the picture of ${what}`, async () => (await this.pixels()).equals(pixels));
  }

  // Makes a change that no pointer or key causes, while the app sleeps. It must be drawn all the same.
  async expectDrawn(change) {
    await sleep(IDLE_MS);
    const before = await this.stillPixels();
    await change();
    await until("a new picture", async () => !(await this.pixels()).equals(before));
    const drawn = await this.stillPixels();
    // Any event of the canvas wakes the app, and would bring out a frame that it had kept back.
    await this.evaluate(() => document.getElementById("canvas").dispatchEvent(new PointerEvent("pointerout")));
    await sleep(500);
    assert.ok((await this.stillPixels()).equals(drawn), "the canvas was stale");
  }
}
