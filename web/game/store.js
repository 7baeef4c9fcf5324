// Named texts in the browser's `localStorage`, and locks that end with their tab.

import { wake } from "./page.js";

/** Stored formats: a key is one of these and a name. A lock's value is the name of its tab. */
const BLOB = "breadfirst:";
const LOCK = "breadfirst-lock:";
const TAB = `breadfirst-tab:${crypto.getRandomValues(new Uint32Array(3)).join("-")}`;

/** Where the browser blocks it, even looking at it throws. */
const storage = (() => {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
})();

/** @param {string} prefix */
const keysAfter = (prefix) => Object.keys(storage ?? {}).filter((key) => key.startsWith(prefix));

export const names = () =>
  keysAfter(BLOB)
    .map((key) => key.slice(BLOB.length))
    .sort();

/** @param {string} name */
export const read = (name) => storage?.getItem(BLOB + name) ?? undefined;

/** @param {string} name */
export function remove(name) {
  storage?.removeItem(BLOB + name);
  // The editor may have it open.
  noteChange(BLOB + name);
}

/**
 * If this throws, the old text is still there.
 * @param {string} name
 * @param {string} text
 */
export function write(name, text) {
  if (!storage) throw new Error("this browser blocks its store, so nothing outlasts the page");
  try {
    storage.setItem(BLOB + name, text);
  } catch {
    throw new Error("this browser's store is full. Delete a level under File › Open in the editor");
  }
}

/** @type {Map<string, number>} */
const changes = new Map();

/** @param {string} key */
const noteChange = (key) => changes.set(key, (changes.get(key) ?? 0) + 1);

/**
 * How often a text has been removed, or changed by another tab.
 * @param {string} name
 */
export const outsideChanges = (name) => changes.get(BLOB + name) ?? 0;

/**
 * Takes a lock, unless it is held.
 * @param {string} name
 */
export function lock(name) {
  if (storage?.getItem(LOCK + name)) return false;
  try {
    storage?.setItem(LOCK + name, TAB);
  } catch {
    // Work in a full store must still be offered back.
  }
  return true;
}

/** @param {string} name */
export const unlock = (name) => storage?.removeItem(LOCK + name);

/** Plain HTTP has none of the browser's locks, so there tabs are asked whether they are open. */
const rollCall = new BroadcastChannel("breadfirst-tabs");
rollCall.addEventListener("message", ({ data }) => data.asked === TAB && rollCall.postMessage({ here: TAB }));

/**
 * @param {string} tab
 * @returns {Promise<boolean>}
 */
function answers(tab) {
  return new Promise((tell) => {
    rollCall.addEventListener("message", ({ data }) => data.here === tab && tell(true));
    rollCall.postMessage({ asked: tab });
    setTimeout(tell, 2000, false);
  });
}

/**
 * Frees a lock as soon as its tab has gone, which the browser tells by a lock of its own.
 * @param {string} key
 */
async function freeWithItsTab(key) {
  const tab = storage?.getItem(key);
  if (!tab) return;
  const free = () => storage?.getItem(key) === tab && storage.removeItem(key);
  if (!navigator.locks) return void ((await answers(tab)) || free());
  await navigator.locks.request(tab, { mode: "shared", ifAvailable: true }, (isGone) => isGone && free());
  void navigator.locks.request(tab, { mode: "shared" }, free);
}

/** Call this before the game starts. */
export async function freeAbandonedLocks() {
  if (!storage) return;
  navigator.locks?.request(TAB, () => new Promise(() => {})).catch(console.warn);
  await Promise.allSettled(keysAfter(LOCK).map(freeWithItsTab));
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(LOCK) && navigator.locks) void freeWithItsTab(key);
  if (key?.startsWith(BLOB)) noteChange(key);
  wake();
});
