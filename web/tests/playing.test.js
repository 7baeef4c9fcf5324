import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { ROOT, until, visit } from "./browser.js";
import { begin, clear } from "./levels.js";

test("a level is played by keys, and its score is there on return", async (t) => {
  const tab = await (await visit(t, { width: 1280 })).open();
  await tab.shot("title");
  await clear(tab);
  await tab.press("Enter");
  await tab.reaches("menu", "GameOver");
  await tab.press("Z", "o", "e");
  await tab.shot("game-over");

  await tab.open();
  assert.match(await tab.stored("scores.ron"), /score: 20, name: "Zoe"/);
  await clear(tab);
  await tab.press("Enter");
  await tab.shot("game-over-again");
  assert.equal((await tab.stored("scores.ron")).match(/name: "Zoe"/g).length, 2);
});

test("a hidden tab pauses, a GIF is a download, and closing the tab keeps the score", async (t) => {
  const tab = await (await visit(t, { width: 1280 })).open();
  await begin(tab, `(wrap: false, maze: ["#######", "#.. P.#", "#######"])`);
  await tab.press("ArrowLeft");
  await until(async () => (await tab.stored("scores.ron")).includes("score: 20"));

  for (const state of ["hidden", "visible"]) {
    await tab.page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, state);
  }
  await tab.reaches("menu", "Pause");

  const { name, bytes } = await tab.download(() => tab.press("g"));
  assert.deepEqual([name, String(bytes.subarray(0, 6))], ["level.gif", "GIF89a"]);
});

test("sound starts at the first press", async (t) => {
  const site = await visit(t, { width: 600, height: 480 });
  await site.context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.loudest = 0;
    AudioBufferSourceNode.prototype.start = function (time) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.call(this, time);
    };
  });
  const tab = await site.open();
  await tab.frames(30);
  assert.equal(await tab.page.evaluate(() => window.loudest), 0);
  await tab.press("ArrowDown");
  await until(() => tab.page.evaluate(() => window.loudest > 0.01));
});

test("a gamepad steers and chooses", async (t) => {
  const site = await visit(t);
  await site.context.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  const tab = await site.open();
  await begin(tab);
  await tab.page.evaluate(() => (window.pad.axes[0] = -1));
  await tab.reaches("menu", "Cleared");
  await tab.page.evaluate(() => (window.pad.buttons[0] = { pressed: true, value: 1 }));
  await tab.reaches("menu", "GameOver");
});

test("the same seed and keys give the same events as on the desktop", async (t) => {
  const tab = await (await visit(t)).open("#edit");
  const fixtures = join(ROOT, "tests/fixtures/released");
  const read = (name) => readFileSync(join(fixtures, name), "utf8");
  const call = (name, ...given) =>
    tab.page.evaluate(
      async ([name, given]) => {
        const game = await import(new URL("breadfirst.js", document.querySelector("script").src));
        return game[name](...given);
      },
      [name, given],
    );
  async function compare(file, seed, ticks, steering, options) {
    const command = ["run", "--quiet", "--", "simulate", file, "--seed", seed, "--ticks", ticks, ...options];
    const desktop = execFileSync("cargo", command, { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });
    const browser = await call("simulate", new Uint8Array(readFileSync(file)), +seed, +ticks, steering);
    assert.ok(desktop.split("\n").length > 100 && browser === desktop, file);
  }
  const games = [
    ...read("commands").matchAll(/simulate (\S+\.ron) --seed (\d+) --ticks (\d+) --keys (\S+)/g),
  ];
  assert.equal(games.length, 5);
  for (const [, level, seed, ticks, keys] of games) {
    await compare(join(fixtures, level), seed, ticks, keys, ["--keys", keys]);
  }
  for (const level of readdirSync(join(ROOT, "levels"), { recursive: true }).filter((name) =>
    /\d\d-.*\.ron$/.test(name),
  )) {
    await compare(join(ROOT, "levels", level), "7", "3600", "novice", ["--bot", "--skill", "novice"]);
  }
  for (const [seed, round] of [
    [1, 1],
    [1, 5],
    [20270104, 2],
    [999999, 21],
  ]) {
    assert.equal(await call("endlessRound", seed, round), read(`output/endless-${seed}-${round}.out`));
  }
});
