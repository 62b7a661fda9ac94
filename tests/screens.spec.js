// The board leads on every screen, and at every size of text.

import { expect, save, test } from "./support/game.js";
import { boxes, collisions, overhang, overlap, smallTargets } from "./support/geometry.js";

const PRESETS = { "3x3k3": 9, "4x4k4": 16, "3x3k3-vanishing": 9, "5x5k4": 25, "15x15k5": 225, "20x20k5-renju": 400, ultimate: 81 };
const TWINS = { left_name: "Christopher", right_name: "Christophine", left_wins: 12, ties: 3 };
const WON = "3x3k3:a1,b1,b2,c1,c3";

// The last number is the least width of the grid.
for (const [width, height, least] of [
  [1280, 720, 440],
  [1920, 1080, 720],
  [820, 1180, 660],
  [390, 664, 350],
  [320, 568, 220],
  [844, 390, 390 * 0.75],
  [750, 342, 342 * 0.75],
  [568, 320, 320 * 0.75],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, reducedMotion: "reduce" });

    test(`every preset is ${least} px or more, with the turn and the main tools in view`, async ({ game, page }) => {
      const turn = page.locator(".card[aria-current]");
      for (const [preset, cells] of Object.entries(PRESETS)) {
        await game.start(`${preset}:`, { ...TWINS, version: 6 });
        await expect(page.locator(".cell")).toHaveCount(cells);
        await game.rush("b2");
        await page.evaluate(() => scrollTo(0, 0));
        const grid = await game.board.boundingBox();
        expect(Math.min(grid.width, grid.height), preset).toBeGreaterThanOrEqual(least);
        for (const part of [game.board, game.status, turn, ...["Undo", "Hint", "Restart"].map((name) => game.button(name))]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
      }
      expect(await smallTargets(page, ".page")).toEqual([]);
      expect(await collisions(page, ".page")).toEqual([]);
    });

    test("nothing shifts during a round, and no message covers the board", async ({ game, page }) => {
      const parts = ".card, .score, .board, .status, .prompt, .tools :is(button, label), .options > *";
      await game.open(save("3x3k3:", { left_name: null, right_name: null }), "#3x3k3:b2,b2");
      const expectBoardClear = async () => {
        const [alert, board] = await boxes(page, "main .alert, .board");
        expect(overlap(alert, board)).toBe(false);
        await expect(game.alert).toBeInViewport({ ratio: 1 });
      };
      await expectBoardClear();
      await game.rush("Dismiss");
      const before = await boxes(page, parts);
      await game.rush("a1", "a1");
      await expectBoardClear();
      for (const step of ["a1", "b1", "Undo", "Redo", "b2", "c1", "c3", "a3"]) {
        await game.rush(step);
        expect(await boxes(page, parts), step).toEqual(before);
      }
      await expect(game.button("Play again")).toBeInViewport({ ratio: 1 });
    });

    test("Game setup keeps its pieces and its error in view", async ({ game, page }) => {
      await game.open();
      await game.press("More options");
      await game.dialog.getByRole("combobox", { name: "Board size" }).selectOption("custom");
      await page.getByLabel("Width").fill("21");
      await page.keyboard.press("Enter");
      for (const part of [game.alert, game.button("Play as X"), game.button("Play as O")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect(await smallTargets(page, "dialog")).toEqual([]);
    });
  });
}

test("a classroom can read the coach", async ({ game, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.start("3x3k3:a1,a2,b1,b2", { coach: true });
  const words = game.cell("c1").getByText("wins in 1");
  const size = await words.evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  expect(size).toBeGreaterThanOrEqual(32);
  expect((await words.boundingBox()).height, "on one line").toBeLessThan(2 * size);
});

for (const size of [16, 24, 32]) {
  test(`with text at ${size} px on a phone, nothing overlaps, is cut from a name or scrolls sideways`, async ({ game, page }) => {
    const expectClear = async (selector, scroller) => {
      await expect(page.locator("html")).toHaveCSS("font-size", `${size}px`);
      expect(await collisions(page, selector)).toEqual([]);
      expect(await overhang(page, scroller)).toBe(0);
    };
    await page.setViewportSize({ width: 390, height: 664 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: size } });

    await game.open();
    await game.press("More options");
    await expectClear("dialog", ".questions");
    await game.press("Play as X");
    await expectClear(".page", "html");

    for (const [board, opener] of [["3x3k3-misere:a1", "Moves"], ["ultimate:e5", "How to play"], [WON, "Review"]]) {
      await game.start(board, TWINS);
      await expectClear(".page", "html");
      await (opener === "Moves" ? game.fromMenu(opener) : game.press(opener));
      await expect(page.getByRole("region", { name: opener })).toContainText(opener === "Review" ? "worth a second look" : /\w/);
      await expectClear(".page", "html");
    }
    // By key, since the next click may land on the same spot and be taken for a double click.
    await game.button("Close").press("Enter");
    await expect(game.board.locator(":focus")).toHaveCount(1);
    const hidden = (names) => names.map((name) => [name.scrollWidth - name.clientWidth, name.scrollHeight - name.clientHeight]);
    for (const [across, down] of await page.locator(".card h2").evaluateAll(hidden)) {
      expect([across, down < size / 2]).toEqual([0, true]);
    }
    await game.press("Add player");
    await expectClear("dialog", "dialog");
    await game.press("Cancel");
    await game.press("Menu");
    await expectClear("dialog", ".menu-items");
  });

  test(`with text at ${size} px on a phone, the whole board and the status are in view`, async ({ game, page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await page.clock.setFixedTime("2026-12-10T12:00");
    await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: size } });
    for (const [board, link] of [["3x3k3:", ""], ["ultimate:e5", ""], [WON, ""], [WON, "#15x15k5:h8"], [WON, "#daily=2026-12-10"]]) {
      await game.open(save(board, TWINS), link);
      await expect(game.status).not.toContainText("Loading");
      for (const part of [game.board, game.status]) {
        await expect(part, board + link).toBeInViewport({ ratio: 1 });
      }
    }
  });
}
