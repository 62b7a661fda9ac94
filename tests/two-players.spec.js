import { expect, STARTER_WINS, test, TIE } from "./support/game.js";

const background = (locator) => locator.evaluate((element) => getComputedStyle(element).backgroundColor);

test("two named players play to a win and to a tie", async ({ game }) => {
  await game.open();
  await game.press("Play as X");
  await game.addPlayer("Mark", "O");
  await game.press("Add player");
  await expect(game.dialog.getByRole("radio")).toHaveCount(0);
  await game.page.keyboard.type("John\n");
  await expect(game.card(2)).toContainText("JohnX");

  await game.play("c2");
  await expect(game.status).toHaveText("Mark moves to row 2, column 3. John's turn.");
  await expect(game.cell("c2")).toHaveAccessibleName("Row 2, column 3, O");
  await game.play("a1 b2 b1 a2");
  await expect(game.status).toHaveText("Mark moves to row 2, column 1. Mark has won in 3 moves.");
  await game.expectScore(1, 0, 0);

  await game.press("Restart");
  await expect(game.score).toContainText("Round 2");
  await expect(game.card(2)).toHaveAttribute("aria-current", "true");
  await game.play(TIE);
  await expect(game.status).toHaveText("John moves to row 2, column 1. It was a tie.");
  await game.expectScore(1, 1, 0);

  await game.press("Reset score");
  await expect(game.score).toContainText("Round 1");
  await game.expectScore(0, 0, 0);
});

test("the card to move and the winning cells change colour", async ({ game }) => {
  await game.start();
  await expect(game.card(1)).toContainText("Your turn");
  expect(await background(game.card(1))).not.toBe(await background(game.card(2)));

  await game.play("b1 b2 c1 c2 a2 b3 a3 c3 a1");
  await expect(game.cells(/winning line/)).toHaveCount(5);
  await expect.poll(() => background(game.cell("b1"))).not.toBe(await background(game.cell("b2")));
  await expect(game.page.locator(".strike")).toHaveCount(2);
  await game.expectScore(1, 0, 0);
});

test("a bad name gets a message and the dialog stays open", async ({ game }) => {
  await game.start("3x3k3:", { left_name: "Zoë", right_name: null });
  await game.press("Add player");
  await game.dialog.getByRole("textbox").fill("ZOE\u0308");
  await game.press("Add");
  await expect(game.dialog.getByRole("alert")).toContainText("already taken");
});

test("a name is only text, and typing it plays no cell", async ({ game, page }) => {
  await game.start("3x3k3:b2");
  await game.press("Rename", game.card(2));
  await page.keyboard.type('Run 5 <img src="x">\n');
  await expect(game.card(2).getByRole("heading")).toHaveText('Run 5 <img src="x">');
  await expect(page.locator("img")).toHaveCount(0);
  await expect(game.marks).toHaveCount(1);
});

test("Escape saves nothing, gives the focus back, and the dialog opens again", async ({ game, page }) => {
  await game.start("3x3k3:", { left_name: null });
  await game.press("Add player");
  await page.keyboard.type("Ada");
  await page.keyboard.press("Escape");
  await expect(game.button("Add player")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.dialog.getByRole("textbox", { name: "Name" })).toHaveValue("");
  await game.press("Cancel");
  await expect(game.button("Add player")).toBeFocused();
  await expect(game.card(1).getByRole("heading")).toHaveText("Player 1");
});

test("the board is one tab stop, and the keyboard plays it", async ({ game, page }) => {
  await game.start();
  await game.button("Rename", game.card(2)).focus();
  for (const [key, name] of [
    ["Tab", "a1"], ["ArrowLeft", "a1"], ["ArrowUp", "a1"], ["ArrowDown", "a2"], ["Enter", "a2"], ["End", "c2"],
    ["ArrowRight", "c2"], ["Space", "c2"], ["Home", "a2"], ["9", "c3"],
  ]) {
    await page.keyboard.press(key);
    await expect(game.cell(name)).toBeFocused();
  }
  await expect(game.marks).toHaveCount(3);
  await page.keyboard.press("Tab");
  await expect(game.button("Undo")).toBeFocused();
  await page.keyboard.press("5");
  await expect(game.marks).toHaveCount(3);
});

test("axe finds nothing, with a dialog open or shut", async ({ game }) => {
  await game.open();
  await game.expectAccessible();
  await game.press("Cancel");
  await game.expectAccessible();
  await game.play(STARTER_WINS);
  await game.rush("c3");
  await game.expectAccessible();
  await game.press("Add player");
  await game.press("Add");
  await game.expectAccessible();
});
