// An emulated phone in Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

import { PATIENCE_MS, Player, until } from "./player.js";
import { SCREENSHOTS, Site } from "./site.js";

const DEVICE = {
  viewport: { width: 390, height: 844 },
  // With no graphics card, most of the time goes on pixels.
  deviceScaleFactor: 1,
  isMobile: true,
  hasTouch: true,
  locale: "en-GB",
};

let browser;
before(async () => {
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});
after(() => browser.close());

// Runs `play` on a new phone. The page must throw nothing, and fetch nothing but its own files.
export function onPhone(name, play, options = {}) {
  test(name, async () => {
    const phone = await Phone.create(options);
    try {
      await play(phone);
      assert.deepEqual(phone.faults, []);
    } catch (error) {
      await phone.shot(`failed ${name}`).catch(() => {});
      throw new Error([error.message, ...phone.faults].join("\n"), { cause: error });
    } finally {
      await phone.context.close();
      phone.site.stop();
    }
  });
}

class Phone extends Player {
  faults = [];

  static async create(options) {
    const phone = new Phone();
    phone.hasTouch = options.hasTouch ?? true;
    phone.site = await Site.start();
    phone.address = phone.site.address;
    phone.context = await browser.newContext({ ...DEVICE, ...options });
    phone.context.setDefaultTimeout(PATIENCE_MS);
    phone.context.on("request", (request) => {
      const isOurs = request.url().replace(/^blob:/, "").startsWith(new URL(phone.address).origin);
      if (!isOurs || request.method() !== "GET") phone.faults.push(`${request.method()} ${request.url()}`);
    });
    phone.context.on("weberror", (error) => phone.faults.push(error.error().stack));
    phone.context.on("console", (message) => message.type() === "error" && phone.faults.push(message.text()));
    await phone.turnTo(await phone.context.newPage());
    return phone;
  }

  async turnTo(tab) {
    this.page = tab;
    this.devtools = await this.context.newCDPSession(tab);
  }

  async visit(ending = "") {
    await this.page.goto(this.address + ending);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.waitForSelector("#splash", { state: "hidden" });
  }

  async shot(name) {
    await this.page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
  }

  evaluate(script, argument) {
    return this.page.evaluate(script, argument);
  }

  pixels() {
    return this.page.screenshot();
  }

  async openLink(code) {
    await this.visit(`#${code}`);
    await this.skipLesson();
  }

  // The game of this kind that was in play last, once it is stored and satisfies `isWanted`.
  stored(game, isWanted = () => true) {
    return until(`${game} to be saved`, async () => {
      const saved = await this.evaluate((game) => {
        const read = (name) => JSON.parse(localStorage.getItem(`fairgrid/data/${name}.json`))?.data;
        return read(read(`latest-${game}`));
      }, game);
      return saved && isWanted(saved) && saved;
    });
  }

  // The results that have reached the database, oldest first.
  async results() {
    const log = await this.evaluate(async () => {
      const outcome = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await outcome(indexedDB.open("fairgrid"));
      const range = IDBKeyRange.bound("data/records.jsonl#", "data/records.jsonl$");
      const pieces = await outcome(database.transaction("files").objectStore("files").getAll(range));
      database.close();
      return new Blob(pieces).text();
    });
    return log.split("\n").filter(Boolean).map((line) => JSON.parse(line)).filter((line) => "outcome" in line);
  }

  touch(type, ...points) {
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  // Both events are sent at once, or a slow frame between them would make a long-press.
  async tap(at) {
    if (!this.hasTouch) return this.page.mouse.click(at.x, at.y);
    await Promise.all([this.touch("touchStart", at), this.touch("touchEnd")]);
  }

  async drag(from, to) {
    await Promise.all([this.touch("touchStart", from), this.touch("touchMove", to), this.touch("touchEnd")]);
  }

  async pinch({ x, y }, firstSpread, lastSpread) {
    const STEPS = 4;
    const fingers = (step) => {
      const reach = (firstSpread + ((lastSpread - firstSpread) * step) / STEPS) / 2;
      return [{ x: x - reach, y }, { x: x + reach, y }];
    };
    await Promise.all([this.touch("touchStart", fingers(0)[0]), this.touch("touchStart", ...fingers(0))]);
    for (let step = 1; step <= STEPS; step += 1) await this.touch("touchMove", ...fingers(step));
    await this.touch("touchEnd");
  }

  // Presses a control that opens the system's picker, and chooses a file there.
  async pick(label, file) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(label)]);
    await picker.setFiles(file);
  }
}
