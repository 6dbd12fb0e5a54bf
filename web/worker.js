// Runs jobs, one at a time. The first message brings the compiled app, and each later one a job.

import { download } from "./download.js";
import * as app from "./fairgrid.js";
import { lastPanic } from "./page.js";
import * as storage from "./storage.js";
import { sendToPage } from "./workers.js";

/** @typedef {{ memory: WebAssembly.Memory, runJob: typeof app.runJob }} Instance */

/** @type {Promise<Instance>} */
let ownInstance;
/** @type {Instance | undefined} */
let photoInstance;

/**
 * @param {Pick<typeof app, "default" | "runJob">} bindings
 * @param {WebAssembly.Module} module
 */
async function instantiate(bindings, module) {
  const { memory } = await bindings.default({ module_or_path: module });
  return { memory, runJob: bindings.runJob };
}

// The photo decoders are a module of their own, which most visits never need.
async function loadPhotos() {
  const compiling = download("photos_bg.wasm").then(WebAssembly.compile);
  return instantiate(...(await Promise.all([import("./photos.js"), compiling])));
}

onmessage = async (/** @type {MessageEvent<import("./workers.js").ToWorker>} */ { data }) => {
  if ("module" in data) {
    ownInstance = instantiate(app, data.module);
    return;
  }
  try {
    const { memory, runJob } = data.isForPhotos ? (photoInstance ??= await loadPhotos()) : await ownInstance;
    // Another worker may have filled the cache since the last job.
    if (storage.paths().length === 0) await storage.load("cache/");
    const reply = runJob(data.request);
    sendToPage({ reply, memoryBytes: memory.buffer.byteLength }, [reply.buffer]);
  } catch (error) {
    sendToPage({ crash: lastPanic ?? String(error) });
  }
};
