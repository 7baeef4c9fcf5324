// Loads the game, and says plainly why if it cannot run.

import init, { play } from "./breadfirst.js";
import "./keys.js";
import { canvas, element, facts } from "./page.js";
import { freeAbandonedLocks } from "./store.js";

/** @param {string} words */
function fail(words) {
  if (facts.failed) return;
  facts.failed = "true";
  element("#message", HTMLElement).textContent = words;
  element("button", HTMLButtonElement).hidden = false;
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** The program is unpacked here, so that it travels small from a host that compresses nothing. */
async function fetchProgram() {
  const response = await fetch(new URL("breadfirst.wasm.gzip", import.meta.url));
  if (!response.ok || !response.body) throw new TypeError(`the host answered ${response.status}`);
  const bar = element("progress", HTMLProgressElement);
  const counter = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      bar.parentElement?.style.setProperty("--loaded", String(bar.position));
      onward.enqueue(chunk);
    },
  });
  const program = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(program, { headers: { "Content-Type": "application/wasm" } });
}

async function start() {
  if (!hasWebGl2()) {
    return fail(
      "Breadfirst needs WebGL 2, which this browser lacks or has switched off. " +
        "Turn on hardware acceleration in its settings, or try another browser.",
    );
  }
  if (!("DecompressionStream" in window && "WebAssembly" in window)) {
    return fail("This browser is too old for Breadfirst. It needs one from the middle of 2023 or later.");
  }
  try {
    await Promise.all([init({ module_or_path: fetchProgram() }), freeAbandonedLocks()]);
  } catch (error) {
    return fail(`The game could not be loaded (${error}). Check your connection.`);
  }
  // Only now, so that its copy comes from the browser's cache and not over the wire a second time.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
  play(location.hash.slice(1));
  canvas.focus();
}

const STOPPED = "The game has stopped. Your scores and levels are as they were last saved.";
/** @param {unknown} error */
const noticeCrash = (error) => error instanceof WebAssembly.RuntimeError && fail(STOPPED);
addEventListener("error", (event) => noticeCrash(event.error));
addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
canvas.addEventListener("webglcontextlost", () => fail(STOPPED));
new MutationObserver(() => fail(STOPPED)).observe(document.body, { attributeFilter: ["data-ended"] });
addEventListener("hashchange", () => location.reload());
element("button", HTMLButtonElement).addEventListener("click", () => location.reload());
void start();
