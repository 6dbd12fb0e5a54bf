// A benchmark, not a test: the start, pan and zoom in Chromium with its CPU slowed four times.
//
// After scripts/build-web: CHROMIUM=$(command -v chromium) node tests/web/speed.js

import { onPhone } from "./phone.js";

const SLOWING = { rate: 4 };
const VISITS = 5;
const FRAMES = 30;
const stripes = Array.from({ length: 50 }, (_, line) => (line % 2 ? "" : Array(25).fill(1).join("."))).join("/");
const BOARDS = {
  "Minesweeper 100×100": `mines:100x100:0,0,u${"00000".repeat(20)}${"84210".repeat(480)}`,
  "Nonogram 50×50": `nonogram:50x50:${stripes}/${stripes}`,
};

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

// In milliseconds.
async function scriptTime(phone) {
  const { metrics } = await phone.devtools.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "ScriptDuration").value;
}

// The median script time of a step of two fingers and its frame.
async function gesture(phone, fingersAt) {
  await phone.touch("touchStart", fingersAt(0)[0]);
  await phone.touch("touchStart", ...fingersAt(0));
  const times = [];
  for (let step = 1; step <= FRAMES; step += 1) {
    const before = await scriptTime(phone);
    await phone.touch("touchMove", ...fingersAt(step));
    await phone.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    times.push((await scriptTime(phone)) - before);
  }
  await phone.touch("touchEnd");
  return median(times).toFixed(1);
}

onPhone("a repeat visit", async (phone) => {
  await phone.visit();
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  await phone.devtools.send("Emulation.setCPUThrottlingRate", SLOWING);
  const times = [];
  while (times.length < VISITS) {
    await phone.page.goto("about:blank");
    await phone.page.goto(phone.address);
    const shown = await phone.page.waitForFunction(() => document.getElementById("splash").hidden && performance.now());
    times.push(await shown.jsonValue());
  }
  console.log(`playable after ${median(times).toFixed(0)} ms`);
});

for (const [name, code] of Object.entries(BOARDS)) {
  onPhone(name, async (phone) => {
    await phone.openLink(code);
    await phone.board();
    await phone.devtools.send("Performance.enable");
    await phone.devtools.send("Emulation.setCPUThrottlingRate", SLOWING);
    const pair = (x, y, reach) => [{ x: x - reach, y }, { x: x + reach, y }];
    const pan = await gesture(phone, (step) => pair(300 - 3 * step, 440 - 3 * step, 40));
    const zoom = await gesture(phone, (step) => pair(240, 380, 120 - 3 * step));
    console.log(`${name}: ${pan} ms of script a frame to pan, ${zoom} to zoom`);
  });
}
