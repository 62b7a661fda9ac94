// Suspended tabs and stalled downloads. The page's clock is a fake, so no test waits or is timed.

import { expect, Game, test } from "./support/game.js";

/** Normal answers these opposite corners in a corner, and only Hard on an edge. */
const CORNERS = "3x3k3:a1,b2,c3";
const EDGE = /Computer moves to (row 2, column [13]|row [13], column 2)\./;
const LOCK = "tictactoe.computer";

/** Holds back the worker's wasm. Resolves `asked` at the first request, and `end()` answers them all. */
function stallWorker(site) {
  const [asked, ended] = [resolvable(), resolvable()];
  site.quirk = (path) => (path.endsWith("search_bg.wasm") ? (asked.resolve(), ended.promise) : undefined);
  return { asked: asked.promise, end: ended.resolve };
}

function resolvable() {
  let resolve;
  return { promise: new Promise((found) => (resolve = found)), resolve };
}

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
    await game.page.clock.runFor(Math.min(250, deadline - (await now())));
    expect(await game.marks.count()).toBe(count);
  }).toPass({ intervals: [10], timeout: 30_000 });
}

test("Hard still makes its own move after the app was suspended for 15 s", async ({ game, page, site }) => {
  const stall = stallWorker(site);
  await stopClock(page);
  await game.start(CORNERS, { opponent: "hard" });
  await stall.asked;
  // As on waking: the clock has leapt, and each timer that fell due fires once.
  await page.clock.fastForward(15_500);
  await page.clock.runFor(500);
  stall.end();
  await expect(game.status).toContainText(EDGE);
  await expect(game.alert).toBeHidden();
});

test.describe("when the worker's download stalls", () => {
  let stall;

  test.beforeEach(async ({ game, page, site }) => {
    stall = stallWorker(site);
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

test("the notice of a failed search clears when the next one runs", async ({ game, site }) => {
  site.quirk = (path, answer) => (path.endsWith("search_bg.wasm") ? { ...answer, status: 503, body: "" } : answer);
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
  const stall = stallWorker(site);
  await game.start(CORNERS, { opponent: "hard" });
  await stall.asked;
  const debuggerOf = await context.newCDPSession(page);
  await debuggerOf.send("Debugger.enable");
  const paused = new Promise((resolve) => debuggerOf.once("Debugger.paused", resolve));
  await debuggerOf.send("Debugger.pause");
  await paused;
  stall.end();

  const other = new Game(await context.newPage(), game.url);
  await other.open();
  await expect(other.status).toContainText(EDGE);
  await other.cells(/empty/).first().click();
  await expect(other.marks).toHaveCount(6);
  const saved = await other.stored();

  await debuggerOf.send("Debugger.resume");
  await expect(game.marks).toHaveCount(6);
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held)).toEqual([]);
  expect([await game.stored(), await other.stored()]).toEqual([saved, saved]);
});
