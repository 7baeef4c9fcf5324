import assert from "node:assert/strict";
import test from "node:test";

import { PHONE, PHONE_ON_ITS_SIDE, TABLET, until, visit } from "./browser.js";
import { begin } from "./levels.js";

const view = () => [visualViewport.scale, scrollX, scrollY];

test("on an upright phone, a swipe steers and taps do the rest", async (t) => {
  const tab = await (await visit(t, { ...PHONE, density: 2 })).open();
  await tab.shot("phone-title");
  await tab.tap(100, 610);
  await tab.reaches("menu", "Card");
  await tab.tap(195, 570);
  await tab.reaches("menu", "None");
  await tab.swipe([200, 750], [-60, 0]);
  await until(async () => (await tab.stored("scores.ron")).includes("score: "));
  await tab.shot("phone-play");
  await tab.tap(30, 150);
  await tab.reaches("menu", "Pause");
  await tab.touch(
    [
      [150, 100],
      [250, 100],
    ],
    [
      [50, 100],
      [350, 100],
    ],
  );
  assert.deepEqual(await tab.page.evaluate(view), [1, 0, 0]);
  await tab.tap(195, 530);
  await tab.reaches("menu", "Title");

  await begin(tab);
  await tab.swipe([200, 750], [-60, 0]);
  await tab.reaches("menu", "Cleared");
  await tab.shot("phone-cleared");
  await tab.tap(195, 490);
  await tab.reaches("menu", "GameOver");
  await tab.tap(195, 400);
  await tab.shot("phone-name");
  await tab.tap(180, 373);
  assert.match(await tab.stored("scores.ron"), /name: "[A-Z]"/);
});

test("on its side, a drag scrolls a menu and chooses nothing", async (t) => {
  const tab = await (await visit(t, PHONE_ON_ITS_SIDE)).open();
  await tab.tap(212, 320);
  await tab.reaches("menu", "Settings");
  await tab.swipe([400, 330], [0, -300]);
  await tab.shot("side-settings");
  assert.equal(await tab.stored("settings.ron"), "");
  await tab.tap(500, 270);
  assert.match(await tab.stored("settings.ron"), /reduced_motion: true/);
  await tab.tap(500, 270);
  assert.match(await tab.stored("settings.ron"), /reduced_motion: false/);
});

test("on a tablet, one finger paints, two zoom, and the keyboard types", async (t) => {
  const tab = await (await visit(t, TABLET)).open("#edit");
  const work = () => tab.stored("unsaved/1.ron");
  await tab.touch(
    [[450, 300]],
    [
      [450, 300],
      [500, 400],
    ],
    [
      [430, 260],
      [520, 440],
    ],
    [
      [410, 220],
      [540, 480],
    ],
  );
  await tab.shot("tablet-zoomed");
  assert.equal(await work(), "");
  await tab.swipe([400, 300], [120, 0]);
  assert.match(await work(), /# +####+ +#/);

  await tab.tap(950, 113);
  await until(() => tab.page.evaluate(() => document.activeElement.id === "keyboard"));
  await tab.page.keyboard.insertText("Oven");
  await tab.press("Backspace", "r", "Enter");
  assert.match(await work(), /name: \\"Over\\"/);
  await tab.shot("tablet-editor");

  await tab.open("#lab");
  await tab.swipe([450, 330], [0, 150]);
  await tab.shot("tablet-lab");
  await tab.tap(40, 22);
  await tab.reaches("menu", "Title");
});
