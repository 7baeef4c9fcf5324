import assert from "node:assert/strict";
import test from "node:test";

import { until, visit } from "./browser.js";
import { HALL, clear } from "./levels.js";

const SMALL = { width: 640, height: 480 };

test("with the store blocked, play goes on and says so", async (t) => {
  const site = await visit(t, SMALL);
  await site.context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const tab = await site.open();
  await clear(tab);
  assert.match(await tab.fact("notice"), /blocks its store/);
  await tab.shot("blocked");
});

test("with the store full, play goes on, says so, and loses nothing", async (t) => {
  const tab = await (await visit(t, SMALL)).open();
  await clear(tab);
  const before = await tab.stored("scores.ron");
  await tab.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        continue;
      }
    }
  });
  await tab.press("ArrowDown", "Enter");
  await tab.page.keyboard.down("ArrowLeft");
  await tab.reaches("menu", "Cleared");
  assert.match(await tab.fact("notice"), /store is full/);
  assert.equal(await tab.stored("scores.ron"), before);

  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await tab.press("m");
  assert.equal((await tab.stored("scores.ron")).match(/score: 20/g).length, 2);
});

test("two tabs lose nothing of each other's scores and settings", async (t) => {
  const site = await visit(t, SMALL);
  const [one, two] = [await site.open(), await site.open()];
  await clear(one);
  await one.press("m");
  await clear(two, HALL.replace("..  ", "... "));
  await two.press("F11");
  assert.match(await one.stored("scores.ron"), /(?=.*score: 20)(?=.*score: 30)/s);
  await until(async () => /(?=.*mute: true)(?=.*full_screen: true)/s.test(await one.stored("settings.ron")));
});

for (const scheme of ["HTTPS", "plain HTTP"]) {
  test(`over ${scheme}, unsaved work is offered back once its tab has gone, and not before`, async (t) => {
    const site = await visit(t);
    if (scheme === "plain HTTP") await site.context.addInitScript(() => delete Navigator.prototype.locks);
    const one = await site.open("#edit");
    await one.click(400, 300);
    const work = await one.stored("unsaved/1.ron");
    assert.notEqual(work, "");

    const two = await site.open("#edit");
    await two.click(500, 300);
    assert.notEqual(await two.stored("unsaved/2.ron"), "");
    assert.equal(await two.stored("unsaved/1.ron"), work);

    await one.page.close();
    const three = await site.open("#edit");
    await three.shot("recover");
    await three.press("Enter");
    await three.click(500, 400);
    assert.notEqual(await three.stored("unsaved/1.ron"), work);
    assert.equal(await three.stored("unsaved/3.ron"), "");
  });
}
