// Keys, a pen, a wheel, a touchpad, and a phone's keyboard.

import assert from "node:assert/strict";

import { LARGE_MINES, MINES, SLIDING } from "./games.js";
import { onPhone } from "./phone.js";
import { centre, until } from "./player.js";

const DESKTOP = { viewport: { width: 900, height: 640 }, isMobile: false, hasTouch: false };

onPhone(
  "the browser keeps the keys that the app does not use",
  async (phone) => {
    await phone.page.addInitScript(() => addEventListener("keydown", (event) => (globalThis.lastKey = event), true));
    const isTaken = async (keys) => {
      await phone.page.keyboard.press(keys);
      return phone.evaluate(() => globalThis.lastKey.defaultPrevented);
    };
    await phone.openLink(MINES);
    await phone.element("Board");
    for (const keys of ["F5", "F11", "F12", "Control+l", "Control+r", "Control+f", "Control+=", "Control+0", "Alt+ArrowLeft"]) {
      assert.ok(!(await isTaken(keys)), keys);
    }
    for (const keys of ["ArrowLeft", "Space", "Control+z", "F1"]) assert.ok(await isTaken(keys), keys);
    await phone.reach("overlay", "Shortcuts");
    assert.ok(await isTaken("Escape"));
    await phone.reach("overlay", "None");
  },
  DESKTOP,
);

onPhone(
  "Ctrl with a wheel and a touchpad's pinch zoom, and a wheel and two fingers pan",
  async (phone) => {
    await phone.openLink(LARGE_MINES);
    const fitted = await phone.board();
    const { x, y } = fitted.cell(10, 10);
    await phone.page.mouse.move(x, y);
    const scroll = async (event) => {
      await phone.page.dispatchEvent("canvas", "wheel", event);
      return phone.board();
    };
    await phone.page.keyboard.down("Control");
    const wheeled = await scroll({ deltaY: -120, wheelDeltaY: 120, ctrlKey: true });
    await phone.page.keyboard.up("Control");
    assert.ok(Math.abs(wheeled.pitch / fitted.pitch - Math.SQRT2) < 0.1);
    const pinched = await scroll({ deltaY: -20, ctrlKey: true });
    assert.ok(Math.abs(pinched.pitch / wheeled.pitch - Math.exp(0.2)) < 0.1);
    const panned = await scroll({ deltaX: 7, deltaY: 11, wheelDeltaY: -33 });
    assert.deepEqual([panned.pitch, panned.x, panned.y], [pinched.pitch, pinched.x - 7, pinched.y - 11]);
    const turned = await scroll({ deltaY: 120, wheelDeltaY: -120 });
    assert.ok(turned.pitch === panned.pitch && turned.y < panned.y);
  },
  DESKTOP,
);

onPhone("a pen taps, and holds to flag", async (phone) => {
  const pen = (type, at) =>
    phone.devtools.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1, pointerType: "pen" });
  await phone.page.addInitScript(() => (navigator.vibrate = () => (globalThis.vibrated = true)));
  await phone.openLink(MINES);
  const board = await phone.board();
  await Promise.all([pen("mousePressed", board.cell(0, 0)), pen("mouseReleased", board.cell(0, 0))]);
  await pen("mousePressed", board.cell(2, 1));
  await phone.page.waitForFunction(() => globalThis.vibrated);
  await pen("mouseReleased", board.cell(2, 1));
  const { attempt } = await phone.stored("mines", ({ attempt }) => attempt.log.length === 2);
  assert.deepEqual(attempt.log[1][1].move, { mark: [[2, 1], "flag"] });
});

// As on an iPhone, the page keeps its size and only the part in view shrinks.
async function openKeyboard(phone, top) {
  await phone.evaluate((height) => {
    Object.defineProperty(visualViewport, "height", { value: height });
    visualViewport.dispatchEvent(new Event("resize"));
  }, top);
  await until("the field to be in sight", async () => {
    const { inSight, y, height } = (await phone.outline()).elements.find(({ hasFocus }) => hasFocus);
    return inSight?.height >= height - 1 && y + height <= top;
  });
}

onPhone("a tap lands on a real field, which stays above the keyboard and takes a code", async (phone) => {
  await phone.visit();
  await phone.press("Open a puzzle");
  const field = phone.page.getByRole("textbox", { name: "Puzzle code" });
  const at = centre(await phone.element("Puzzle code"));
  assert.ok(at.y > 500);
  await until("the field", () => field.evaluate((input, { x, y }) => document.elementFromPoint(x, y) === input, at));
  await phone.tap(at);
  await until("the focus", () => field.evaluate((input) => input === document.activeElement));
  await openKeyboard(phone, 480);
  await phone.page.keyboard.insertText(SLIDING);
  await phone.shot("keyboard");
  await phone.page.keyboard.press("Enter");
  await phone.reach("screen", "Play");
});

onPhone("a number low on a sheet is scrolled above the keyboard, and can be typed", async (phone) => {
  await phone.openLink(MINES);
  await phone.press("Menu", "New game", "Customise");
  const field = phone.page.getByRole("spinbutton", { name: "Mines" });
  await field.focus();
  assert.equal(await field.getAttribute("inputmode"), "numeric");
  await openKeyboard(phone, 340);
  await phone.page.keyboard.type("12");
  await phone.page.keyboard.press("ArrowUp");
  await until("the number", async () => (await field.inputValue()) === "13");
  await phone.shot("keyboard number");
});
