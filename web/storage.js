// Named bytes that outlive the page, behind an interface that never waits.
//
// Settings, records and games in progress are small JSON documents. They go to localStorage, which
// can still be written as the page closes and shows one tab what another wrote. Pictures, replays
// and the cache would soon fill that, so they go to IndexedDB and are read from a copy in memory.

const NAMESPACE = "fairgrid/";
const FILES = "files";

/** @type {Map<string, Uint8Array>} */
const files = new Map();
/**
 * Paths whose last change the database has not taken yet.
 * @type {Set<string>}
 */
const unwritten = new Set();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {unknown} */
let databaseError;
/** @type {(error: Error) => void} */
let tellLateFailure = () => {};

/** @param {string} path */
const isDocument = (path) => /^data\/[^/]+$/.test(path);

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

/**
 * Never fails: where storage is blocked there is nothing to read, and each write says why.
 * @param {string} folder
 */
export async function load(folder) {
  try {
    database ??= await openDatabase();
    const store = database.transaction(FILES).objectStore(FILES);
    const range = IDBKeyRange.bound(folder, `${folder}\uffff`);
    /** @type {[IDBValidKey[], Uint8Array[]]} */
    const [names, contents] = await Promise.all([settled(store.getAllKeys(range)), settled(store.getAll(range))]);
    names.forEach((path, index) => files.set(String(path), contents[index]));
  } catch (error) {
    databaseError = error;
  }
}

function openDatabase() {
  const request = indexedDB.open("fairgrid", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  return settled(request);
}

/** @param {(error: Error) => void} listener Hears of each kind of failure once. */
export function onLateFailure(listener) {
  /** @type {Set<string>} */
  const told = new Set();
  tellLateFailure = (error) => {
    if (!told.has(error.name)) listener(error);
    told.add(error.name);
  };
}

/** @param {string} path */
export function read(path) {
  if (!isDocument(path)) return files.get(path);
  const text = readableDocuments()?.getItem(NAMESPACE + path) ?? null;
  return text === null ? undefined : new TextEncoder().encode(text);
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes A view of the app's memory.
 */
export function write(path, bytes) {
  if (isDocument(path)) {
    localStorage.setItem(NAMESPACE + path, new TextDecoder().decode(bytes));
  } else {
    if (!database) throw databaseError;
    files.set(path, bytes.slice());
    unwritten.add(path);
  }
  writeFiles();
}

/** @param {string} path */
export function remove(path) {
  if (isDocument(path)) {
    localStorage.removeItem(NAMESPACE + path);
  } else if (files.delete(path)) {
    unwritten.add(path);
  }
  writeFiles();
}

export function paths() {
  const ours = Object.keys(readableDocuments() ?? {}).filter((key) => key.startsWith(NAMESPACE));
  return [...ours.map((key) => key.slice(NAMESPACE.length)), ...files.keys()];
}

function readableDocuments() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

// One transaction a file, so that a removal succeeds even while a picture does not fit. What fails
// is tried again with the next change.
function writeFiles() {
  if (!database) return;
  for (const path of [...unwritten]) {
    /** @param {unknown} error */
    const fail = (error) => {
      unwritten.add(path);
      tellLateFailure(error instanceof Error ? error : new Error(String(error)));
    };
    unwritten.delete(path);
    try {
      const transaction = database.transaction(FILES, "readwrite");
      transaction.onabort = () => fail(transaction.error ?? new Error("the write was aborted"));
      const store = transaction.objectStore(FILES);
      if (files.has(path)) store.put(files.get(path), path);
      else store.delete(path);
      transaction.commit();
    } catch (error) {
      // The app is in the middle of a write, and cannot be called until that returns.
      queueMicrotask(() => fail(error));
    }
  }
}
