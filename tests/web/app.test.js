import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { LARGE_MINES, MINES, SLIDING, expectWin, photo, slide, wayHome, winMines, winNonogram } from "./games.js";
import { onPhone } from "./phone.js";
import { centre, until } from "./player.js";

const CARDS = { mines: "Minesweeper", nonogram: "Nonogram", numbers: "Numbers", picture: "Picture" };
const movesIn = (saved) => saved.attempt.log.map(([, event]) => event.move);

onPhone("Minesweeper is dealt in a worker, and won", async (phone) => {
  await phone.visit();
  await phone.shot("home");
  assert.equal(phone.page.workers().length, 1);
  await phone.start("Minesweeper");
  await phone.tap((await phone.board()).cell(4, 4));
  await winMines(phone, { x: 4, y: 4 });
  await expectWin(phone);
  await phone.shot("minesweeper");
});

onPhone("a deal outlasts workers that fail to start", async (phone) => {
  let failuresLeft = 3;
  phone.site.edits["worker.js"] = (text) => (failuresLeft-- > 0 ? "throw new Error('no start');" : text);
  await phone.visit();
  await phone.start("Numbers");
  await phone.stored("numbers");
  phone.faults = phone.faults.filter((fault) => !fault.includes("no start"));
  assert.ok(failuresLeft < 0);
}, { serviceWorkers: "block" });

onPhone("a nonogram is won", async (phone) => {
  await phone.visit();
  await phone.start("Nonogram");
  await winNonogram(phone);
  await expectWin(phone);
  await phone.shot("nonogram");
});

onPhone("a photo is traced in a worker, touched up, and kept over a reload", async (phone) => {
  await phone.visit();
  await phone.start("Nonogram");
  await phone.press("Gallery");
  await phone.pick("From a photo", await photo(phone));
  await phone.element("Outline");
  await phone.shot("tracings");
  await phone.press("Touch up");
  await phone.reach("screen", "Editor");
  await until("a verdict", async () => !(await phone.says("Checking")));
  await phone.shot("editor");
  await phone.visit();
  await phone.press("Nonogram", "Gallery", "My puzzles");
  await phone.element("Untitled");
});

onPhone("an AVIF is decoded by the browser, and a damaged one is refused", async (phone) => {
  const buffer = await readFile(new URL("../pictures/sideways.avif", import.meta.url));
  const avif = (buffer) => ({ name: "photo.avif", mimeType: "image/avif", buffer });
  await phone.visit();
  await phone.start("Picture");
  await phone.press("Change picture");
  await phone.pick("Use your own photo", avif(buffer.subarray(0, 100)));
  await until("the refusal", () => phone.says("This browser cannot decode"));
  await phone.press("OK");
  await phone.pick("Use your own photo", avif(buffer));
  await phone.reach("screen", "Crop");
  await phone.shot("avif");
});

onPhone("a link opens Numbers, which survives a reload and is won", async (phone) => {
  await phone.openLink(encodeURIComponent(SLIDING));
  const way = wayHome((await phone.stored("numbers")).attempt.puzzle.tiles);
  assert.equal(way.length, 6);
  await slide(phone, way.slice(0, 3));
  // At once, so the last moves are saved only if leaving the page saves them.
  await phone.outline();
  await phone.reload();
  await phone.press("Continue");
  await phone.shot("numbers");
  await slide(phone, way.slice(3));
  await expectWin(phone);
});

onPhone("a photo is picked, cropped, kept over a reload, and won", async (phone) => {
  await phone.visit();
  await phone.start("Picture");
  await phone.press("Change picture");
  await phone.pick("Use your own photo", await photo(phone));
  await phone.reach("screen", "Crop");
  await phone.press("Turn a quarter");
  await phone.pinch({ x: 195, y: 330 }, 80, 120);
  await phone.drag({ x: 195, y: 330 }, { x: 170, y: 300 });
  await phone.shot("crop");
  await phone.press("Confirm", "Start");
  const saved = await phone.stored("picture", ({ picture }) => "photo" in picture);
  const way = wayHome(saved.attempt.puzzle.tiles);
  await slide(phone, way.slice(0, 1));
  await phone.stored("picture", (saved) => movesIn(saved).length === 1);
  await phone.reload();
  await phone.press("Continue", "Resume");
  await phone.board();
  await phone.shot("picture");
  await slide(phone, way.slice(1));
  await expectWin(phone);
  await phone.press("Change picture");
  await phone.element("Photo 1");
});

onPhone("data of format version 1 opens from where the first release kept it", async (phone) => {
  const sample = fileURLToPath(new URL("../samples/window-v1", import.meta.url));
  const names = (await readdir(sample, { recursive: true })).filter((name) => /\.(json|image)$/.test(name));
  const files = await Promise.all(names.map(async (name) => [name, [...(await readFile(join(sample, name)))]]));
  const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
  await phone.page.route("**/blank", (route) => route.fulfill(blank));
  await phone.page.goto(`${phone.address}blank`);
  await phone.page.evaluate(async (files) => {
    const opening = indexedDB.open("fairgrid", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("files");
      for (const [name, numbers] of files) {
        const bytes = new Uint8Array(numbers);
        if (name.includes("/")) store.put(bytes, `data/${name}`);
        else localStorage.setItem(`fairgrid/data/${name}`, new TextDecoder().decode(bytes));
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, files);
  const original = async (name) => JSON.parse(await readFile(join(sample, `${name}.json`), "utf8")).data;
  await phone.visit();
  await phone.press("Continue", "Resume", "Menu", "Records", "Watch replay");
  await phone.reach("phase", "Replay");
  await until("the results to move", async () => (await phone.results()).length > 0);
  assert.deepEqual(await phone.results(), (await original("records")).results);

  await phone.visit();
  assert.equal(await phone.page.getAttribute('meta[name="theme-color"]', "content"), "#14161c");
  for (const [game, card] of Object.entries(CARDS)) {
    await phone.press(card);
    await phone.reach("screen", "Play");
    const [{ attempt: kept }, { attempt: old }] = [await phone.stored(game), await original(game)];
    assert.deepEqual([kept.id, kept.puzzle, kept.log], [old.id, old.puzzle, old.log]);
    if (game !== "picture") await phone.press("Back");
  }
  await phone.press("Menu", "Change picture");
  await phone.element("Photo 1");
  const paths = await phone.evaluate(async () => (await import("./storage.js")).paths());
  assert.deepEqual(paths.filter((path) => /damaged|^data\/(records|mines|nonogram|numbers|picture)\.json$/.test(path)), []);
});

onPhone("a file that is no photo gets a message", async (phone) => {
  await phone.visit();
  await phone.start("Picture");
  await phone.press("Change picture");
  await phone.pick("Use your own photo", { name: "diary.jpg", mimeType: "image/jpeg", buffer: Buffer.from("dear") });
  await phone.hear("It is not a picture");
});

onPhone("a pinch zooms the board and not the page, and digs nothing", async (phone) => {
  await phone.openLink(LARGE_MINES);
  const before = await phone.board();
  await phone.pinch({ x: 195, y: 420 }, 60, 200);
  assert.ok((await phone.board()).pitch > before.pitch * 1.3);
  await phone.touch("touchStart", { x: 195, y: 420 }).then(() => phone.touch("touchCancel"));
  await phone.drag({ x: 195, y: 30 }, { x: 195, y: 600 });
  assert.deepEqual(await phone.page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);
  await phone.shot("pinched");
  await phone.reload();
  assert.deepEqual(movesIn(await phone.stored("mines")), []);
});

onPhone("a long-press flags and vibrates", async (phone) => {
  await phone.page.addInitScript(() => (navigator.vibrate = (time) => (globalThis.vibrated = time)));
  await phone.openLink(MINES);
  const board = await phone.board();
  await phone.tap(board.cell(0, 0));
  assert.equal(await phone.page.evaluate(() => globalThis.vibrated), undefined);
  await phone.touch("touchStart", board.cell(2, 1));
  await phone.page.waitForFunction(() => globalThis.vibrated > 0);
  await phone.touch("touchEnd");
  const saved = await phone.stored("mines", (saved) => movesIn(saved).length === 2);
  assert.deepEqual(movesIn(saved)[1], { mark: [[2, 1], "flag"] });
});

onPhone("a tap digs though the page stalls before it hears the finger lift", async (phone) => {
  await phone.openLink(MINES);
  const board = await phone.board();
  await phone.evaluate(() => {
    addEventListener("pointerdown", () => {
      const end = performance.now() + 600;
      while (performance.now() < end);
    });
  });
  await phone.tap(board.cell(0, 0));
  const saved = await phone.stored("mines", (saved) => movesIn(saved).length > 0);
  assert.deepEqual(movesIn(saved), [{ dig: [0, 0] }]);
});

onPhone("each game gives a hint", async (phone) => {
  await phone.visit();
  for (const game of ["mines", "nonogram", "numbers"]) {
    await phone.start(CARDS[game]);
    if (game === "mines") await phone.tap((await phone.board()).cell(4, 4));
    await phone.stored(game, (saved) => game !== "mines" || movesIn(saved).length > 0);
    await phone.press("Hint");
    await phone.element("Next");
    await phone.shot(`hint ${game}`);
    await phone.page.evaluate(() => history.go(-2));
    await phone.reach("screen", "Home");
  }
});

onPhone("a worker reviews a game, and a lesson opens", async (phone) => {
  await phone.openLink("sliding:2x2:1,2,0,3");
  await slide(phone, [[1, 1]]);
  await phone.press("Review");
  await phone.hear("nothing to fault");
  await phone.visit();
  await phone.press("Learn", "Practise");
  await phone.hear("Watch");
});

onPhone("it can be installed, and starts and deals offline", async (phone) => {
  await phone.visit();
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await phone.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  phone.site.stop();
  await phone.page.goto("about:blank");
  await phone.visit();
  await phone.start("Nonogram");
  await phone.stored("nonogram");
});

onPhone("it shows an indicator until it has loaded", async (phone) => {
  const download = new Promise((resolve) => phone.page.route("**/*.wasm", resolve));
  await phone.page.goto(phone.address);
  const route = await download;
  assert.ok(await phone.page.isVisible("progress"));
  await phone.shot("loading");
  await route.fulfill({ status: 200, body: "not the app" });
  await phone.page.getByText("could not start").waitFor();
});

onPhone(
  "it fills the safe area, turned either way",
  async (phone) => {
    const insets = { top: 47, bottom: 34, left: 0, right: 0 };
    await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await phone.openLink(MINES);
    const canvas = phone.page.locator("canvas");
    assert.deepEqual(await canvas.boundingBox(), { x: 0, y: 47, width: 390, height: 763 });
    await phone.shot("dark");
    assert.equal(await phone.page.getAttribute('meta[name="theme-color"]', "content"), "#14161c");
    await phone.page.setViewportSize({ width: 844, height: 390 });
    await until("the layout to turn", async () => centre(await phone.element("Hint")).x > 390);
    assert.deepEqual(await canvas.boundingBox(), { x: 0, y: 47, width: 844, height: 309 });
    await phone.tap((await phone.board()).cell(0, 0));
    await phone.stored("mines", (saved) => movesIn(saved).length === 1);
    await phone.shot("landscape");
  },
  { colorScheme: "dark" },
);

onPhone("full storage gets a notice, and leaving asks first until the game is saved", async (phone) => {
  await phone.openLink(MINES);
  await phone.stored("mines");
  await phone.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // It did not fit, so try half as much.
      }
    }
  });
  await phone.tap((await phone.board()).cell(0, 0));
  await phone.hear("The disk is full");

  const questions = [];
  phone.page.on("dialog", (dialog) => dialog.dismiss().then(() => questions.push(dialog.type())));
  await phone.evaluate(() => void setTimeout(() => location.reload()));
  await until("the question", () => questions.length > 0);

  await phone.evaluate(() => Object.keys(localStorage).filter(Number).forEach((key) => localStorage.removeItem(key)));
  await phone.stored("mines", (saved) => movesIn(saved).length === 1);
  await until("the page to stop asking", () => phone.evaluate(() => !globalThis.onbeforeunload));
  await phone.reload();
  assert.deepEqual(questions, ["beforeunload"]);
});

onPhone("a second tab takes in the first one's result when it gets the focus", async (phone) => {
  const other = await phone.context.newPage();
  await other.goto(phone.address);
  await other.waitForSelector("#splash", { state: "hidden" });
  await phone.page.bringToFront();
  await phone.openLink("sliding:2x2:1,2,0,3");
  await slide(phone, [[1, 1]]);
  await expectWin(phone);
  await phone.page.close();
  await phone.turnTo(other);
  // Playwright has every tab believe that it always has the focus.
  await phone.evaluate(() => ["blur", "focus"].forEach((type) => dispatchEvent(new Event(type))));
  await phone.press("Records", "Numbers", "Watch replay");
  await phone.reach("phase", "Replay");
});

onPhone("a replay that does not fit gets a notice", async (phone) => {
  await phone.devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(phone.address).origin, quotaSize: 1 });
  await phone.openLink("sliding:2x2:1,2,0,3");
  await slide(phone, [[1, 1]]);
  await phone.hear("Progress is not being saved");
}, { serviceWorkers: "block" });

onPhone("blocked storage gets a notice, and the game goes on", async (phone) => {
  await phone.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(globalThis, name, { get });
  });
  await phone.visit("#sliding:2x2:1,2,0,3");
  await phone.hear("Progress is not being saved");
  await phone.shot("blocked");
  await phone.press("OK");
  await phone.skipLesson();
  await slide(phone, [[1, 1]]);
  await phone.reach("phase", "Ended");
});

onPhone(
  "a puzzle goes out and comes back as a link and as a file",
  async (phone) => {
    await phone.openLink(MINES);
    await phone.press("Menu", "Share this puzzle");
    await phone.hear("The link is copied.");
    assert.equal(await phone.evaluate(() => navigator.clipboard.readText()), `${phone.address}#${MINES}`);
    if ((await phone.outline()).overlay === "None") await phone.press("Menu");
    const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Save as a file")]);
    const file = { name: download.suggestedFilename(), mimeType: "", buffer: await readFile(await download.path()) };
    assert.deepEqual([...file.buffer.subarray(0, 4)], [5, 5, 0, 5]);
    await phone.hear("sent to your downloads");
    for (const open of [() => phone.pick("Open a file", file), () => phone.press("Paste")]) {
      await phone.press("Back");
      await phone.reach("screen", "Home");
      await phone.press("Open a puzzle");
      await open();
      await phone.reach("screen", "Play");
    }
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

onPhone(
  "it follows the browser's language, and draws on every pixel of a dense screen",
  async (phone) => {
    await phone.visit();
    await phone.hear("设置");
    await phone.shot("chinese");
    assert.equal(await phone.page.getAttribute("canvas", "width"), "1170");
    await phone.press("设置");
    await phone.reach("screen", "Settings");
  },
  { locale: "zh-CN", deviceScaleFactor: 3 },
);
