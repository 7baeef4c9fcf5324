// The page around the game: what the game tells it, and what it tells the game.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

export const canvas = element("canvas", HTMLCanvasElement);

/** What the game has said of itself: `screen`, `menu`, `notice`, `editing`, `unsaved`, `typing`, `ended`. */
export const facts = document.body.dataset;

/**
 * @param {string} name
 * @param {string} value Empty for "no".
 */
export function setFact(name, value) {
  if (facts[name] !== value) facts[name] = value;
  if (name === "notice") element("#notice", HTMLElement).textContent = value;
}

export const isInTool = () => facts.screen === "Editor" || facts.screen === "Lab";
export const isTyping = () => isInTool() && Boolean(facts.typing);
export const hasCommandKey = () => /Mac|iPhone|iPad/.test(navigator.userAgent);
export const hasFullScreen = () => Boolean(document.fullscreenEnabled);
export const isTouchFirst = () => matchMedia("(pointer: coarse)").matches;

/** Asks for a frame, since an idle game sleeps. */
export let wake = () => {};

/** @param {() => void} waker */
export function setWaker(waker) {
  wake = waker;
}

/**
 * Lets the browser draw and take input.
 * @returns {Promise<void>}
 */
export const nextTurn = () => new Promise((resume) => setTimeout(resume));

/** @type {boolean | undefined} A page never opens in full screen, whatever the settings say. */
let fullScreenChange = false;

function reportFullScreen() {
  fullScreenChange = Boolean(document.fullscreenElement);
  wake();
}

/** @param {boolean} isFull */
export async function setFullScreen(isFull) {
  if (isFull === Boolean(document.fullscreenElement)) return;
  try {
    await (isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    reportFullScreen();
  }
}

/** Whether the page is in full screen, if that may have changed since this was last asked. */
export function takeFullScreenChange() {
  const change = fullScreenChange;
  fullScreenChange = undefined;
  return change;
}

document.addEventListener("fullscreenchange", reportFullScreen);
addEventListener("gamepadconnected", () => wake());
addEventListener("beforeunload", (event) => {
  if (facts.unsaved && !facts.failed) event.preventDefault();
});
