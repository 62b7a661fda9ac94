import { PHONE, expect, test } from "./support/game.js";

const LOST_AT_MOVE_2 = "3x3k3:a1,b1,b2,c1,c3";
const graph = (page) => page.getByRole("slider", { name: "Who was ahead" });
const review = (page) => page.getByRole("region", { name: "Review" });

for (const opening of ["15x15k5:h8,h9", "ultimate:e5,d4"]) {
  test(`on ${opening} the coach gives three estimates, who is ahead and a legend`, async ({ game, page }) => {
    await game.start(opening, { coach: true });
    await expect(game.cells(/, about \d+%/)).toHaveCount(3);
    await expect(game.cells(/, about \d+%/).first().locator("b")).toHaveAttribute("data-percent", /^\d+$/);
    await expect(page.getByText(/is ahead, about \d+%|Close: about \d+%/)).toBeVisible();
    await expect(page.getByText(/^%: X's chance/)).toBeVisible();
    await game.expectAccessible();
  });
}

test("when most cells lose, the coach marks the one that does not", async ({ game, page }) => {
  await game.start("15x15k5:g8,f8,h8,a15,i8,o1,j8", { coach: true });
  await expect(page.getByText(/^Blank cells lose/)).toBeVisible();
  await expect(game.board.locator(".note")).toHaveCount(1);
  await expect(game.cell("k8")).not.toBeEmpty();
});

test("Why? numbers the forced win, draws its threats, says it in words, and changes nothing", async ({ game, page }) => {
  await game.start("3x3k3:a1,b1,b2,c3", { coach: true });
  const saved = await game.stored();
  await game.press("Why?");
  await expect(game.status).toContainText(/^Mark wins in 2\..* 1: X at row \d, column 1\. It threatens to win at row/);
  await expect(game.cells(/, empty, step \d for [XO]$/)).toHaveCount(3);
  await expect(game.cells(/step 3/)).toHaveText("3");
  await expect(page.locator(".threat").first()).toHaveAttribute("d", /^M.*M/);
  await expect(game.button("Why?")).toHaveAttribute("aria-pressed", "true");
  await game.expectAccessible();
  expect([await game.marks.count(), await game.stored()]).toEqual([4, saved]);

  await game.press("Why?");
  await expect(game.cells(/step/)).toHaveCount(0);
});

test("the graph is clicked and stepped through, beside the move list", async ({ game, page }) => {
  await game.start(LOST_AT_MOVE_2);
  await game.press("Review");
  await expect(review(page)).toContainText("One move is worth a second look.");
  const { x, y, width, height } = await page.locator("#plot").boundingBox();
  await page.mouse.click(x + 0.6 * width, y + height / 2);
  await expect(graph(page)).toHaveAttribute("aria-valuetext", "Move 3 of 5. Mark wins in 2.");
  for (const [key, marks] of [["ArrowUp", 4], ["Home", 0], ["End", 5], ["ArrowLeft", 4]]) {
    await page.keyboard.press(key);
    await expect(game.marks).toHaveCount(marks);
  }
  await page.getByRole("region", { name: "Moves" }).getByRole("button", { name: "1. a1" }).click();
  await expect(graph(page)).toHaveAttribute("aria-valuenow", "1");
  await expect(game.cell("b1")).toHaveAccessibleName("Row 1, column 2, empty, played");
  await expect(game.cell("b2")).toHaveAccessibleName("Row 2, column 2, empty, hint");

  await game.press("Why?", review(page));
  await expect(game.status).toContainText("After row 1, column 2: Mark wins in 3.");
  await expect(game.cell("b1")).toHaveAccessibleName("Row 1, column 2, empty, played, step 1 for O");
  await game.expectAccessible();
});

test("an earlier position can be coached, and played from against a level", async ({ game, page }) => {
  await game.start(LOST_AT_MOVE_2, { coach: true });
  await game.press("Moves");
  await page.getByRole("button", { name: "2. b1" }).click();
  await expect(game.cell("b2")).toHaveAccessibleName(/wins in 3$/);
  await game.press("Hint");
  await expect(game.cells(/, hint/)).toHaveCount(1);

  await game.press("Play from here");
  await game.press("Play the computer");
  await page.getByRole("slider", { name: "Level" }).fill("10");
  await game.play("b2");
  await expect(game.cell("c3")).toHaveAccessibleName(/, O/);
  await game.press("Back to my game");
  await expect(game.marks).toHaveCount(5);
});

test.describe("on a short phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("the whole board shares the screen with the graph, a turning point and the moves", async ({ game, page }) => {
    await game.start(LOST_AT_MOVE_2);
    await game.press("Review");
    await game.press("Show");
    for (const part of [game.board, graph(page), ...["Try again", "Close", "Next move"].map((name) => game.button(name))]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
});
