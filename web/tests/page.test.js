import assert from "node:assert/strict";
import test from "node:test";

import { until, visit } from "./browser.js";

test("without WebGL 2 the page says so", async (t) => {
  const tab = await (await visit(t, { flags: ["--disable-webgl2"] })).newTab();
  await tab.page.goto(tab.address);
  await tab.page.getByText("needs WebGL 2").waitFor();
  await tab.shot("no-webgl");
});

test("a download that is cut short shows how far it came, and is told", async (t) => {
  const change = (name, read) => (name.endsWith(".gzip") ? read().subarray(0, 2_000_000) : read());
  const site = await visit(t, { change });
  const tab = await site.newTab();
  await tab.page.goto(tab.address);
  await tab.page.getByText("could not be loaded").waitFor();
  assert.equal(await tab.page.locator("progress").evaluate((bar) => bar.value), 2_000_000);
  assert.ok(await tab.page.getByRole("button", { name: "Try again" }).isVisible());
});

test("it works offline after one visit, and a new build takes over at the next", async (t) => {
  let build = "game-";
  const change = (name, read) => {
    const bytes = read(name.replace(build, "game-"));
    return ["index.html", "offline.js"].includes(name) ? String(bytes).replaceAll("game-", build) : bytes;
  };
  const site = await visit(t, { change });
  const tab = await site.open("#edit");
  const isKept = async () => {
    const names = await tab.page.evaluate(() => navigator.serviceWorker.controller && caches.keys());
    return names?.length === 1 && names[0].includes(build);
  };
  const running = () => tab.page.locator("script").getAttribute("src");
  await until(isKept);

  build = "next-";
  await tab.open("#edit");
  assert.match(await running(), /^next-/);
  await until(isKept);

  site.unplug();
  await tab.open("#lab");
  assert.match(await running(), /^next-/);
  assert.equal(await tab.fact("screen"), "Lab");
});

test("an address opens a level, or says what it could", async (t) => {
  const tab = await (await visit(t)).open("#level=3");
  await tab.reaches("menu", "Card");
  await tab.shot("level-3");
  await tab.page.evaluate(() => (location.hash = "level=99"));
  await tab.page.getByText("#edit, #lab, #lesson=1 to 8, or #level=1 to 24").waitFor({ state: "attached" });
  await tab.reaches("menu", "Title");
});

test("the canvas fills the window at any density and size, and in full screen", async (t) => {
  const tab = await (await visit(t, { width: 700, height: 500, density: 1.5 })).open("#edit");
  const pixels = () => tab.page.locator("canvas").evaluate(({ width, height }) => `${width}x${height}`);
  assert.equal(await pixels(), "1050x750");
  await tab.page.setViewportSize({ width: 1600, height: 300 });
  await until(async () => (await pixels()) === "2400x450");

  await tab.press("F11");
  await until(() => tab.page.evaluate(() => Boolean(document.fullscreenElement)));
  await tab.page.evaluate(() => document.exitFullscreen());
  await until(async () => (await tab.stored("settings.ron")).includes("full_screen: false"));
});

test("the game's keys do not reach the browser, and the browser's do", async (t) => {
  const tab = await (await visit(t)).open();
  await tab.page.evaluate(() => addEventListener("keydown", (event) => (window.lastKey = event), true));
  const isTaken = async (key) => {
    await tab.page.keyboard.press(key);
    return tab.page.evaluate(() => window.lastKey.defaultPrevented);
  };
  for (const key of ["F5", "F12", "Control+r", "Control+l", "Control+s", "Control+=", "Alt+ArrowRight"]) {
    assert.equal(await isTaken(key), false, key);
  }
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Space"]) {
    assert.equal(await isTaken(key), true, key);
    await tab.frames();
  }
  await tab.reaches("screen", "Editor");
  for (const key of ["F5", "Control+z", "Control+s"]) assert.equal(await isTaken(key), true, key);
  assert.equal(await isTaken("Control+r"), false);
});
