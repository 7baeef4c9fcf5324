import assert from "node:assert/strict";
import test from "node:test";

import { until, visit } from "./browser.js";
import { HALL } from "./levels.js";

async function saveAs(tab, name) {
  await tab.press("Control+Shift+s");
  await tab.page.keyboard.type(name);
  await tab.frames();
  await tab.shot("save");
  await tab.press("Enter");
}

async function paste(tab, text) {
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await tab.press("Control+v");
  await tab.frames();
}

test("a level is drawn, saved, opened on return, tried, tested and downloaded", async (t) => {
  const tab = await (await visit(t)).open("#edit");
  await tab.click(400, 300);
  await tab.press("d");
  await saveAs(tab, "../My <Maze>");
  const saved = await tab.stored("levels/my-maze.ron");
  assert.match(saved, /"#\.+#\.+#"/);

  await tab.open("#edit");
  await tab.press("Control+o");
  await tab.shot("open");
  await tab.click(400, 345);
  await tab.press("F5");
  await tab.reaches("screen", "Playing");
  await tab.press("F5");
  await tab.reaches("screen", "Editor");
  await tab.press("F6");
  await tab.click(151, 20);
  await tab.shot("file-menu");
  const { name, bytes } = await tab.download(() => tab.click(180, 148));
  assert.deepEqual([name, String(bytes)], ["my-maze.ron", saved]);
});

test("files come in by drop, paste and picker, and replace nothing unasked", async (t) => {
  const tab = await (await visit(t)).open("#edit");
  const dropped = `// Crème\n${HALL}`;
  await tab.press("Control+o");
  await tab.drop("hall.ron", dropped);
  await saveAs(tab, "one");
  assert.equal(Buffer.from(await tab.stored("levels/one.ron"), "latin1").toString(), dropped);

  await paste(tab, HALL.replace("Hall", "Pasted"));
  await saveAs(tab, "one");
  await tab.shot("replace");
  assert.doesNotMatch(await tab.stored("levels/one.ron"), /Pasted/);
  await tab.press("Enter");
  assert.match(await tab.stored("levels/one.ron"), /Pasted/);

  await tab.press("Control+o");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click(360, 410)]);
  await chooser.setFiles({
    name: "grid.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("#####\n#P.G#\n#####"),
  });
  await tab.frames(8);
  await saveAs(tab, "two");
  assert.match(await tab.stored("levels/two.ron"), /"#P.G#"/);

  await tab.drop("huge.ron", " ".repeat(5 << 20));
  await tab.reaches("notice", "huge.ron.*4 MiB");
});

test("Ctrl+V pastes text in a field, and the editor's own copy on the maze", async (t) => {
  const tab = await (await visit(t)).open("#edit");
  await tab.click(880, 86);
  await paste(tab, "[Rye]");
  await tab.press("Enter");
  assert.match(await tab.stored("unsaved/1.ron"), /name: \\"\[Rye\]\\"/);

  const before = await tab.stored("unsaved/1.ron");
  await tab.press("Control+a", "Control+c", "Control+v");
  await tab.click(400, 300);
  assert.notEqual(await tab.stored("unsaved/1.ron"), before);
  assert.match(await tab.stored("unsaved/1.ron"), /Rye/);
});

test("the lab takes a map and gives pictures", async (t) => {
  const tab = await (await visit(t)).open("#lab");
  await tab.drop("maze.txt", "S..#\n.#..\n...G");
  await tab.shot("lab");
  const save = (y) => tab.download(() => tab.click(640, 20).then(() => tab.click(650, y)));
  for (const [y, name, start] of [
    [50, "search.ron", "// Lab("],
    [110, "search.png", "\ufffdPNG"],
    [142, "search.svg", "<svg"],
    [174, "search.gif", "GIF"],
  ]) {
    const file = await save(y);
    assert.deepEqual([file.name, String(file.bytes).startsWith(start)], [name, true]);
  }
  await until(async () => (await tab.fact("notice")).includes("search.gif"));
});

test("a link opens the lab as it was, and a lesson is done by keys", async (t) => {
  const tab = await (await visit(t)).open("#lab");
  const copy = async (x = 720) => {
    await tab.page.evaluate(() => navigator.clipboard.writeText(""));
    await tab.click(x, 20);
    return until(() => tab.page.evaluate(() => navigator.clipboard.readText()));
  };
  await tab.drop("maze.txt", "S..#\n.#..\n...G");
  await tab.click(150, 90);
  await tab.press("Home", "ArrowRight", "ArrowRight");
  const link = await copy();
  await tab.open(link.slice(link.indexOf("#")));
  assert.equal(await copy(), link);

  await tab.open("#lesson=5");
  await tab.press("ArrowRight", "ArrowRight", "Enter");
  await tab.shot("lesson");
  await tab.press("n");
  assert.match(await copy(290), /#lesson=6$/);
});

test("a level is deleted only by two separate clicks, and is then unsaved", async (t) => {
  const tab = await (await visit(t)).open("#edit");
  await saveAs(tab, "one");
  await tab.press("Control+o");
  await tab.page.mouse.move(640, 345);
  await tab.frames();
  await tab.page.mouse.dblclick(640, 345);
  await tab.frames();
  assert.notEqual(await tab.stored("levels/one.ron"), "");
  await until(() => tab.click(640, 345).then(async () => !(await tab.stored("levels/one.ron"))));
  await tab.press("Escape");
  await tab.reaches("unsaved", "true");
});
