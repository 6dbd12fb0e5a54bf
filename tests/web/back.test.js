// The system's Back, and every other change that comes from the page and must be drawn.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

import { MINES, SLIDING } from "./games.js";
import { onPhone } from "./phone.js";
import { IDLE_MS, until } from "./player.js";

const back = (phone) => phone.evaluate(() => history.back());
const reachEntry = (phone, level) =>
  until(`the entry of level ${level}`, async () => (await phone.evaluate(() => history.state?.level)) === level);

onPhone("Back draws the screen that it leads to", async (phone) => {
  await phone.visit();
  const home = await phone.stillPixels();
  await phone.press("Settings");
  await sleep(IDLE_MS);
  assert.ok(!(await phone.stillPixels()).equals(home));
  await back(phone);
  await phone.looksLike(home, "home");
});

onPhone("Back closes one thing at a time, a hint too, and never adds an entry", async (phone) => {
  await phone.openLink(SLIDING);
  await phone.press("Hint");
  await phone.element("Shortest way");
  await phone.press("Menu");
  await reachEntry(phone, 3);
  // Chrome's own Back would skip the whole app after that.
  await phone.evaluate(() => {
    history.pushState = () => console.error("an entry was added with no tap");
  });
  await back(phone);
  await phone.reach("overlay", "None");
  assert.ok(await phone.says("Shortest way"));
  await back(phone);
  await until("the hint to close", async () => !(await phone.says("Shortest way")));
  assert.equal((await phone.outline()).screen, "Play");
  await back(phone);
  await phone.reach("screen", "Home");
  await phone.page.goBack();
  assert.equal(phone.page.url(), "about:blank");
});

onPhone("the app's own Back, Forward and a reload leave no entry over", async (phone) => {
  await phone.visit();
  await phone.press("Settings");
  await reachEntry(phone, 1);
  await phone.press("Back");
  await reachEntry(phone, 0);
  await phone.evaluate(() => new Promise((resolve) => {
    addEventListener("popstate", () => resolve());
    history.forward();
  }));
  await reachEntry(phone, 0);
  await phone.press("Records");
  await reachEntry(phone, 1);
  await phone.reload();
  await reachEntry(phone, 0);
  assert.equal((await phone.outline()).screen, "Home");
});

onPhone("a refused file, an import and a link in a running tab are drawn", async (phone) => {
  const choose = async (file, awaitOutcome) => {
    const [picker] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.press("Import from another device")]);
    await phone.expectDrawn(() => picker.setFiles(file).then(awaitOutcome));
  };
  const buffer = await readFile(new URL("../samples/version-1/backup.json", import.meta.url));
  await phone.visit();
  await phone.press("Records");
  await choose({ name: "diary.json", mimeType: "", buffer: Buffer.from("dear") }, () => phone.hear("diary.json"));
  await phone.press("OK");
  await choose({ name: "backup.json", mimeType: "", buffer }, async () => {
    await phone.hear("Imported");
    await until("the toast to go by itself", async () => !(await phone.says("Imported")));
  });
  await phone.expectDrawn(() => phone.evaluate((code) => (location.hash = code), "sliding:2x2:1,1,3,0"));
  assert.ok(await phone.says("Tile 1 appears twice"));
});

onPhone("a link in a running tab opens its game, with only home behind it", async (phone) => {
  await phone.visit();
  await phone.press("Settings");
  await phone.expectDrawn(() => phone.evaluate((code) => (location.hash = code), MINES));
  await phone.skipLesson();
  await reachEntry(phone, 1);
  assert.equal(phone.page.url(), phone.address);
  await back(phone);
  await phone.reach("screen", "Home");
  await reachEntry(phone, 0);
});
