// Measures the built site: `npm run speed`.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { ROOT, visit } from "./tests/browser.js";

const served = new Set();
const endings = [];
const change = (name, read) => (served.add(name), read());
const site = await visit({ after: (end) => endings.push(end) }, { change });

// The browser reports each turn of the page's thread that takes over 50 ms.
await site.context.addInitScript(() => {
  window.turns = [];
  const noteTurns = (list) => window.turns.push(...list.getEntries().map((turn) => turn.duration));
  new PerformanceObserver(noteTurns).observe({ type: "longtask" });
  const noteTitle = () => document.body?.dataset.screen === "Title" && (window.titleAt ??= performance.now());
  new MutationObserver(noteTitle).observe(document, { attributeFilter: ["data-screen"], subtree: true });
});

const tab = await site.open();
const wait = await tab.page.evaluate(
  () =>
    window.titleAt -
    performance.getEntriesByType("resource").find((file) => file.name.endsWith(".gzip")).responseEnd,
);
await tab.page.evaluate(() => navigator.serviceWorker.ready);
const files = readdirSync(join(ROOT, "dist/web"), { recursive: true }).filter((name) => served.has(name));
const total = (pack) =>
  files.reduce((sum, name) => sum + pack(readFileSync(join(ROOT, "dist/web", name))).length, 0);
console.log(
  `A first visit: ${(total((bytes) => bytes) / 1e6).toFixed(2)} MB, or ${(total(gzipSync) / 1e6).toFixed(2)} MB with gzip`,
);
console.log(`From the program's last byte to the title: ${(wait / 1000).toFixed(1)} s`);

async function report(what, act) {
  await tab.page.evaluate(() => (window.turns = []));
  const began = Date.now();
  await act();
  const longest = await tab.page.evaluate(() => Math.max(0, ...window.turns));
  console.log(
    `${what}: ${((Date.now() - began) / 1000).toFixed(1)} s, longest turn ${longest || "under 50"} ms`,
  );
}

await report("The title, while the sounds are made", () => sleep(5000));
await tab.open("#level=1");
await tab.press("Enter", "ArrowLeft");
await report("Play", () => sleep(10_000));
await tab.press("Escape");
await report("A GIF of it", () => tab.download(() => tab.press("g")));

await tab.open("#edit");
await tab.drop("level.ron", readFileSync(join(ROOT, "levels/01-first-slice.ron"), "utf8"));
await report("The first seconds of a bot test", () => tab.press("F6").then(() => sleep(5000)));

await tab.open("#lab");
const floor = ".".repeat(1023);
const room = [`S${floor}`, ...Array(1022).fill(`${floor}.`), `${floor}G`].join("\n");
await report("Opening a map of 1024 × 1024 in the lab", () =>
  tab.drop("room.txt", room).then(() => sleep(3000)),
);
await report("All four searches on it", () => tab.click(100, 145).then(() => sleep(3000)));
await tab.shot("large-lab");

for (const end of endings) await end();
