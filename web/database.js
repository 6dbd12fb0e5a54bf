// IndexedDB, behind a queue of changes that outlasts a lost connection or a full disk.

const FILES = "files";
/** Safari can leave a request to open unanswered. */
const LONGEST_OPENING_MS = 10_000;

/**
 * @typedef {{ key: string, bytes?: Uint8Array }} Stored With no bytes, it is removed.
 * @typedef {object} Change
 * @property {Stored} stored
 * @property {string[]} replaced Keys that are removed in the same transaction.
 * @property {() => void} onDone
 * @property {boolean} isUnderWay
 * @property {Error} [failure]
 */

/**
 * A change stays here until the database has it.
 * @type {Map<string, Change>}
 */
const changes = new Map();
/** @type {IDBDatabase | undefined} */
let connection;
/** @type {Promise<IDBDatabase> | undefined} */
let opening;
/**
 * Reads that failed, to be made when the database next opens.
 * @type {Map<string, (stored: Stored[]) => void>}
 */
const missedReads = new Map();
/** @type {(error: Error) => void} */
let tellLateFailure = () => {};

/** @param {(error: Error) => void} listener Hears when changes begin to fail. */
export function onLateFailure(listener) {
  tellLateFailure = listener;
}

/**
 * If the database cannot be read now, `take` is called once it can.
 * @param {string} folder
 * @param {(stored: Stored[]) => void} take
 */
export async function readAll(folder, take) {
  missedReads.delete(folder);
  const read = async () => {
    const store = (connection ?? (await connect())).transaction(FILES).objectStore(FILES);
    const range = IDBKeyRange.bound(folder, `${folder}\uffff`);
    /** @type {[IDBValidKey[], Uint8Array[]]} */
    const [keys, contents] = await Promise.all([settled(store.getAllKeys(range)), settled(store.getAll(range))]);
    return keys.map((key, index) => ({ key: String(key), bytes: contents[index] }));
  };
  await retried(read).then(take, () => missedReads.set(folder, take));
}

/**
 * @param {Stored} stored
 * @param {string[]} replaced
 * @param {() => void} onDone
 */
export function change(stored, replaced, onDone) {
  const overtaken = [stored.key, ...replaced].flatMap((key) => changes.get(key) ?? []);
  overtaken.forEach((old) => changes.delete(old.stored.key));
  const allReplaced = [...replaced, ...overtaken.flatMap((old) => old.replaced)];
  const failure = overtaken.find((old) => old.failure)?.failure;
  const latest = { stored, replaced: allReplaced, onDone, isUnderWay: false, failure };
  changes.set(stored.key, latest);
  void make(latest);
}

/** @param {string} key */
export const isWaiting = (key) => changes.has(key);

/** Whether every change has been made. Throws why one failed, and tries those again. */
export function settle() {
  const failure = firstFailure();
  for (const waiting of changes.values()) if (!waiting.isUnderWay) void make(waiting);
  if (failure) throw failure;
  return changes.size === 0;
}

const firstFailure = () => [...changes.values()].find((waiting) => waiting.failure)?.failure;

/**
 * One transaction a change, so that a removal succeeds even while a picture does not fit.
 * @param {Change} waiting
 */
async function make(waiting) {
  const isLatest = () => changes.get(waiting.stored.key) === waiting;
  waiting.isUnderWay = true;
  try {
    // With a connection this starts at once, as it must while the page closes.
    await retried(async () => {
      const database = connection ?? (await connect());
      if (isLatest()) await commit(database, waiting);
    });
    if (!isLatest()) return;
    changes.delete(waiting.stored.key);
    waiting.onDone();
  } catch (error) {
    const isNews = isLatest() && !firstFailure();
    waiting.failure = error instanceof Error ? error : new Error(String(error));
    waiting.isUnderWay = false;
    if (isNews) tellLateFailure(waiting.failure);
  }
}

/**
 * @param {IDBDatabase} database
 * @param {Change} waiting
 */
function commit(database, { stored: { key, bytes }, replaced }) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(FILES, "readwrite", { durability: "strict" });
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was aborted"));
    const store = transaction.objectStore(FILES);
    if (bytes) store.put(bytes, key);
    else store.delete(key);
    replaced.forEach((old) => store.delete(old));
    transaction.commit();
  });
}

/**
 * Browsers name a lost connection in many ways, so any failure gets one more try on a new one.
 * @template T
 * @param {() => Promise<T>} work
 */
async function retried(work) {
  const used = connection;
  try {
    return await work();
  } catch {
    if (connection === used) disconnect();
    return work();
  }
}

function disconnect() {
  connection?.close();
  connection = undefined;
}

function connect() {
  opening ??= open().finally(() => (opening = undefined));
  return opening;
}

async function open() {
  const request = indexedDB.open("fairgrid", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the browser's database does not answer")), LONGEST_OPENING_MS);
    settled(request).then(resolve, reject).finally(() => clearTimeout(timer));
  });
  connection = database;
  database.onversionchange = disconnect;
  for (const [folder, take] of [...missedReads]) void readAll(folder, take);
  return database;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
