/** Cleared by steering left. Its two crumbs score 20. */
export const HALL = `Level(name: "Hall", wrap: false, maze: [
    "#######",
    "#..  P#",
    "#######",
])`;

/** Drops a level on the title, and waits until it can be steered. */
export async function begin(tab, level = HALL) {
  await tab.drop("level.ron", level);
  await tab.reaches("screen", "Playing");
}

export async function clear(tab, level = HALL) {
  await begin(tab, level);
  await tab.page.keyboard.down("ArrowLeft");
  await tab.reaches("menu", "Cleared");
  await tab.page.keyboard.up("ArrowLeft");
}
