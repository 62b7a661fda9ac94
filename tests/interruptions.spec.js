// Suspended tabs and stalled downloads. Limits on waiting are checked against a fake clock.

import { expect, Game, test } from "./support/game.js";
import { delayReply, watchWorkers } from "./support/replies.js";
import { holdBack, NOT_FOUND } from "./support/server.js";

/** Normal answers these opposite corners in a corner, and only Hard on an edge. */
const CORNERS = "3x3k3:a1,b2,c3";
const EDGE = /Computer moves to (row 2, column [13]|row [13], column 2)\./;
const WORKER_WASM = "search_bg.wasm";
const LOCK = "tictactoe.computer";

/** From here on, time passes in the page only when a test says so. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Lets time pass in small steps until there are `count` marks, and fails if `millis` is not enough. */
async function expectMarksWithin(game, count, millis) {
  const now = () => game.page.evaluate(() => Date.now());
  const deadline = (await now()) + millis;
  await expect(async () => {
    await game.page.clock.runFor(Math.min(100, deadline - (await now())));
    expect(await game.marks.count()).toBe(count);
  }).toPass({ intervals: [10], timeout: 60_000 });
}

/** As on waking: the clock has leapt, and each timer that fell due fires once. */
async function suspend(page) {
  await page.clock.fastForward(15_500);
  await page.clock.runFor(500);
}

test("Hard still makes its move after the app was suspended while it thought", async ({ game, page }) => {
  await watchWorkers(page);
  await stopClock(page);
  await game.start("3x3k3:a1,b2", { opponent: "hard" });
  await delayReply(page, () => game.play("c3"), () => suspend(page));
  await expect(game.status).toContainText(EDGE);
  await expect(game.alert).toBeHidden();
});

test("Hard still makes its move after the app was suspended while its worker loaded", async ({ game, page, site }) => {
  const stall = holdBack(site, WORKER_WASM);
  await stopClock(page);
  await game.start(CORNERS, { opponent: "hard" });
  await stall.asked;
  await suspend(page);
  stall.end();
  await expect(game.status).toContainText(EDGE);
  await expect(game.alert).toBeHidden();
});

test.describe("when the worker's download stalls", () => {
  let stall;

  test.beforeEach(async ({ game, page, site }) => {
    stall = holdBack(site, WORKER_WASM);
    await stopClock(page);
    await game.start("5x5k4:a1", { opponent: "hard" });
    await stall.asked;
    await expectMarksWithin(game, 2, 20_000);
    await expect(game.alert).toContainText("played at the Normal level");
  });

  test("only the first move waits, and the notice clears when the download ends", async ({ game }) => {
    for (const marks of [4, 6]) {
      await game.cells(/empty/).first().click();
      await expectMarksWithin(game, marks, 7000);
      await expect(game.alert).toContainText("played at the Normal level");
    }
    stall.end();
    await expect(game.alert).toBeHidden();
    await game.press("Hint");
    await expect(game.status).toContainText("Hint:");
  });

  test("a download that never ends gives way to a new one", async ({ game, page, site }) => {
    site.quirk = () => undefined;
    await game.cells(/empty/).first().click();
    await expect(game.alert).toBeHidden();
    await expectMarksWithin(game, 4, 7000);
    await expect(game.alert).toBeHidden();
    await expect.poll(() => page.workers().length).toBe(1);
  });
});

test("the coach speaks up when a stalled download ends", async ({ game, page, site }) => {
  const stall = holdBack(site, WORKER_WASM);
  await stopClock(page);
  await game.start("3x3k3:", { coach: true });
  await stall.asked;
  await page.clock.runFor(20_000);
  await expect(game.alert).toContainText("no advice");
  stall.end();
  await expect(game.cells(/ties/)).toHaveCount(9);
  await expect(game.alert).toBeHidden();
});

test("a worker that fails to load after its search was cancelled does not fail the next", async ({ game, page, site }) => {
  const stall = holdBack(site, WORKER_WASM);
  await game.start();
  await game.press("Hint");
  await stall.asked;
  await game.play("a1");

  site.quirk = (path, answer) => (path.endsWith(WORKER_WASM) ? { ...answer, status: 503, body: "" } : answer);
  stall.end(NOT_FOUND);
  await page.workers()[0].evaluate("ready.catch(() => {})");
  site.quirk = () => undefined;
  await game.press("Hint");
  await expect(game.status).toContainText("Hint:");
  await expect(game.alert).toBeHidden();
});

test("the notice of a failed search clears when the next one runs", async ({ game, site }) => {
  site.quirk = (path, answer) => (path.endsWith(WORKER_WASM) ? { ...answer, status: 503, body: "" } : answer);
  await game.start();
  await game.press("Hint");
  await expect(game.alert).toContainText("no advice");
  site.quirk = () => undefined;
  await game.press("Hint");
  await expect(game.status).toContainText("Hint:");
  await expect(game.alert).toBeHidden();
});

test("the lock is taken over from a suspended tab, so only one move waits", async ({ game, page, context }) => {
  const suspended = await context.newPage();
  await suspended.goto(`${game.url}manifest.json`);
  await suspended.evaluate(
    (name) => new Promise((granted) => navigator.locks.request(name, () => new Promise(() => granted())).catch(() => {})),
    LOCK,
  );
  await stopClock(page);
  await game.start("5x5k4:", { opponent: "normal" });
  for (const [marks, millis] of [[2, 15_000], [4, 4000], [6, 4000]]) {
    await game.cells(/empty/).first().click();
    await expectMarksWithin(game, marks, millis);
  }
});

test("a tab that wakes to find its lock taken over spoils nothing", async ({ game, page, context, site }) => {
  const suspension = holdBack(site, "icon-512.png");
  // Just after it first gets the lock, a blocking request stops the tab while its timers fall due.
  await page.addInitScript(() => {
    const block = () => {
      const blocking = new XMLHttpRequest();
      blocking.open("GET", "icons/icon-512.png", false);
      blocking.send();
    };
    navigator.locks.request = (name, options, whileHeld) => {
      delete navigator.locks.request;
      return navigator.locks.request(name, options, (lock) => (setTimeout(block), whileHeld(lock)));
    };
  });
  await game.start("15x15k5:", { opponent: "normal" });
  const other = new Game(await context.newPage(), game.url);
  const clicked = game.rush("h8");
  await suspension.asked;

  await other.open();
  await expect(other.marks).toHaveCount(2);
  await other.play("a1");
  await expect(other.marks).toHaveCount(4);
  const saved = await other.stored();

  suspension.end();
  await clicked;
  await expect(game.marks).toHaveCount(4);
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held)).toEqual([]);
  expect([await game.stored(), await other.stored()]).toEqual([saved, saved]);
});
