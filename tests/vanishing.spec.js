import { PHONE, save } from "./support/game.js";
import { alternate, expect, invite, test } from "./support/live.js";

/** Seven moves that can be played again and again, and make no line. */
const CIRCLE = "a1 b2 b1 c1 a3 a2 c2".split(" ");
/** Best play by both sides. */
const EDGE_WINS = "a2 c1 b2 c2 c3 a1 a3 b3 c1 b2 b1 a2 a1";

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

  test("the last ten moves are counted down to a tie, through a reload", async ({ game, page }) => {
    await game.open(vanishing(circling(49)));
    await expect(game.status).not.toContainText("left");
    await game.play(circling(50).at(-1));
    await expect(game.status.getByText("10 moves left before a tie.")).toBeInViewport({ ratio: 1 });
    await game.play(circling(59).slice(50).join(" "));
    await page.reload();
    await expect(game.status).toContainText("1 move left before a tie.");
    await game.expectAccessible();
    await game.play(circling(60).at(-1));
    await expect(game.status).toContainText("It was a tie. The moves ran out.");
    await game.expectScore(0, 1, 0);
  });
});

test("the coach knows the openings, Why? plays out the win, and hints then beat Hard", async ({ game, page }) => {
  await game.open(vanishing([], { coach: true, opponent: "hard" }));
  await expect(game.cells(/wins in 7$/)).toHaveCount(4);
  await expect(game.cells(/ties$/)).toHaveCount(5);
  await game.press("Why?");
  await expect(game.cells(/step \d for [XO], step 13 for X$/)).toHaveCount(1);
  await expect(game.status).toContainText(/ vanishes\..* That makes a line\.$/);

  for (let left = 7; left > 0; left--) {
    await expect(page.getByText(`Mark wins in ${left}.`)).toBeVisible();
    if (left === 7) {
      await game.press("Why?");
    }
    await game.press("Hint");
    await game.cells(/, hint/).click();
  }
  await expect(game.status).toContainText("Mark has won in 7 moves.");
});

test("a link opens a game whose review finds the slip, and another size is refused", async ({ game, page }) => {
  await game.open(save("3x3k3:"), "#vanishing:b2,b1");
  await game.press("Moves");
  await game.press("Review");
  await expect(page.getByRole("region", { name: "Review" })).toContainText("threw away a tie at");

  await page.goto(`${game.url}#4x4k3-vanishing:`);
  await expect(game.alert).toContainText("Marks vanish only on the 3×3 board.");
});

test("two friends play a round live", async ({ game, friend, relay }) => {
  expect(relay.process.exitCode).toBeNull();
  await game.open(vanishing([]));
  const guest = await friend(await invite(game));
  await alternate([game, guest], EDGE_WINS);
  for (const player of [game, guest]) {
    await expect(player.status).toContainText("Mark has won in 7 moves.");
    await expect(player.marks).toHaveCount(6);
  }
});
