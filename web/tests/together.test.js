import assert from "node:assert/strict";
import test from "node:test";

import { PHONE, until, visit } from "./browser.js";

const TO_THE_LOBBY = ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"];

async function lobbyOfTwo(t) {
  const tab = await (await visit(t, { width: 1280 })).open();
  await tab.press(...TO_THE_LOBBY);
  await tab.reaches("menu", "Together");
  await tab.press("ArrowLeft", "j");
  return tab;
}

test("two sets of keys play co-op, into a table of their own", async (t) => {
  const tab = await lobbyOfTwo(t);
  await tab.press("Enter");
  await tab.reaches("menu", "Card");
  await tab.press("Enter");
  await tab.reaches("menu", "None");
  await tab.page.keyboard.down("ArrowLeft");
  await tab.page.keyboard.down("l");
  // Either alone runs into a wall before that.
  await until(async () => /"coop2-level[^\]]*score: 1[2-9]0/.test(await tab.stored("scores.ron")));
  await tab.shot("coop");
  assert.doesNotMatch(await tab.stored("scores.ron"), /"level-/);
});

test("a match is played to its end, and one press starts the rematch", async (t) => {
  const tab = await lobbyOfTwo(t);
  await tab.press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowDown");
  await tab.press("ArrowLeft", "ArrowLeft");
  await tab.shot("lobby");
  await tab.click(605, 525);
  await tab.reaches("screen", "Playing");
  await tab.page.keyboard.down("ArrowUp");
  await tab.page.keyboard.down("i");
  // Whoever has the ghost is sent at the roll, which stands against a wall.
  for (let tries = 0; (await tab.fact("menu")) !== "MatchOver"; tries++) {
    assert.ok(tries < 2000, "nobody won");
    await tab.click(640, 555);
    if (tries === 40) await tab.shot("versus");
  }
  await tab.shot("match-over");
  await tab.press("Enter");
  await tab.reaches("menu", "None");
});

test("on a phone, a finger takes the first seat and a bot the second", async (t) => {
  const tab = await (await visit(t, { ...PHONE, density: 2 })).open();
  await tab.tap(290, 705);
  await tab.reaches("menu", "Together");
  await tab.shot("phone-lobby");
  await tab.tap(160, 593);
  await tab.reaches("menu", "Card");
  await tab.tap(195, 570);
  await tab.swipe([200, 750], [-60, 0]);
  await until(async () => /coop2-[^\]]*assisted: true/.test(await tab.stored("scores.ron")));
  await tab.shot("phone-coop");
});
