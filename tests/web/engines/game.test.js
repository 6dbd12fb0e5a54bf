// A short game in the two other engines, with a photo, a restart and an offline start.

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { SLIDING, photo, slide, wayHome } from "../games.js";
import { IDLE_MS, until } from "../player.js";
import { SCREENSHOTS, Site } from "../site.js";
import { DrivenBrowser } from "./driven.js";

const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
    pointerType: "touch",
  },
  // Its driver has no touches.
  WebKit: { driver: "WebKitWebDriver", capabilities: {}, pointerType: "mouse" },
};

async function play(browser, site) {
  await browser.visit(site.address);
  await browser.press("Settings");
  await sleep(IDLE_MS);
  await browser.expectDrawn(() => browser.ask("POST", "/back", {}));
  await browser.reach("screen", "Home");

  const { name, buffer } = await photo(browser);
  await writeFile(join(SCREENSHOTS, name), buffer);
  await browser.start("Picture");
  await browser.press("Change picture");
  await browser.pick("Use your own photo", join(SCREENSHOTS, name));
  await browser.reach("screen", "Crop");
  await browser.press("Confirm");
  await browser.element("Start");
  await sleep(IDLE_MS);

  const way = wayHome([[4, 1, 3], [7, 2, 6], [0, 5, 8]]);
  await browser.visit(`${site.address}#${SLIDING}`);
  await slide(browser, way.slice(0, 3));
  await until("the offline copy", () => browser.evaluate(() => !!navigator.serviceWorker.controller));

  site.stop();
  await browser.visit(site.address);
  await browser.press("Continue");
  await slide(browser, way.slice(3));
  await browser.hear("Solved!");
  await browser.press("Back", "Picture", "Change picture");
  await browser.element("Photo 1");
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays a game, keeps a photo, and starts again offline`, async (context) => {
    await mkdir(SCREENSHOTS, { recursive: true });
    const browser = await DrivenBrowser.start(engine);
    const site = await Site.start();
    context.diagnostic(browser.version);
    try {
      await browser.ask("POST", "/window/rect", { width: 520, height: 860 });
      await play(browser, site);
    } finally {
      site.stop();
      await browser.pixels().then((pixels) => writeFile(join(SCREENSHOTS, `${name}.png`), pixels), () => {});
      await browser.stop();
    }
  });
}
