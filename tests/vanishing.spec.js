import { expect, PHONE, save, test } from "./support/game.js";

/** Seven moves that can be played again and again, and make no line. */
const CIRCLE = "a1 b2 b1 c1 a3 a2 c2".split(" ");

const circling = (plies) => Array.from({ length: plies }, (_, index) => CIRCLE[index % CIRCLE.length]);
const vanishing = (moves, changes) => save(`3x3k3-vanishing:${moves.join(",")}`, { version: 4, ...changes });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a fourth mark takes away the faded one, and the page says so", async ({ game, page }) => {
    await game.open();
    await game.dialog.getByRole("radio", { name: "Vanishing" }).check();
    await game.press("Play as X");
    await game.play("a1 b2 b1 c1 a3 a2");
    await expect(game.cells(/vanishes next/)).toHaveCount(2);
    await expect(game.cell("a1")).toHaveAccessibleName("Row 1, column 1, X, vanishes next");
    await expect(game.cell("a1").locator("path")).toHaveCSS("opacity", "0.55");
    await game.cell("a1").click({ force: true });
    await expect(game.alert).toContainText("A faded mark stays until its player has moved.");

    await page.evaluate(() => addEventListener("transitionrun", ({ target }) => target.closest("#cell-a1")?.setAttribute("data-moved", "")));
    await game.play("c2");
    await expect(game.status).toContainText("moves to row 2, column 3. The X at row 1, column 1 vanishes.");
    await expect(game.cell("a1")).toHaveAccessibleName("Row 1, column 1, empty");
    await expect(game.cell("a1")).toHaveAttribute("data-moved");
    await expect(game.cell("a1").locator(".mark")).toBeHidden();

    await game.press("Undo");
    await expect(game.cell("a1").locator(".mark")).toBeVisible();
    await game.press("How to play");
    await expect(page.getByRole("region", { name: "How to play" })).toContainText("A faded mark vanishes");
    await game.expectAccessible();
  });

  test("the countdown to a tie is in view", async ({ game }) => {
    await game.open(vanishing(circling(50)));
    await expect(game.status.getByText("10 moves left before a tie.")).toBeInViewport({ ratio: 1 });
    await game.expectAccessible();
  });
});

test("the coach knows the openings, and Why? plays out the win", async ({ game, page }) => {
  await game.open(vanishing([], { coach: true }));
  await expect(game.cells(/wins in 7$/)).toHaveCount(4);
  await expect(game.cells(/ties$/)).toHaveCount(5);
  await expect(page.getByText("Mark wins in 7.")).toBeVisible();
  await game.press("Why?");
  await expect(game.cells(/step \d for [XO], step 13 for X$/)).toHaveCount(1);
  await expect(game.status).toContainText(/ vanishes\..* That makes a line\.$/);
});
