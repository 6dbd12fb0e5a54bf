// web/storage.js by itself, in Chromium. It needs no build.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

/* global storage, add, log, text, bytes, settled, faults -- `prepare` gives each tab these. */

const MODULES = ["/storage.js", "/database.js"];

let browser, server, origin;
before(async () => {
  server = createServer(async (request, response) => {
    const isModule = MODULES.includes(request.url);
    response.writeHead(200, { "Content-Type": isModule ? "text/javascript" : "text/html" });
    response.end(isModule ? await readFile(new URL(`../../web${request.url}`, import.meta.url)) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  origin = `http://127.0.0.1:${server.address().port}`;
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
});
after(async () => {
  await browser.close();
  server.close();
});

async function prepare(givenFaults) {
  const LOG = "data/records.jsonl";
  const faults = { connections: [], persistRequests: 0, ...givenFaults };
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (...parts) => {
    if (faults.cannotOpen) throw new DOMException("Connection to the server lost.", "UnknownError");
    const request = open(...parts);
    request.addEventListener("success", () => faults.connections.push(request.result));
    return request;
  };
  navigator.storage.persist = async () => ++faults.persistRequests > 0;
  const storage = await import("/storage.js");
  const bytes = (text) => new TextEncoder().encode(text);
  const text = (bytes) => bytes && new TextDecoder().decode(bytes);
  const add = (line) => storage.append(LOG, bytes(`${line}\n`));
  const log = (offset = 0) => text(storage.readFrom(LOG, offset));
  // Asks until all is written, or names the failure.
  const settled = async ({ despiteFailures } = {}) => {
    for (let tries = 0; tries < 3000; tries++) {
      try {
        if (storage.settle()) return "settled";
      } catch (error) {
        if (!despiteFailures) return error.name;
      }
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Error("never settled");
  };
  Object.assign(globalThis, { storage, add, log, text, bytes, settled, faults });
  await storage.load("data/");
}

function inBrowser(name, run) {
  test(name, async () => {
    const context = await browser.newContext();
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    const newTab = async (faults = {}, earlier = () => {}) => {
      const tab = await context.newPage();
      await tab.goto(origin);
      await earlier(tab);
      await tab.evaluate(prepare, faults);
      return tab;
    };
    try {
      await run(newTab);
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
    }
  });
}

const logOf = (tab) => tab.evaluate(() => log());
const settle = async (tab) => assert.equal(await tab.evaluate(() => settled({ despiteFailures: true })), "settled");

inBrowser("a log is read from any offset, and comes back in order", async (newTab) => {
  const lines = Array.from({ length: 30 }, (_, index) => `line ${index}`);
  const whole = `${lines.join("\n")}\n`;
  const tab = await newTab();
  await tab.evaluate((lines) => lines.forEach(add), lines);
  const offsets = [0, 3, 7, whole.length - 1, whole.length, whole.length + 5];
  const tails = await tab.evaluate((offsets) => offsets.map(log), offsets);
  assert.deepEqual(tails, offsets.map((offset) => whole.slice(offset)));
  await settle(tab);
  assert.deepEqual(await tab.evaluate(() => [localStorage.length, faults.persistRequests]), [0, 1]);
  assert.equal(await logOf(await newTab()), whole);
});

inBrowser("results outgrow localStorage", async (newTab) => {
  const tab = await newTab();
  await tab.evaluate(() => {
    add("x".repeat(6e6 - 1));
    for (let piece = 0; piece < 60; piece++) add("y".repeat(1e5 - 1));
  });
  await settle(tab);
  assert.deepEqual(await (await newTab()).evaluate(() => [log().length, localStorage.length]), [12e6, 0]);
});

inBrowser("a result recorded as the page closes survives, though the database never got it", async (newTab) => {
  const tab = await newTab({ cannotOpen: true });
  await tab.evaluate(() => addEventListener("pagehide", () => add("last")));
  await tab.goto(`${origin}/elsewhere`);
  await tab.evaluate(prepare, {});
  assert.equal(await logOf(tab), "last\n");
  await settle(tab);
  assert.deepEqual(await (await newTab()).evaluate(() => [log(), localStorage.length]), ["last\n", 0]);
});

inBrowser("two tabs keep each other's results, and see each other's files", async (newTab) => {
  const tabs = [await newTab(), await newTab()];
  const play = async (name) => {
    for (let game = 0; game < 20; game++) await new Promise((resolve) => setTimeout(resolve, 1, add(`${name}${game}`)));
    storage.write(`data/pictures/${name}.image`, bytes(name));
    storage.write(`data/${name}.json`, bytes(name));
  };
  await Promise.all([tabs[0].evaluate(play, "a"), tabs[1].evaluate(play, "b")]);
  await Promise.all(tabs.map(settle));
  const expected = ["a", "b"].flatMap((name) => Array.from({ length: 20 }, (_, game) => `${name}${game}`)).sort();
  for (const tab of [...tabs, await newTab()]) {
    await tab.waitForFunction(() => storage.paths().length === 5 && log().split("\n").length > 40, null, { polling: 20 });
    assert.deepEqual((await logOf(tab)).trim().split("\n").sort(), expected);
  }
});

inBrowser("rewriting a log spares what another tab added meanwhile", async (newTab) => {
  const [first, second] = [await newTab(), await newTab()];
  await first.evaluate(() => ["sound", "damaged"].forEach(add));
  await settle(first);
  await second.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
    add("meanwhile");
  });
  await settle(second);
  await first.evaluate(() => {
    storage.write("data/records.jsonl", bytes("sound\n"));
    add("later");
  });
  await settle(first);
  const [oldest, ...rest] = (await logOf(await newTab())).trim().split("\n");
  assert.deepEqual([oldest, rest.sort()], ["sound", ["later", "meanwhile"]]);
});

inBrowser("a lost connection is reopened, with no failure to tell", async (newTab) => {
  const outcome = await (await newTab()).evaluate(() => {
    faults.connections.forEach((connection) => connection.close());
    storage.write("data/pictures/1.image", bytes("old"));
    storage.write("data/pictures/1.image", bytes("photo"));
    return settled();
  });
  assert.equal(outcome, "settled");
  assert.equal(await (await newTab()).evaluate(() => text(storage.read("data/pictures/1.image"))), "photo");
});

inBrowser("a database that opens late is read then, and each spell of failure is told", async (newTab) => {
  const earlier = await newTab();
  await earlier.evaluate(() => add("old"));
  await settle(earlier);
  const tab = await newTab({ cannotOpen: true });
  const outcomes = await tab.evaluate(async () => {
    const outcomes = [];
    storage.onLateFailure(() => outcomes.push("told"));
    for (const name of ["first", "second"]) {
      faults.cannotOpen = true;
      faults.connections.forEach((connection) => connection.close());
      storage.write(`data/replays/${name}.json`, bytes(name));
      outcomes.push(await settled(), await settled());
      faults.cannotOpen = false;
      outcomes.push(await settled({ despiteFailures: true }));
    }
    return outcomes;
  });
  const spell = ["told", "UnknownError", "UnknownError", "settled"];
  assert.deepEqual([outcomes, await logOf(tab)], [[...spell, ...spell], "old\n"]);
  assert.equal(await (await newTab()).evaluate(() => storage.paths().length), 3);
});

inBrowser("a picture that does not fit is a late failure, until it is removed", async (newTab) => {
  const tab = await newTab({}, async (tab) => {
    const devtools = await tab.context().newCDPSession(tab);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 << 20 });
  });
  const outcomes = await tab.evaluate(async () => {
    storage.write("data/pictures/1.image", Uint8Array.from({ length: 4 << 20 }, () => Math.random() * 256));
    const failure = await settled();
    storage.remove("data/pictures/1.image");
    return [failure, await settled({ despiteFailures: true })];
  });
  assert.deepEqual(outcomes, ["QuotaExceededError", "settled"]);
});

inBrowser("what format version 1 stored is read from where it was kept", async (newTab) => {
  const storeAsVersion1 = async () => {
    localStorage.setItem("fairgrid/data/records.json", "{}");
    const opening = indexedDB.open("fairgrid", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("files").put(new TextEncoder().encode("[]"), "data/replays/1.json");
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  };
  const tab = await newTab({}, (tab) => tab.evaluate(storeAsVersion1));
  const found = await tab.evaluate(() => storage.paths().map((path) => [path, text(storage.read(path))]));
  assert.deepEqual(found, [["data/records.json", "{}"], ["data/replays/1.json", "[]"]]);
});
