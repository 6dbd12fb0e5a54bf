// Keeps what the toolkit loses of a pointer: whether it is a pen or a wheel, and when it acted.

// A browser counts a wheel's notch as this much `wheelDelta`, whatever the system makes of it.
const NOTCH = 120;
const PIXELS_A_LINE = 60;
// The app doubles its zoom in four lines, and a browser reports a pinch to twice the size as 100 × ln 2 pixels.
const PINCHED_PIXELS_A_LINE = (100 * Math.LN2) / 4;
const POINTER_EVENTS = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);

let latestWheelZooms = false;
let latestDelay = 0;

/** How many milliseconds the latest pointer event waited for the page. */
export function pointerDelay() {
  return latestDelay;
}

/** A touchpad's pinch is a wheel with Ctrl, though no key is pressed for the toolkit to hear of. */
export function wheelZooms() {
  return latestWheelZooms;
}

/** @param {HTMLCanvasElement} canvas */
export function restatePointers(canvas) {
  treatPenAsFinger(canvas);
  for (const type of POINTER_EVENTS) {
    canvas.addEventListener(type, (event) => (latestDelay = Math.max(0, performance.now() - event.timeStamp)), true);
  }
  canvas.addEventListener("wheel", restateWheel, { capture: true, passive: false });
}

/**
 * The toolkit takes a pen for a mouse, which cannot hold. One that hovers, or has a button pressed, stays a mouse.
 * @param {HTMLCanvasElement} canvas
 */
function treatPenAsFinger(canvas) {
  /** @type {Set<number>} */
  const touching = new Set();
  /** @param {PointerEvent} event */
  const restate = (event) => {
    if (event.pointerType !== "pen") return;
    if (event.type === "pointerdown" && event.button === 0) {
      touching.add(event.pointerId);
      canvas.setPointerCapture(event.pointerId);
    }
    if (touching.has(event.pointerId)) override(event, { pointerType: "touch" });
    if (event.type === "pointerup" || event.type === "pointercancel") touching.delete(event.pointerId);
  };
  for (const type of POINTER_EVENTS) canvas.addEventListener(type, restate, true);
}

/**
 * The app tells a wheel from a touchpad by lines and pixels, but a browser reports a wheel and a touchpad's pinch in pixels too.
 * @param {WheelEvent & { wheelDeltaY?: number }} event
 */
function restateWheel(event) {
  const { deltaX, deltaY, deltaMode, wheelDeltaY, ctrlKey } = event;
  latestWheelZooms = ctrlKey;
  const isNotch = deltaX === 0 && !!wheelDeltaY && wheelDeltaY % NOTCH === 0 && Math.abs(deltaY) >= 4;
  if (deltaMode !== WheelEvent.DOM_DELTA_PIXEL || !(isNotch || ctrlKey)) return;
  const isPinch = ctrlKey && Math.abs(deltaY) < PIXELS_A_LINE / 2;
  const lines = deltaY / (isPinch ? PINCHED_PIXELS_A_LINE : PIXELS_A_LINE);
  override(event, { deltaMode: WheelEvent.DOM_DELTA_LINE, deltaX: 0, deltaY: lines });
}

/**
 * @param {Event} event
 * @param {Partial<PointerEvent & WheelEvent>} properties
 */
function override(event, properties) {
  for (const [name, value] of Object.entries(properties)) Object.defineProperty(event, name, { value });
}
