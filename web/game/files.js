// Files come in by picker, drop or paste, and go out as downloads or links.

import { passOnPasteKey } from "./keys.js";
import { canvas, isTyping, wake } from "./page.js";

/** @typedef {{name: string, bytes: Uint8Array}} Arrival */

/** @type {Arrival | undefined} */
let arrival;
let mostBytes = 0;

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

/**
 * Plain HTTP has no `navigator.clipboard`, and the engine does not check.
 * @param {string} text
 */
async function writeText(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("copy", fill, true);
  document.execCommand("copy");
  removeEventListener("copy", fill, true);
}
if (!navigator.clipboard) Object.defineProperty(navigator, "clipboard", { value: { writeText } });

const CODE = /\bb[fp]\d\.[\w-]{5}/i;
const PASTED = "shared level";

/**
 * The address that plays `code` on this site.
 * @param {string} code
 */
export const linkTo = (code) => `${location.origin}${location.pathname}#${code}`;

/**
 * A browser may refuse its clipboard, and a link is then shown to be copied by hand.
 * @param {string} text
 */
export function copyText(text) {
  navigator.clipboard.writeText(text).catch(() => CODE.test(text) && prompt("Copy this link", text));
}

/** Takes what is on the clipboard as a file. If the browser will not give it, the player is asked. */
export async function pasteText() {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = prompt("Paste a code or a link");
  }
  if (text !== null) await receive(new File([text], PASTED));
}

addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  const couldBeMaze = /\S\s*\n\s*\S|\[/.test(text) || CODE.test(text);
  const file = event.clipboardData?.files[0] ?? (couldBeMaze ? new File([text], PASTED) : undefined);
  event.preventDefault();
  // The engine listens for text itself.
  if (isTyping()) wake();
  else if (file) void receive(file);
  else passOnPasteKey();
});
