// Runs jobs, one at a time. The first message brings the compiled app, and each later one a job.

import init, { runJob } from "./fairgrid.js";
import { lastPanic } from "./page.js";
import * as storage from "./storage.js";

let instance;

onmessage = async ({ data: { module, request } }) => {
  if (module) {
    instance = init({ module_or_path: module });
    return;
  }
  try {
    const { memory } = await instance;
    // Another worker may have filled the cache since the last job.
    if (storage.paths().length === 0) await storage.load("cache/");
    const reply = runJob(request);
    postMessage({ reply, memoryBytes: memory.buffer.byteLength }, [reply.buffer]);
  } catch (error) {
    postMessage({ crash: lastPanic ?? String(error) });
  }
};
