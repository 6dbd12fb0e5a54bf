// Named bytes that outlive the page, behind an interface that never waits.
//
// Settings and games in progress are small JSON documents. They go to localStorage, which can still
// be written as the page closes and shows one tab what another wrote. Pictures, replays and the cache
// would soon fill that, so they go to IndexedDB and are read from a copy in memory.
//
// A log, such as the results, needs both. Each addition is a piece with a key of its own, so tabs
// cannot overwrite each other's. A piece waits in localStorage until IndexedDB has it.

import * as database from "./database.js";

const NAMESPACE = "fairgrid/";
const JOURNAL = "fairgrid-journal/";
const DATA = "data/";
/** A larger piece, such as an import, would crowd out the documents. */
const LARGEST_JOURNAL_PIECE = 1 << 18;
const SERIAL_DIGITS = 12;

/** @type {Map<string, Uint8Array>} */
const files = new Map();
/**
 * Each log's pieces, in the order in which this tab met them, so that an offset stays true.
 * @type {Map<string, { key: string, start: number, bytes: Uint8Array }[]>}
 */
const logs = new Map();
/** @type {Set<string>} */
const piecesMet = new Set();
let lastSerial = 0;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
let hasAskedToPersist = false;

export { onLateFailure, settle } from "./database.js";

/** @param {string} path */
const isLog = (path) => /^data\/[^/]+\.jsonl$/.test(path);
/** @param {string} path */
const isDocument = (path) => /^data\/[^/]+$/.test(path) && !isLog(path);
/** @param {string} key */
const isPiece = (key) => key.includes("#");

/**
 * Never fails: where storage is blocked there is nothing to read, and each write says why.
 * @param {string} folder
 */
export async function load(folder) {
  if (folder !== DATA) return database.readAll(folder, (stored) => stored.forEach(take));
  /** @type {database.Stored[]} */
  const heard = [];
  otherTabs ??= new BroadcastChannel("fairgrid-storage");
  otherTabs.onmessage = ({ data }) => heard.push(data);
  // Read first, since another tab may move a piece to the database after that has been read.
  const waiting = journal();
  /** @type {database.Stored[]} */
  let stored = [];
  let isLate = false;
  await database.readAll(folder, (found) => (isLate ? found.forEach(take) : (stored = found)));
  isLate = true;
  [...stored, ...waiting].sort((one, other) => (one.key < other.key ? -1 : 1)).forEach(take);
  heard.forEach(take);
  otherTabs.onmessage = ({ data }) => take(data);
  waiting.forEach((piece) => keep(piece));
}

/** @param {string} path */
export function read(path) {
  if (isLog(path)) return piecesOf(path).length > 0 ? readFrom(path, 0) : undefined;
  if (!isDocument(path)) return files.get(path);
  const text = readableDocuments()?.getItem(NAMESPACE + path) ?? null;
  return text === null ? undefined : new TextEncoder().encode(text);
}

/**
 * @param {string} path A log's.
 * @param {number} offset
 */
export function readFrom(path, offset) {
  const pieces = piecesOf(path);
  const bytes = new Uint8Array(Math.max(lengthOf(pieces) - offset, 0));
  for (let index = pieces.length - 1; index >= 0; index--) {
    const { start, bytes: piece } = pieces[index];
    if (start + piece.length <= offset) break;
    bytes.set(piece.subarray(Math.max(offset - start, 0)), Math.max(start - offset, 0));
  }
  return bytes;
}

/**
 * @param {string} path A log's.
 * @param {Uint8Array} bytes Whole lines of UTF-8, in a view of the app's memory.
 */
export function append(path, bytes) {
  const piece = { key: pieceKey(path, lastSerial + 1), bytes: bytes.slice() };
  take(piece);
  try {
    if (bytes.length <= LARGEST_JOURNAL_PIECE) localStorage.setItem(JOURNAL + piece.key, new TextDecoder().decode(bytes));
  } catch {
    // The database may still take it, and `settle` tells if it does not.
  }
  keep(piece);
  askToPersist();
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes A view of the app's memory.
 */
export function write(path, bytes) {
  if (isDocument(path)) {
    localStorage.setItem(NAMESPACE + path, new TextDecoder().decode(bytes));
  } else if (isLog(path)) {
    replaceLog(path, bytes);
  } else {
    const file = { key: path, bytes: bytes.slice() };
    files.set(path, file.bytes);
    keep(file);
    askToPersist();
  }
}

/** @param {string} path */
export function remove(path) {
  if (isDocument(path)) localStorage.removeItem(NAMESPACE + path);
  else if (isLog(path)) replaceLog(path, new Uint8Array());
  else if (files.delete(path)) keep({ key: path });
}

export function paths() {
  const written = [...logs].filter(([, pieces]) => pieces.length > 0).map(([path]) => path);
  return [...localKeys(NAMESPACE), ...written, ...files.keys()];
}

/**
 * Replaces only the pieces that this tab has read, and so loses none that another has added since.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function replaceLog(path, bytes) {
  const replaced = (logs.get(path) ?? []).map(({ key }) => key);
  if (replaced.length === 0 && bytes.length > 0) return append(path, bytes);
  const piece = { key: pieceKey(path, 0), bytes: bytes.slice() };
  logs.delete(path);
  take(piece);
  keep(piece, replaced);
}

/**
 * @param {string} path
 * @param {number} serial
 */
function pieceKey(path, serial) {
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  return `${path}#${String(serial).padStart(SERIAL_DIGITS, "0")}-${random.toString(16)}`;
}

/** @param {string} path */
function piecesOf(path) {
  for (const piece of journal().filter(({ key }) => !piecesMet.has(key))) {
    take(piece);
    // The tab that wrote it may have closed.
    keep(piece);
  }
  return logs.get(path) ?? [];
}

/** @param {{ start: number, bytes: Uint8Array }[]} pieces */
function lengthOf(pieces) {
  const last = pieces.at(-1);
  return last ? last.start + last.bytes.length : 0;
}

/** The pieces that wait in localStorage, oldest first. */
function journal() {
  /** @param {string} key */
  const bytesOf = (key) => new TextEncoder().encode(localStorage.getItem(JOURNAL + key) ?? "");
  const pieces = localKeys(JOURNAL).sort().map((key) => ({ key, bytes: bytesOf(key) }));
  return pieces.filter(({ bytes }) => bytes.length > 0);
}

/**
 * Brings the copy in memory up to date.
 * @param {database.Stored} stored
 */
function take({ key, bytes }) {
  if (!isPiece(key)) {
    if (database.isWaiting(key)) return;
    if (bytes) files.set(key, bytes);
    else files.delete(key);
  } else if (bytes?.length && !piecesMet.has(key)) {
    const [path, name] = key.split("#");
    const pieces = logs.get(path) ?? [];
    pieces.push({ key, start: lengthOf(pieces), bytes });
    logs.set(path, pieces);
    piecesMet.add(key);
    lastSerial = Math.max(lastSerial, Number.parseInt(name, 10));
  }
}

/**
 * @param {database.Stored} stored
 * @param {string[]} replaced
 */
function keep(stored, replaced = []) {
  database.change(stored, replaced, () => {
    otherTabs?.postMessage(stored);
    for (const key of [stored.key, ...replaced].filter(isPiece)) readableDocuments()?.removeItem(JOURNAL + key);
  });
}

// Not at the start, since Firefox asks the player, who then has nothing to lose yet.
function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(console.warn);
}

/** @param {string} prefix */
function localKeys(prefix) {
  const keys = Object.keys(readableDocuments() ?? {}).filter((key) => key.startsWith(prefix));
  return keys.map((key) => key.slice(prefix.length));
}

function readableDocuments() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
