// Files come in by picker, drop or paste, and go out as downloads.

import { press } from "./keys.js";
import { canvas, isTyping, wake } from "./page.js";

/** @typedef {{name: string, bytes: Uint8Array}} Arrival */

/** @type {Arrival | undefined} */
let arrival;
let mostBytes = 0;
/** Whether the last copy was made in the editor, which keeps its own clipboard. */
let isCopiedHere = false;
/** @type {KeyboardEvent | undefined} Ctrl+V, until it is known not to have pasted a level or a text. */
let pasteKey;

/** @param {number} limit No more than this is read of any file. */
export function acceptFiles(limit) {
  mostBytes = limit;
}

export function takeArrival() {
  const taken = arrival;
  arrival = undefined;
  return taken;
}

/** @param {File | undefined} file */
async function receive(file) {
  if (!file) return;
  // A folder cannot be read, and the game then says that it is empty.
  const bytes = await file
    .slice(0, mostBytes)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  arrival = { name: file.name, bytes: new Uint8Array(bytes) };
  canvas.focus();
  wake();
}

const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.addEventListener("change", () => receive(picker.files?.[0]));

export function chooseFile() {
  picker.value = "";
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void receive(event.dataTransfer?.files[0]);
});

addEventListener("blur", () => (isCopiedHere = false));
/** @param {KeyboardEvent} event */
function followClipboardKeys(event) {
  if (!event.isTrusted || !(event.ctrlKey || event.metaKey)) return;
  const isKey = (/** @type {string} */ letter) =>
    event.key === letter || event.code === `Key${letter.toUpperCase()}`;
  isCopiedHere ||= isKey("c") || isKey("x");
  if (!isKey("v")) return;
  pasteKey = event;
  setTimeout(() => pasteKey && press(pasteKey));
}
addEventListener("keydown", followClipboardKeys, true);

addEventListener("paste", ({ clipboardData }) => {
  const text = clipboardData?.getData("text") ?? "";
  const couldBeMaze = /\S\s*\n\s*\S|\[/.test(text);
  const file = clipboardData?.files[0] ?? (couldBeMaze ? new File([text], "pasted") : undefined);
  if (isTyping()) {
    // The engine listens for this itself.
    pasteKey = undefined;
    wake();
  } else if (file && !isCopiedHere) {
    pasteKey = undefined;
    void receive(file);
  }
});
