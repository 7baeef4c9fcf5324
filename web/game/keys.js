// Which keys are the game's and which the browser's, and the keyboard of a tablet.
//
// The engine keeps from the browser every key that reaches the canvas, so the browser's are stopped on the way.

import { canvas, element, facts, isInTool, isTyping } from "./page.js";

/** With Ctrl or Cmd. Paste is the browser's, and files.js passes it on. */
const TOOL_LETTERS = /^[acosxyz]$/i;

/** @param {KeyboardEvent} event */
function isTheGames({ key, code, ctrlKey, metaKey, altKey }) {
  if (["Control", "Meta", "Alt", "Shift", "F11"].includes(key)) return true;
  if (/^F\d+$/.test(key)) return Boolean(facts.editing) && /^F[156]$/.test(key) && !ctrlKey && !metaKey;
  if (key === "Tab") return isInTool() && !ctrlKey && !altKey;
  // Some keyboards type with Ctrl and Alt together, and a Mac's with Alt.
  if (altKey) return key === "Enter" || (isTyping() && key.length === 1);
  if (!ctrlKey && !metaKey) return true;
  const letter = /^[ -~]$/.test(key) ? key : code.replace("Key", "");
  return (isInTool() && TOOL_LETTERS.test(letter)) || (isTyping() && /^(Arrow|Back|Del|Home|End)/.test(key));
}

/**
 * Presses a key in the game.
 * @param {KeyboardEventInit} key
 */
function press(key) {
  for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, key));
}

addEventListener(
  "keydown",
  (event) => event.isTrusted && !isTheGames(event) && event.stopPropagation(),
  true,
);
/** Presses Ctrl+V in the game, once the paste has turned out to be the editor's own. */
export function passOnPasteKey() {
  if (isCommandHeld) press({ key: "v", code: "KeyV" });
}
let isCommandHeld = false;
for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  addEventListener(
    type,
    (event) => event.isTrusted && (isCommandHeld = event.ctrlKey || event.metaKey),
    true,
  );
}

addEventListener("wheel", (event) => event.ctrlKey && !isInTool() && event.stopPropagation(), true);

// Only a real field brings up a tablet's keyboard. This one always holds a space, for Backspace to take.
const field = element("#keyboard", HTMLInputElement);
let isTouched = false;
let passedOn = " ";

function followTyping() {
  if (isTyping() && isTouched && document.activeElement !== field) {
    field.value = passedOn = " ";
    field.focus();
  } else if (!isTyping() && document.activeElement === field) {
    canvas.focus();
  }
}

field.addEventListener("input", () => {
  const [before, now] = [[...passedOn], [...field.value]];
  const differs = before.findIndex((letter, place) => letter !== now[place]);
  const same = differs < 0 ? before.length : differs;
  before.slice(same).forEach(() => press({ key: "Backspace", code: "Backspace" }));
  now.slice(same).forEach((key) => press({ key }));
  passedOn = field.value ||= " ";
});
// A tablet may have real keys too. Those that type nothing are passed on as they are.
for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  field.addEventListener(type, (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isShortcut && /^(.|Backspace|Dead|Process|Unidentified)$/u.test(event.key)) return;
    event.preventDefault();
    canvas.dispatchEvent(new KeyboardEvent(type, event));
  });
}
// Else the engine's own field would count a Backspace too.
document.body.addEventListener("keydown", (event) => event.stopPropagation());
addEventListener("blur", (event) => event.relatedTarget === field && event.stopPropagation(), true);
// Safari opens its keyboard only during a press, and so at the second tap on a field.
canvas.addEventListener("pointerup", (event) => {
  isTouched = event.pointerType !== "mouse";
  followTyping();
});
new MutationObserver(followTyping).observe(document.body, {
  attributeFilter: ["data-typing", "data-screen"],
});
