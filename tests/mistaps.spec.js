// A slip of the finger loses nothing.

import { expect, PHONE, test } from "./support/game.js";

const FAMILY = { left_wins: 3, ties: 1, right_wins: 2 };
const slider = (game) => game.page.getByRole("slider", { name: "Level" });

async function middleOf(locator) {
  // Not a trial click, which the page may see, and take for the first half of a double tap.
  await locator.hover({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * The events carry their own times, so a slow machine cannot stretch the gap between them.
 * `afterEachTap` runs once the page has had that tap's click, so it can check that the click did nothing.
 */
async function doubleTap(locator, afterEachTap) {
  const [x, y] = await middleOf(locator);
  const touch = await locator.page().context().newCDPSession(locator.page());
  const start = Date.now() / 1000;
  for (const [after, slip] of [[0, 0], [0.2, 9]]) {
    const touchPoints = [{ x: x + slip, y: y - slip }];
    const click = await locator.page().evaluateHandle(() => ({
      arrived: new Promise((resolve) => addEventListener("click", () => resolve(), { capture: true, once: true })),
    }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp: start + after });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: start + after + 0.05 });
    await click.evaluate(({ arrived }) => arrived);
    await afterEachTap();
  }
}

/** Taps twice, and the second tap slides by `slip` px. It returns a way to touch again, `after` seconds from the first. */
async function slippingDoubleTap(locator, appears, slip) {
  const [x, y] = await middleOf(locator);
  const session = await locator.page().context().newCDPSession(locator.page());
  const start = Date.now() / 1000;
  const touch = async (after, ...path) => {
    const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after });
    for (const [step, point] of path.entries()) {
      await send(step ? "touchMove" : "touchStart", [point]);
    }
    await send("touchEnd", []);
    await locator.page().evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  };
  await touch(0, { x, y });
  await expect(appears).toBeVisible();
  await touch(0.2, ...[0, slip / 2, slip].map((across) => ({ x: x + across, y: y + 4 })));
  return touch;
}

/** Returns every level that the page has shown, however briefly. */
async function watchLevels(page) {
  await page.evaluate(() => {
    window.levels = new Set();
    const note = () => document.querySelectorAll("input[type=range]").forEach((slider) => window.levels.add(parseInt(slider.ariaValueText)));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  return () => page.evaluate(() => [...window.levels]);
}

/** Lays a button of the test's own under the page's dialog, and returns how often it has been pressed or dragged. */
async function trapUnderDialog(page) {
  await page.evaluate(() => {
    const trap = Object.assign(document.createElement("button"), { onclick: () => window.trapped++ });
    trap.onpointermove = (event) => (window.trapped += event.buttons);
    Object.assign(trap.style, { position: "fixed", inset: 0, width: "100%", height: "100%", zIndex: 9 });
    document.body.append(trap);
    window.trapped = 0;
  });
  return () => page.evaluate(() => window.trapped);
}

test("Undo brings back a score that an arrow key on Opponent cleared", async ({ game, page }) => {
  await game.start("3x3k3:b2,a1", FAMILY);
  await page.getByRole("radio", { name: "Two players" }).press("ArrowRight");
  await game.expectScore(0, 0, 0);
  await page.keyboard.press("ArrowLeft");
  await expect(game.status).toHaveText("Mark's turn. Undo brings back the game and the score.");
  await page.reload();
  await game.press("Undo");
  await game.expectScore(3, 1, 2);
  await expect(game.status).toHaveText("John moves to row 1, column 1. Mark's turn.");
});

test("a double click on Cancel does nothing to what was underneath", async ({ game, page }) => {
  await game.start();
  await game.press("Change pieces");
  const trapped = await trapUnderDialog(page);
  await game.button("Cancel").dblclick();
  await expect(game.dialog).toBeHidden();
  expect(await trapped()).toBe(0);
  await page.mouse.click(50, 50);
  expect(await trapped()).toBe(1);
});

test("a double click on a button that goes does not press the one that takes its place", async ({ game }) => {
  await game.open(undefined, "#3x3k3:b2");
  await game.button("Back to my game").dblclick();
  await expect(game.button("Change pieces")).toBeVisible();
  await expect(game.dialog).toBeHidden();
});

test("a double click on Play the computer leaves the slider that takes its place", async ({ game, page }) => {
  await game.open();
  await game.press("Play as X");
  const levels = await watchLevels(page);
  const [x, y] = await middleOf(game.button("Play the computer"));
  await page.mouse.click(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.move(x + 30, y);
  await page.mouse.up({ clickCount: 2 });
  await expect(slider(game)).toHaveValue("4");
  expect(await levels()).toEqual([4]);

  await slider(game).click({ position: { x: 2, y: 22 } });
  await expect(slider(game)).toHaveAttribute("aria-valuetext", /^1 of/);
});

test("a double click on a button that stays presses it twice", async ({ game }) => {
  await game.start("3x3k3:a1,b2,c3");
  await game.button("Undo").dblclick();
  await expect(game.marks).toHaveCount(1);
});

test("a held Enter acts once", async ({ game, page }) => {
  const holdEnter = async () => {
    for (let repeat = 0; repeat < 4; repeat++) {
      await page.keyboard.down("Enter");
    }
    await page.keyboard.up("Enter");
  };
  await game.open();
  await game.button("Play as X").focus();
  await holdEnter();
  await expect(game.board.locator(":focus")).toHaveCount(1);
  await expect(game.marks).toHaveCount(0);

  await game.button("Add player").focus();
  await holdEnter();
  await expect(game.dialog.getByRole("textbox")).toBeFocused();
  await expect(game.alert).toBeHidden();
  await page.keyboard.type("Ada");
  await holdEnter();
  await expect(game.card(1)).toContainText("Ada");
  await expect(game.dialog).toBeHidden();
});

test.describe("with a finger", () => {
  test.use(PHONE);

  test("a double tap on Cancel does nothing to what was underneath", async ({ game, page }) => {
    await game.start();
    await game.press("Change game");
    const trapped = await trapUnderDialog(page);
    await doubleTap(game.button("Cancel"), () => expect(game.dialog).toBeHidden());
    await page.touchscreen.tap(50, 50);
    await expect.poll(trapped).toBe(1);
  });

  for (const slip of [0, 40]) {
    test(`a double tap on Play the computer that slips ${slip} px sets no level, and the next touch does`, async ({ game, page }) => {
      await game.open();
      await game.button("Play as X").press("Enter");
      const levels = await watchLevels(page);
      const touch = await slippingDoubleTap(game.button("Play the computer"), slider(game), slip);
      expect(await levels()).toEqual([4]);
      await expect(slider(game)).toHaveValue("4");

      const { x, y, width, height } = await slider(game).boundingBox();
      const at = (across, down = 0.7) => ({ x: x + across * width, y: y + down * height });
      await touch(2, at(0.8, 0.1));
      await touch(4, at(0.8), at(0.8, 1.2), at(0.8, 2.5));
      expect(await levels(), "after a tap beside the track and a scroll").toEqual([4]);
      await touch(6, at(0.97));
      await expect(slider(game)).toHaveAttribute("aria-valuetext", /^10 of/);
      await touch(8, at(0.9), at(0.5), at(0.02));
      await expect(slider(game)).toHaveAttribute("aria-valuetext", /^1 of/);
    });
  }

  test("a double tap that slips drags nothing that its first half uncovered", async ({ game, page }) => {
    await game.start();
    await game.button("Change game").press("Enter");
    const trapped = await trapUnderDialog(page);
    await slippingDoubleTap(game.button("Cancel"), game.button("Change game"), -40);
    expect(await trapped()).toBe(0);
  });

  test("a double tap on Why? leaves the answer on show", async ({ game }) => {
    await game.start("3x3k3:b2,b1", { coach: true });
    const why = game.button("Why?");
    await doubleTap(why, () => expect(why).toHaveAttribute("aria-pressed", "true"));
  });

  test("a double tap opens the daily puzzle, and takes one hint", async ({ game, page }) => {
    // The fake clock also stamps the events, so it is stopped to keep each pair of taps together.
    await page.clock.install({ time: "2026-12-07T11:00" });
    await page.clock.pauseAt("2026-12-07T12:00");
    await game.start();
    await doubleTap(game.button("Daily"), () => expect(game.status).toContainText("win in 2"));
    await doubleTap(game.button("Hint"), () => expect(game.status).toContainText("gold frame"));
  });
});
