import { expect, PHONE, STARTER_WINS, test } from "./support/game.js";

const boardSize = (within) => within.getByRole("combobox", { name: "Board size" });

test("each board comes with its rule", async ({ game, page }) => {
  await game.start();
  for (const [label, cells, rule] of [
    ["4×4", 16, "Get 4 in a row to win."],
    ["5×5", 25, "Get 4 in a row to win."],
    ["Gomoku 15×15", 225, "Get 5 in a row to win."],
    ["Ultimate", 81, "Win 3 small boards in a row."],
  ]) {
    await boardSize(page).selectOption({ label });
    await expect(game.cells(/empty/)).toHaveCount(cells);
    await expect(game.board).toHaveAccessibleDescription(rule);
  }
});

test("a custom board is checked before it is used", async ({ game, page }) => {
  await game.start();
  await boardSize(page).selectOption("Custom");
  await game.press("Cancel");
  await expect(boardSize(page)).toHaveValue("3x3k3");

  await boardSize(page).selectOption("Custom");
  await page.getByLabel("Width").fill("21");
  await game.press("Play as X");
  await expect(game.alert).toHaveText("The width and height must each be from 3 to 20.");
  await page.getByLabel("Width").fill("7");
  await page.getByLabel("In a row").fill("8");
  await game.press("Play as X");
  await expect(game.alert).toContainText("which is 7");
  await game.expectAccessible();
  await page.getByLabel("In a row").fill("4");
  await page.keyboard.press("Enter");
  await expect(game.cells(/empty/)).toHaveCount(21);
  await expect(boardSize(page)).toHaveValue("custom");
});

test("in misère a line loses, and Ultimate has no misère", async ({ game, page }) => {
  await game.open();
  await game.press("More options");
  await page.getByRole("checkbox", { name: "Misère" }).check();
  await boardSize(game.dialog).selectOption("Ultimate");
  await expect(page.getByRole("checkbox", { name: "Misère" })).toBeDisabled();
  await expect(game.dialog).toContainText("Misère does not apply to Ultimate.");
  await boardSize(game.dialog).selectOption("Classic 3×3");
  await game.press("Play as X");
  await game.play(STARTER_WINS);
  await expect(game.status).toHaveText(
    "Player 1 moves to row 1, column 3. Player 2 has won in 2 moves. Player 1 made the line, which loses.",
  );
});

test("a move touches only the cells that it changes", async ({ game }) => {
  await game.start("15x15k5:h8");
  await game.board.evaluate((board) => {
    window.touched = new Set();
    const note = ({ target }) => window.touched.add(target.closest("button")?.id);
    new MutationObserver((changes) => changes.forEach(note)).observe(board, { subtree: true, attributes: true, childList: true });
  });
  await game.rush("i9");
  await expect(game.marks).toHaveCount(2);
  expect(await game.page.evaluate(() => [...window.touched].sort())).toEqual(["cell-h8", "cell-i9"]);
});

test.describe("with a finger", () => {
  test.use(PHONE);

  test("small cells take one tap to preview and one to play", async ({ game, page }) => {
    await game.start("15x15k5:");
    await game.cell("g7").tap();
    await game.cell("h8").tap();
    await expect(game.status).toHaveText("Tap again to play row 8, column 8.");
    await expect(page.locator(".sights")).toBeVisible();
    await expect(game.marks).toHaveCount(0);
    await game.cell("h8").tap();
    await expect(game.cell("h8")).toHaveAccessibleName("Row 8, column 8, X");
    await expect(page.locator(".sights")).toBeHidden();
  });

  test("a stylus previews too", async ({ game, page }) => {
    await game.start("15x15k5:");
    const { x, y } = await game.cell("h8").boundingBox();
    const pen = await page.context().newCDPSession(page);
    for (const type of ["mousePressed", "mouseReleased"]) {
      await pen.send("Input.dispatchMouseEvent", { type, x: x + 9, y: y + 9, button: "left", clickCount: 1, pointerType: "pen" });
    }
    await expect(game.status).toHaveText("Tap again to play row 8, column 8.");
    await expect(game.marks).toHaveCount(0);
  });

  test("big cells take one tap", async ({ game }) => {
    await game.start("5x5k4:");
    await game.cell("c3").tap();
    await expect(game.marks).toHaveCount(1);
  });
});

test("Ultimate says where a move may go, where it leads, and who won each board", async ({ game, page }) => {
  await game.start("ultimate:d4,b2,f6,h8");
  await expect(game.status).toContainText("Mark's turn. Play in the centre board.");
  await expect(game.board.getByRole("button", { disabled: false })).toHaveCount(7);
  await expect(game.cell("f4")).toHaveAccessibleName("Row 4, column 6, empty, sends to top right board");
  await expect(game.cell("e5")).toHaveAccessibleName("Row 5, column 5, empty, sends to any open board");
  await game.cell("f4").hover();
  await expect(page.locator(".overlay .next")).toHaveAttribute("d", /^M7.5 1.5[^M]*$/);
  await expect(page.getByText("where this move sends your opponent")).toBeVisible();

  await game.rush("a1");
  await expect(game.alert).toHaveText("This move must go in the centre board.");
  await expect(game.button("How to play")).toBeVisible();
  await game.play("e5");
  await expect(game.status).toHaveText(/and wins the centre board. John's turn. Play in any open board.$/);
  await expect(game.cells(/centre board won by X/)).toHaveCount(9);
  await game.press("How to play");
  await expect(page.getByRole("region", { name: "How to play" })).toContainText(/Win 3 small boards.*sends your opponent.*is tied/);
  await game.expectAccessible();
});

test("each screen's help is for its own rules", async ({ game, page }) => {
  const help = page.getByRole("region", { name: "How to play" });
  await game.start("ultimate:e5");
  await game.press("How to play");
  await page.evaluate(() => (location.hash = "3x3k3-vanishing:b2"));
  await expect(help).toBeHidden();
  await game.press("How to play");
  await expect(help).toContainText("A faded mark vanishes");
  await game.press("Back to my game");
  await expect(help).toContainText("Win 3 small boards");
});

test("a tied small board is announced, and has a sign", async ({ game, page }) => {
  await game.start("ultimate:f4,h2,d5,b5,e6,e8,e5,f5,h5,d6,b8,d4,b2,e4,e2");
  await game.play("f6");
  await expect(game.status).toContainText("and the centre board is tied.");
  await expect(page.locator(".overlay .tied")).toHaveAttribute("d", /^M4.5 4.5[^M]*$/);
});

test("a whole game of Ultimate against the computer", async ({ game }) => {
  test.slow();
  await game.start("ultimate:", { opponent: "hard" });
  const playable = game.board.getByRole("button", { disabled: false }).first();
  for (;;) {
    await expect(playable.or(game.button("Review"))).toBeVisible();
    if (await game.button("Review").isVisible()) {
      break;
    }
    await playable.click();
  }
  await expect(game.status).toContainText("Computer has won");
  expect(await game.cells(/winning line/).count()).toBeGreaterThanOrEqual(27);
  await game.expectScore(0, 0, 1);
  await game.expectAccessible();
});
