import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { PHONE, ROOT, until, visit } from "./browser.js";
import { HALL } from "./levels.js";

const PACK = readFileSync(join(ROOT, "tests/fixtures/pack-code-v1.txt"), "utf8").trim();

test("a link from the editor plays at once in a fresh profile, and opens in the editor", async (t) => {
  const maker = await (await visit(t)).open("#edit");
  await maker.drop("hall.ron", `// Mine.\n${HALL}`);
  await maker.press("Control+Shift+c");
  const clipboard = () => maker.page.evaluate(() => navigator.clipboard.readText());
  const link = await until(
    async () => (await clipboard()).startsWith(`${maker.address}#bf1.`) && clipboard(),
  );

  const friend = await (await visit(t)).open(new URL(link).hash);
  assert.deepEqual([await friend.fact("screen"), await friend.fact("menu")], ["Playing", "None"]);
  await friend.shot("link");
  await friend.click(560, 195);
  assert.equal(await friend.stored("levels/hall.ron"), `// Mine.\n${HALL}`);
  await friend.click(450, 195);
  await friend.reaches("screen", "Editor");
});

test("a pack's link plays its levels in order on a phone, and a finger keeps it", async (t) => {
  const tab = await (await visit(t, PHONE)).open(`#${PACK}`);
  await tab.shot("phone-link");
  await tab.tap(253, 507);
  assert.match(await tab.stored("levels/two-loaves/02-cave.ron"), /place: Cellar/);
  await tab.swipe([200, 750], [60, 0]);
  await tab.reaches("menu", "Cleared");
});

test("a code is pasted into the level list, and a cut one is refused", async (t) => {
  const tab = await (await visit(t)).open(`#${PACK.slice(0, 100)}`);
  await tab.reaches("notice", "cut short");
  await tab.press("ArrowDown", "Enter");
  await tab.reaches("menu", "Levels");
  await tab.page.evaluate((code) => navigator.clipboard.writeText(code), PACK);
  await tab.press("Control+v");
  await tab.reaches("notice", "now under Levels");
  await tab.shot("pasted-pack");
  assert.match(await tab.stored("levels/two-loaves/pack.ron"), /Loaves/);
});
