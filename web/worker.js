// Runs jobs, one at a time. The first message brings the compiled app, and each later one a job.

import init, { runJob } from "./fairgrid.js";
import { lastPanic } from "./page.js";
import * as storage from "./storage.js";
import { sendToPage } from "./workers.js";

/** @type {ReturnType<typeof init>} */
let instance;

onmessage = async (/** @type {MessageEvent<import("./workers.js").ToWorker>} */ { data }) => {
  if ("module" in data) {
    instance = init({ module_or_path: data.module });
    return;
  }
  try {
    const { memory } = await instance;
    // Another worker may have filled the cache since the last job.
    if (storage.paths().length === 0) await storage.load("cache/");
    const reply = runJob(data.request);
    sendToPage({ reply, memoryBytes: memory.buffer.byteLength }, [reply.buffer]);
  } catch (error) {
    sendToPage({ crash: lastPanic ?? String(error) });
  }
};
