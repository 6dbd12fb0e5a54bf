// A pool of workers for the app's jobs.

/** @typedef {{ module: WebAssembly.Module } | { request: Uint8Array<ArrayBuffer>, isForPhotos: boolean }} ToWorker */
/** @typedef {{ reply: Uint8Array, memoryBytes: number } | { crash: string }} Outcome */
/** @typedef {Outcome | { percentDone: number }} FromWorker */

const MOST_WORKERS = 4;
const MOST_IDLE = 2;
// Offline, WebKit now and then fails to start one of several workers.
const MOST_FAILED_STARTS = 3;
// A worker cannot hear of a cancel while it computes. It gets this long to finish, and is then ended.
const GRACE_MS = 250;
// A worker's memory never shrinks, so one that has decoded a large photo is not kept.
const HEAVIEST_IDLE_BYTES = 96 << 20;

/** @type {WorkerJob[]} */
const waiting = [];
/** @type {PooledWorker[]} */
const idle = [];
let workerCount = 0;
/** @type {WebAssembly.Module} */
let compiledModule;

/** @param {WebAssembly.Module} module */
export function startWorkers(module) {
  compiledModule = module;
  idle.push(new PooledWorker());
}

export class WorkerJob {
  percentDone = 0;
  failedStarts = 0;
  /** @type {PooledWorker | undefined} */
  runner;
  /** @type {Outcome | undefined} */
  outcome;
  /** @type {(() => void) | undefined} */
  wake;

  /**
   * @param {Uint8Array} request A view of the app's memory.
   * @param {boolean} isForPhotos
   * @param {() => void} wake Called when there is a reply to take.
   */
  constructor(request, isForPhotos, wake) {
    this.request = request.slice();
    this.isForPhotos = isForPhotos;
    this.wake = wake;
    waiting.push(this);
    dispatch();
  }

  /**
   * Throws if the job crashed.
   * @returns {Uint8Array | undefined}
   */
  takeReply() {
    const outcome = this.outcome;
    this.outcome = undefined;
    if (outcome && "crash" in outcome) throw new Error(outcome.crash);
    return outcome?.reply;
  }

  cancel() {
    this.wake = undefined;
    if (waiting.includes(this)) waiting.splice(waiting.indexOf(this), 1);
    const runner = this.runner;
    if (runner) setTimeout(() => runner.job === this && runner.finish({ crash: "cancelled" }), GRACE_MS);
  }
}

class PooledWorker {
  /** @type {WorkerJob | undefined} */
  job;
  hasStarted = false;

  constructor() {
    workerCount += 1;
    this.worker = new Worker("worker.js", { type: "module" });
    this.worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      this.hasStarted = true;
      if (!("percentDone" in data)) this.finish(data);
      else if (this.job) this.job.percentDone = data.percentDone;
    };
    this.worker.onerror = (event) => this.fail(event.message ?? "a worker could not start");
    this.send({ module: compiledModule });
  }

  /**
   * @param {ToWorker} message
   * @param {Transferable[]} transfer
   */
  send(message, transfer = []) {
    this.worker.postMessage(message, transfer);
  }

  /** @param {WorkerJob} job */
  take(job) {
    this.job = job;
    job.runner = this;
    const { request, isForPhotos } = job;
    this.send({ request, isForPhotos }, this.hasStarted ? [request.buffer] : []);
  }

  /**
   * The job of a worker that never started goes to another.
   * @param {string} crash
   */
  fail(crash) {
    const job = this.job;
    if (job?.wake && !this.hasStarted && job.failedStarts < MOST_FAILED_STARTS) {
      job.failedStarts += 1;
      job.runner = this.job = undefined;
      waiting.unshift(job);
    }
    this.finish({ crash });
  }

  /** @param {Outcome} outcome */
  finish(outcome) {
    const job = this.job;
    this.job = undefined;
    if ("reply" in outcome && outcome.memoryBytes <= HEAVIEST_IDLE_BYTES && idle.length < MOST_IDLE) {
      idle.push(this);
    } else {
      this.retire();
    }
    dispatch();
    if (job) {
      job.outcome = outcome;
      job.runner = undefined;
      job.wake?.();
    }
  }

  retire() {
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    workerCount -= 1;
    if (idle.includes(this)) idle.splice(idle.indexOf(this), 1);
  }
}

function dispatch() {
  while (idle.length > 0 || workerCount < MOST_WORKERS) {
    const job = waiting.shift();
    if (!job) return;
    (idle.pop() ?? new PooledWorker()).take(job);
  }
}

/**
 * Called inside a worker.
 * @param {FromWorker} message
 * @param {Transferable[]} transfer
 */
export function sendToPage(message, transfer = []) {
  postMessage(message, { transfer });
}

/**
 * Called inside a worker.
 * @param {number} percentDone
 */
export function reportProgress(percentDone) {
  sendToPage({ percentDone });
}
