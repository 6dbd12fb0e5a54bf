// Sound, recorded where it leaves the page.

import assert from "node:assert/strict";

import { SLIDING } from "./games.js";
import { onPhone } from "./phone.js";
import { until } from "./player.js";

// Each sound passes an analyser, and is timed from the finger's lift to the start of its playing.
function record() {
  const { connect, start } = { connect: AudioNode.prototype.connect, start: AudioBufferSourceNode.prototype.start };
  const heard = (globalThis.heard = { peak: 0, delays: [] });
  let lifted;
  addEventListener("pointerup", () => (lifted = performance.now()), true);
  AudioBufferSourceNode.prototype.start = function () {
    heard.delays.push(performance.now() - lifted + 1000 * this.context.baseLatency);
    start.call(this);
  };
  AudioNode.prototype.connect = function (destination) {
    globalThis.speaker = this.context;
    const analyser = new AnalyserNode(this.context, { fftSize: 32768 });
    const samples = new Float32Array(analyser.fftSize);
    setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      heard.peak = samples.reduce((peak, sample) => Math.max(peak, sample), heard.peak);
    }, 100);
    connect.call(connect.call(this, analyser), destination);
  };
}

onPhone("a move sounds softly, the idle app lets go of the device, and M mutes", async (phone) => {
  await phone.page.addInitScript(record);
  await phone.openLink(SLIDING);
  const board = await phone.board();
  await phone.tap(board.cell(1, 2));
  const peak = await until("a sound", () => phone.evaluate(() => globalThis.heard.peak > 0.03 && globalThis.heard.peak));
  assert.ok(peak < 0.3);
  await until("the device to close", () => phone.evaluate(() => globalThis.speaker.state === "suspended"));

  await phone.page.keyboard.press("m");
  await phone.tap(board.cell(0, 2));
  await phone.stored("numbers", ({ attempt }) => attempt.log.length === 2);
  const { delays, state } = await phone.evaluate(() => ({ ...globalThis.heard, state: globalThis.speaker.state }));
  assert.deepEqual([delays.length, state], [1, "suspended"]);
  console.log(`from lift to sound: ${delays[0].toFixed(0)} ms`);
});
