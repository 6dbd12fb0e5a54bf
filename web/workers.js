// A pool of workers for the app's jobs.

const MOST_WORKERS = 4;
const MOST_IDLE = 2;
// A worker cannot hear of a cancel while it computes. It gets this long to finish, and is then ended.
const GRACE_MS = 250;
// A worker's memory never shrinks, so one that has decoded a large photo is not kept.
const HEAVIEST_IDLE_BYTES = 96 << 20;

const waiting = [];
const idle = [];
let workerCount = 0;
let compiledModule;

export function startWorkers(module) {
  compiledModule = module;
  idle.push(new PooledWorker());
}

export class WorkerJob {
  percentDone = 0;

  constructor(request, wake) {
    // `request` is a view of the app's memory.
    this.message = { request: request.slice() };
    this.wake = wake;
    waiting.push(this);
    dispatch();
  }

  // Throws if the job crashed.
  takeReply() {
    const { reply, crash } = this.outcome ?? {};
    this.outcome = undefined;
    if (crash !== undefined) throw new Error(crash);
    return reply;
  }

  cancel() {
    this.wake = undefined;
    if (waiting.includes(this)) waiting.splice(waiting.indexOf(this), 1);
    const runner = this.runner;
    if (runner) setTimeout(() => runner.job === this && runner.finish({ crash: "cancelled" }), GRACE_MS);
  }
}

class PooledWorker {
  constructor() {
    workerCount += 1;
    this.worker = new Worker("worker.js", { type: "module" });
    this.worker.onmessage = ({ data }) => {
      if (!("percentDone" in data)) this.finish(data);
      else if (this.job) this.job.percentDone = data.percentDone;
    };
    this.worker.onerror = (event) => this.finish({ crash: event.message ?? "a worker could not start" });
    this.worker.postMessage({ module: compiledModule });
  }

  take(job) {
    [this.job, job.runner] = [job, this];
    this.worker.postMessage(job.message, [job.message.request.buffer]);
  }

  finish(outcome) {
    const job = this.job;
    this.job = undefined;
    if (outcome.reply && outcome.memoryBytes <= HEAVIEST_IDLE_BYTES && idle.length < MOST_IDLE) {
      idle.push(this);
    } else {
      this.retire();
    }
    dispatch();
    if (job) {
      Object.assign(job, { outcome, runner: undefined });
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
  while (waiting.length > 0 && (idle.length > 0 || workerCount < MOST_WORKERS)) {
    (idle.pop() ?? new PooledWorker()).take(waiting.shift());
  }
}

// Called inside a worker.
export function reportProgress(percentDone) {
  postMessage({ percentDone });
}
