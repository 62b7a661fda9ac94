import { expect, STARTER_WINS, test } from "./support/game.js";
import { boxes, overhang } from "./support/geometry.js";

const LONG_NAMES = { left_name: "W".repeat(30), right_name: "M".repeat(30) };
const ULTIMATE_WON =
  "ultimate:c5,h5,e5,d5,a5,b5,f4,h2,d6,b8,c4,g2,c6,h8,i2,g5,i5,i4,i1,g3,a9,a8,i3,g8,b9,e8,c9";

for (const viewport of [{ width: 1280, height: 720 }, { width: 390, height: 844 }]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    test("board, status and the main controls fit without scrolling", async ({ game }) => {
      for (const board of ["3x3k3:b2", "15x15k5:b2", "3x15k3:b2", "15x3k3:b2", "ultimate:b2"]) {
        await game.start(board);
        for (const part of [game.board, game.status, ...["Restart", "Undo", "Hint"].map((name) => game.button(name))]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
      }
    });

    test("the longest names shift nothing as the game goes on", async ({ game, page }) => {
      await game.start("3x3k3:", LONG_NAMES);
      const parts = ".card, .score, .board, .prompt, .tools, .options";
      const before = await boxes(page, parts);
      for (const cell of `${STARTER_WINS} c3`.split(" ")) {
        await game.rush(cell);
        expect(await boxes(page, parts)).toEqual(before);
      }
    });
  });
}

test("no line of the status begins with a name's ending", async ({ game }) => {
  await game.start("ultimate:e5,d4");
  const brokenAt = await game.status.evaluate((status) => {
    const name = status.querySelectorAll("bdi")[1];
    const ending = new Range();
    ending.setStart(name.nextSibling, 0);
    ending.setEnd(name.nextSibling, 1);
    return Array.from({ length: 300 }, (_, index) => 150 + index).filter((width) => {
      status.style.width = `${width}px`;
      return ending.getBoundingClientRect().left < name.getBoundingClientRect().left;
    });
  });
  expect(brokenAt).toEqual([]);
});

for (const width of [320, 390, 900]) {
  test(`the longest statuses fit their row at ${width} px`, async ({ game, page }) => {
    const winsASmallBoard = "ultimate:g7,b2,d4,c2,g4,b1,e1,f3,i7,g3,c9,i9,h7";
    await page.setViewportSize({ width, height: 700 });
    for (const board of ["3x3k3:a1", "15x15k5:o15", winsASmallBoard]) {
      await game.start(board, LONG_NAMES);
      const [row, words] = await boxes(page, ".status, [role=status]");
      expect(words.height, board).toBeLessThanOrEqual(row.height);
    }
  });

  test(`a result, and the offer of Undo, fit the status's row at ${width} px`, async ({ game, page }) => {
    const expectFit = async (words) => {
      await expect(game.status).toContainText(words);
      const [row, text] = await boxes(page, ".status, [role=status]");
      expect(text.height, words).toBeLessThanOrEqual(row.height);
    };
    await page.setViewportSize({ width, height: 700 });
    for (const board of ["3x3k3:a1,a2,b1,b2,c1", ULTIMATE_WON]) {
      await game.start(board, LONG_NAMES);
      await expectFit("has won");
    }
    for (const board of ["3x3k3:b2", "ultimate:e5"]) {
      await game.start(board, { ...LONG_NAMES, starter: "right", left_wins: 1 });
      await game.press("Change game");
      await game.dialog.getByRole("radio", { name: "Easy" }).check();
      await game.press("Play as X");
      await expect(game.marks).toHaveCount(1);
      await expectFit("Undo brings back");
    }
  });

  test(`nothing scrolls sideways at ${width} px`, async ({ game, page }) => {
    await page.setViewportSize({ width, height: 700 });
    for (const board of ["3x3k3:a1", "15x3k4-misere:a1", "ultimate:e5"]) {
      await game.start(board, LONG_NAMES);
      await game.fromMenu("Moves");
      expect(await overhang(page, "html")).toBe(0);
      await game.fromMenu("Change pieces");
      expect(await overhang(page, "dialog")).toBe(0);
    }
    await game.start("3x3k3:a1,b1,b2,c1,c3", { right_name: "W".repeat(30) });
    await game.press("Review");
    await expect(game.button("Show")).toBeVisible();
    expect(await overhang(page, ".turning-points")).toBe(0);
  });
}
