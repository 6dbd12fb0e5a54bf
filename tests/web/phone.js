// The built site on a local server, and an emulated phone to play it on.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "dist/web");
// The site must work below the top of a domain.
const FOLDER = "/games/fairgrid/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const DEVICE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
  locale: "en-GB",
};
// Drawing without a graphics card is slow, and slower on a busy machine.
const PATIENCE_MS = 30_000;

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
      phone.stopServer();
    }
  });
}

export async function until(what, find) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(100)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

export const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

async function serve(request, response) {
  const path = new URL(request.url, "http://127.0.0.1").pathname;
  const name = path.slice(FOLDER.length) || "index.html";
  const body = path.startsWith(FOLDER) && (await readFile(join(SITE, name)).catch(() => false));
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
  response.end(body || "");
}

class Phone {
  faults = [];

  static async create(options) {
    const phone = new Phone();
    phone.server = createServer(serve);
    await new Promise((resolve) => phone.server.listen(0, "127.0.0.1", resolve));
    phone.address = `http://127.0.0.1:${phone.server.address().port}${FOLDER}`;
    phone.context = await browser.newContext({ ...DEVICE, ...options });
    phone.context.setDefaultTimeout(PATIENCE_MS);
    phone.context.on("request", (request) => {
      const isOurs = request.url().replace(/^blob:/, "").startsWith(new URL(phone.address).origin);
      if (!isOurs || request.method() !== "GET") phone.faults.push(`${request.method()} ${request.url()}`);
    });
    phone.page = await phone.context.newPage();
    phone.page.on("pageerror", (error) => phone.faults.push(error.stack));
    phone.page.on("console", (message) => message.type() === "error" && phone.faults.push(message.text()));
    phone.devtools = await phone.context.newCDPSession(phone.page);
    return phone;
  }

  stopServer() {
    this.server.close();
    this.server.closeAllConnections();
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
    await this.page.screenshot({ path: join(ROOT, "target/web-screenshots", `${name}.png`) });
  }

  // What is on screen after the next frame, placed on the page.
  outline() {
    return this.page.evaluate(async () => {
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
      await this.page.waitForTimeout(400);
    }
  }

  async board() {
    const lattice = await this.settled("a board", ({ lattice }) => lattice?.pitch > 0 && lattice);
    const middle = (start, index) => start + (index + 0.5) * lattice.pitch;
    return { ...lattice, cell: (x, y) => ({ x: middle(lattice.x, x), y: middle(lattice.y, y) }) };
  }

  // Gets past the lesson that comes with a game's first showing.
  async skipLesson() {
    await this.reach("overlay", "Lesson");
    await this.press("Skip");
    await this.reach("overlay", "None");
  }

  async start(game) {
    await this.press(game);
    await this.skipLesson();
  }

  // A document once it is stored and satisfies `isWanted`.
  stored(name, isWanted = () => true) {
    return until(`${name} to be saved`, async () => {
      const text = await this.page.evaluate((key) => localStorage.getItem(key), `fairgrid/data/${name}.json`);
      const data = JSON.parse(text)?.data;
      return data && isWanted(data) && data;
    });
  }

  touch(type, ...points) {
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  // Both events are sent at once, or a slow frame between them would make a long-press.
  async tap(at) {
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
