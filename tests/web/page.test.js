// Sharing, updates, and the note about an iPhone's Home Screen.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { MINES } from "./games.js";
import { onPhone } from "./phone.js";
import { until } from "./player.js";

onPhone("a link goes to the share sheet, or is shown if that and the clipboard refuse", async (phone) => {
  await phone.page.addInitScript(() => {
    const refuse = () => Promise.reject(new DOMException("no", "NotAllowedError"));
    navigator.clipboard.writeText = refuse;
    navigator.share = async (shared) => (globalThis.shared ? refuse() : (globalThis.shared = shared));
  });
  const url = `${phone.address}#${MINES}`;
  await phone.openLink(MINES);
  await phone.press("Menu", "Share this puzzle");
  assert.deepEqual(await until("the sheet", () => phone.evaluate(() => globalThis.shared)), { url });
  assert.equal(await phone.page.textContent("#notice"), "");
  await phone.press("Menu", "Share this puzzle");
  assert.equal(await phone.page.inputValue("#notice textarea"), url);
  await phone.shot("link shown");
});

onPhone("a new version is offered between games, and one tap takes it", async (phone) => {
  await phone.openLink(MINES);
  await phone.tap((await phone.board()).cell(0, 0));
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  phone.site.edits["service-worker.js"] = (text) => text.replace(/const VERSION = "/, "$&next-");
  phone.site.edits["index.html"] = (text) => text.replace("<body>", '<body data-version="next">');
  await phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await until("the download", () => phone.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting));
  assert.equal(await phone.page.textContent("#notice"), "");
  await phone.press("Back");
  await phone.page.getByText("A new version").waitFor();
  await phone.shot("update");
  await phone.page.getByRole("button", { name: "Update" }).tap();
  await phone.page.waitForSelector("[data-version=next]", { state: "attached" });
  await phone.started();
  await phone.element("Continue");
  assert.equal(await phone.page.textContent("#notice"), "");
});

onPhone("on an iPhone, the browser offers an export after a game, and the installed app an import", async (phone) => {
  await phone.page.addInitScript(() => (navigator.standalone = location.search === "?installed"));
  await phone.openLink(MINES);
  await phone.tap((await phone.board()).cell(0, 0));
  assert.equal(await phone.page.textContent("#notice"), "");
  await phone.press("Back");
  await phone.page.getByText("it starts empty there").waitFor();
  await phone.shot("iphone");
  const tap = (name) => phone.page.locator("#notice").getByRole("button", { name }).tap();
  const [download] = await Promise.all([phone.page.waitForEvent("download"), tap("Export")]);
  const buffer = await readFile(await download.path());
  await phone.reload();
  await phone.press("Records");
  assert.equal(await phone.page.textContent("#notice"), "");

  await phone.page.goto("about:blank");
  await phone.devtools.send("Storage.clearDataForOrigin", { origin: new URL(phone.address).origin, storageTypes: "all" });
  await phone.visit("?installed");
  assert.ok(!(await phone.says("Continue")));
  const [picker] = await Promise.all([phone.page.waitForEvent("filechooser"), tap("Import")]);
  await picker.setFiles({ name: download.suggestedFilename(), mimeType: "", buffer });
  await phone.element("Continue");
});
