// What a screen reader finds and can do, through the browser's own accessibility tree.

import assert from "node:assert/strict";

import { MINES } from "./games.js";
import { onPhone } from "./phone.js";
import { until } from "./player.js";

async function tree(phone) {
  const { nodes } = await phone.devtools.send("Accessibility.getFullAXTree");
  return nodes
    .filter(({ ignored, role }) => !ignored && role.value !== "RootWebArea")
    .map(({ role, name, description, properties, backendDOMNodeId }) => ({
      ...Object.fromEntries(properties.map(({ name, value }) => [name, value.value])),
      role: role.value,
      name: name?.value,
      description: description?.value,
      backendDOMNodeId,
    }));
}

function find(phone, wanted) {
  const suits = (node) => Object.entries(wanted).every(([part, value]) => node[part] === value);
  return until(JSON.stringify(wanted), async () => (await tree(phone)).find(suits));
}

// A screen reader clicks an element with no pointer.
async function activate(phone, name, role = "button") {
  const { backendDOMNodeId: backendNodeId } = await find(phone, { role, name });
  const { object } = await phone.devtools.send("DOM.resolveNode", { backendNodeId });
  await phone.devtools.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration: "function () { this.click(); }" });
}

const announced = (phone, words) => phone.page.locator("[aria-live]", { hasText: words }).waitFor({ state: "attached" });

onPhone("a screen reader finds roles, names and states, and only the sheet on top", async (phone) => {
  await phone.visit();
  await activate(phone, "Settings");
  await find(phone, { role: "radiogroup", name: "Theme" });
  await activate(phone, "Dark", "radio");
  await find(phone, { role: "radio", name: "Dark", checked: "true" });
  await until("the dark theme", async () => (await phone.page.getAttribute('meta[name="theme-color"]', "content")) === "#14161c");
  const toggle = await find(phone, { role: "switch", checked: "false" });
  await activate(phone, toggle.name, "switch");
  await find(phone, { role: "switch", name: toggle.name, checked: "true" });

  await activate(phone, "Keyboard shortcuts");
  await find(phone, { role: "dialog", name: "Keyboard shortcuts" });
  await find(phone, { role: "button", name: "Close", focused: true });
  assert.deepEqual((await tree(phone)).filter(({ role }) => role === "switch" || role === "Canvas"), []);
  await activate(phone, "Close");
  await activate(phone, "简体中文", "radio");
  await find(phone, { role: "StaticText", name: "设置" });
  assert.equal(await phone.page.getAttribute("html", "lang"), "zh-Hans");
});

onPhone("the page's focus follows the app's and leads it, and Tab can leave", async (phone) => {
  await phone.visit();
  await find(phone, { role: "button", name: "Records" });
  await phone.page.keyboard.press("Tab");
  await find(phone, { name: "Open a puzzle", focused: true });
  await phone.page.getByRole("button").last().focus();
  await phone.page.keyboard.press("Tab");
  assert.ok(await phone.evaluate(() => !document.activeElement.closest("#mirror")));
  await phone.page.getByRole("button", { name: "Records" }).focus();
  await phone.page.keyboard.press("Enter");
  await phone.reach("screen", "Records");
});

onPhone("a screen reader plays a board by its keys, and hears each cell", async (phone) => {
  await phone.visit(`#${MINES}`);
  await phone.skipLesson((label) => activate(phone, label));
  await find(phone, { role: "application", name: "Board", focused: true });
  for (const key of ["ArrowLeft", "Space", "ArrowRight", "ArrowRight", "ArrowDown", "f"]) await phone.page.keyboard.press(key);
  await announced(phone, "Row 2, column 3: flagged");
  await find(phone, { name: "Board", description: "Row 2, column 3: flagged" });
});

onPhone("a screen reader with no keyboard wins a game, and hears of it", async (phone) => {
  await phone.visit("#sliding:2x2:0,1,3,2");
  await phone.skipLesson((label) => activate(phone, label));
  await activate(phone, "Left");
  await activate(phone, "Up");
  await announced(phone, "Solved!");
  await find(phone, { role: "group", name: "Result" });
});
