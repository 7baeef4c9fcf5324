// Chromium on the built site, which a plain host serves from a sub-folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../..");
export const PHONE = { width: 390, height: 844, touch: true };
export const PHONE_ON_ITS_SIDE = { width: 844, height: 390, touch: true };
export const TABLET = { width: 1080, height: 810, touch: true };

const FOLDER = "/class/game/";
const KINDS = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** `change` may give a file other contents. */
async function host(change) {
  const server = createServer(({ url }, response) => {
    try {
      const name = new URL(url, "http://localhost").pathname.slice(FOLDER.length) || "index.html";
      const bytes = change(name, (other = name) => readFileSync(join(ROOT, "dist/web", other)));
      response.writeHead(200, { "Content-Type": KINDS[extname(name)] ?? "application/octet-stream" });
      response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  return server;
}

/** A browser with an empty profile. The test fails if a page throws or asks any other host for anything. */
export async function visit(test, options = {}) {
  const { width = 1000, height = 720, touch = false, density = 1, flags = [] } = options;
  const server = await host(options.change ?? ((name, read) => read()));
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const profile = mkdtempSync(join(tmpdir(), "breadfirst-"));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      `--force-device-scale-factor=${density}`,
      ...flags,
    ],
    viewport: { width, height },
    deviceScaleFactor: density,
    hasTouch: touch,
    isMobile: touch,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  context.setDefaultTimeout(60_000);
  const faults = [];
  context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  context.on(
    "console",
    (line) => /panicked|ERROR|Content Security/.test(line.text()) && faults.push(line.text()),
  );
  context.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  const unplug = () => server.close().closeAllConnections();
  test.after(async () => {
    await context.close();
    unplug();
    rmSync(profile, { recursive: true });
    assert.deepEqual(faults, []);
  });
  const newTab = async () => new Tab(await context.newPage(), address);
  const open = async (fragment = "") => (await newTab()).open(fragment);
  return { context, newTab, open, unplug, faults };
}

export async function until(isDone, what = String(isDone)) {
  for (let tries = 0; tries < 1200; tries++) {
    const result = await isDone();
    if (result) return result;
    await sleep(50);
  }
  assert.fail(`it never happened: ${what}`);
}

class Tab {
  constructor(page, address) {
    Object.assign(this, { page, address });
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.address + fragment);
    await this.page.waitForSelector("main", { state: "hidden" });
    await this.frames(8);
    return this;
  }

  fact(name) {
    return this.page.evaluate((name) => document.body.dataset[name] ?? "", name);
  }

  /** Waits until the game says this of itself. */
  async reaches(name, pattern) {
    await until(async () => new RegExp(pattern).test(await this.fact(name)), `${name} is ${pattern}`);
    await this.frames();
  }

  async frames(count = 4) {
    while (count--) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.frames(2);
    await this.page.mouse.down();
    await this.frames(2);
    await this.page.mouse.up();
    await this.frames();
  }

  async tap(x, y) {
    await this.touch([[x, y]]);
  }

  /** Each step is where all the fingers are, as `[x, y]`s. They lift after the last. */
  async touch(...steps) {
    const session = await this.page.context().newCDPSession(this.page);
    let down = 0;
    for (const fingers of [...steps, []]) {
      const type = fingers.length > down ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
      down = fingers.length;
      await this.frames(down ? 2 : 4);
    }
    await session.detach();
  }

  swipe([x, y], [across, down]) {
    return this.touch(...[0, 1, 2, 3].map((step) => [[x + (across * step) / 3, y + (down * step) / 3]]));
  }

  async drop(name, text) {
    const drop = ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    await this.page.evaluate(drop, [name, text]);
    await this.frames(8);
  }

  stored(name) {
    return this.page.evaluate((name) => localStorage.getItem(`breadfirst:/browser/${name}`) ?? "", name);
  }

  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 180_000 }), act()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** Saves a screenshot, if `BREADFIRST_SHOTS` names a folder. */
  async shot(name) {
    if (!process.env.BREADFIRST_SHOTS) return;
    mkdirSync(process.env.BREADFIRST_SHOTS, { recursive: true });
    await this.frames(8);
    await this.page.screenshot({ path: join(process.env.BREADFIRST_SHOTS, `${name}.png`) });
  }
}
