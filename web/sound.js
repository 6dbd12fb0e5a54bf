// Plays the samples that the app makes. The device is let go soon after the last sound.

// Longer than any sound, and than the usual gap between two moves.
const IDLE_MS = 3000;

/** @type {AudioContext | undefined} */
let context;
/** @type {number | undefined} */
let idleTimer;

export function wakeSpeaker() {
  if (!context) {
    if (!globalThis.AudioContext) return;
    context = new AudioContext({ latencyHint: "interactive" });
    // Safari starts a sound only inside the event of a lifted finger or a key.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => idleTimer && resume(), true);
  }
  resume();
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    idleTimer = undefined;
    context?.suspend().catch(() => {});
  }, IDLE_MS);
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function playSamples(samples, sampleRate) {
  wakeSpeaker();
  if (!context) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

export function canVibrate() {
  // A desktop browser has the function too, and nothing to shake.
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

/** @param {Uint32Array} pattern Milliseconds on and off, in turn. */
export function vibrate(pattern) {
  navigator.vibrate?.([...pattern]);
}

// With no device it fails, and the app stays silent.
function resume() {
  context?.resume().catch(() => {});
}
