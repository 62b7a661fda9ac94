// The way into a game.

import { expect, test } from "./support/game.js";

const radio = (game, name) => game.dialog.getByRole("radio", { name, exact: true });

test("a first visit asks who, which game and which piece, and folds the rest away", async ({ game, page }) => {
  await game.open();
  await expect(game.dialog).toMatchAriaSnapshot(`
    - radiogroup "Opponent":
      - radio "Two players" [checked]
      - group "Computer":
        - radio "Easy"
        - radio "Normal"
        - radio "Hard"
    - radiogroup "Game":
      - radio "Classic 3×3" [checked]
      - radio "Ultimate"
    - button "More options" [expanded=false]
    - button "Play as X"
    - button "Play as O"
  `);
  await expect(game.dialog.getByRole("combobox", { name: "Board size" })).toHaveCount(0);
  await expect(page.getByRole("checkbox", { name: "Misère" })).toBeHidden();
  await expect(page.getByRole("radiogroup", { name: "Who starts" })).toBeHidden();
  await radio(game, "Ultimate").check();
  await page.keyboard.press("Enter");
  await expect(game.cells(/empty/)).toHaveCount(81);
  await expect(game.dialog).toBeHidden();
});

test("it shows the current mark and the starters' names, and Enter keeps that mark", async ({ game, page }) => {
  await game.start("3x3k3:", { left_mark: "o" });
  await game.press("Change pieces");
  await expect(game.button("Play as O")).toHaveAttribute("aria-current", "true");
  await radio(game, "John").check();
  await page.keyboard.press("Enter");
  await expect(game.status).toHaveText("John's turn.");
  await expect(game.card(1)).toContainText("MarkO");
});

test("on a phone, it is a tap away, and applying it brings the board back into view", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.start();
  await expect(game.button("Change game")).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await game.press("Change game");
  await game.press("Play as O");
  await expect(game.card(1)).toBeInViewport({ ratio: 1 });
});
