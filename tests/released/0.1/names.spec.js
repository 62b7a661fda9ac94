// Scripts that find everything by the roles, names and labels of release 0.1.

import { expect, test } from "../../support/site.js";
import { board, button, card, cell, coach, expectMarks, expectScore, expectToMove, opponent } from "./page.js";

const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });

async function play(page, cells) {
  for (const name of cells.split(" ")) {
    await cell(page, name).click();
  }
}

async function begin(page, site) {
  await page.goto(site.url);
  await button(dialog(page, "Game setup"), "Play as X").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("two people add their names and play a round", async ({ page, site }) => {
  await begin(page, site);
  await expect(page.getByRole("heading", { name: "Welcome to Tic-Tac-Toe" })).toBeVisible();
  for (const name of ["Ada", "Bo"]) {
    await button(page, "Add player").click();
    await dialog(page, "Add player").getByRole("textbox", { name: "Name" }).fill(name);
    await button(dialog(page, "Add player"), "Add").click();
  }
  await button(card(page, 2), "Rename").click();
  await dialog(page, "Rename").getByRole("textbox", { name: "Name" }).fill("ADA");
  await button(dialog(page, "Rename"), "Save").click();
  await expect(page.getByRole("alert")).toContainText("taken");
  await button(dialog(page, "Rename"), "Cancel").click();

  await expect(cell(page, "c2")).toHaveAccessibleName("Row 2, column 3, empty");
  await play(page, "c2");
  await expectToMove(page, 2);
  await expect(page.getByRole("status")).toContainText("Bo");
  await button(page, "Restart").click();
  await expectMarks(page, {});

  await play(page, "a1 a2 b1 b2 c1");
  await expect(cell(page, "b1")).toHaveAccessibleName(/^Row 1, column 2, X,.* winning line/);
  await expectScore(page, [1, 0, 0]);
  await button(page, "Undo").click();
  await expectScore(page, [0, 0, 0]);
  await button(page, "Redo").click();
  await expectScore(page, [1, 0, 0]);
  await button(page, "Reset score").click();
  await expectScore(page, [0, 0, 0]);
});

test("someone picks an opponent, a piece and a board", async ({ page, site }) => {
  await begin(page, site);
  await button(page, "Change pieces").click();
  await opponent(dialog(page, "Game setup"), "Hard").check();
  await button(dialog(page, "Game setup"), "Play as O").click();
  await play(page, "a1");
  await expectMarks(page, { O: "a1", X: "b2" });

  await opponent(page, "Two players").check();
  for (const [label, cells] of [["4×4", 16], ["5×5", 25], ["Gomoku 15×15", 225], ["Ultimate", 81], ["Classic 3×3", 9]]) {
    await page.getByRole("combobox", { name: "Board size" }).selectOption({ label });
    await expect(board(page).getByRole("button", { name: /, empty/ })).toHaveCount(cells);
  }
});

test("someone makes a board of their own", async ({ page, site }) => {
  await begin(page, site);
  await page.getByRole("combobox", { name: "Board size" }).selectOption({ label: "Custom" });
  for (const [name, value] of [["Width", "6"], ["Height", "4"], ["In a row", "3"]]) {
    await dialog(page, "Game setup").getByLabel(name, { exact: true }).fill(value);
  }
  await dialog(page, "Game setup").getByRole("checkbox", { name: "Misère" }).check();
  await button(dialog(page, "Game setup"), "Play as X").click();
  await play(page, "a1 a2 b1 f4 c1");
  await expectScore(page, [0, 0, 1]);
  await button(page, "Resize").click();
  await expect(dialog(page, "Game setup").getByLabel("Width", { exact: true })).toHaveValue("6");
});

test("someone plays by keyboard", async ({ page, site }) => {
  await page.goto(`${site.url}#3x3k3:`);
  await cell(page, "a1").focus();
  for (const key of ["ArrowDown", "Enter", "End", "Space", "ArrowUp", "Home", "ArrowRight", "Enter", "9"]) {
    await page.keyboard.press(key);
  }
  await expectMarks(page, { X: "a2 b1", O: "c2 c3" });
});

test("someone studies a game", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await begin(page, site);
  await play(page, "a1 b1 b2 c1");
  await button(page, "Hint").click();
  await expect(cell(page, "c3")).toHaveAccessibleName(/, hint/);
  await coach(page).check();
  await expect(cell(page, "c3")).toHaveAccessibleName(/, wins in 1/);
  // The changelog gives this step.
  await button(page, "Menu").click();
  await button(page, "Share").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}#3x3k3:a1,b1,b2,c1`);

  await button(page, "Moves").click();
  await page.getByRole("button", { name: "1. a1" }).click();
  await expectMarks(page, { X: "a1" });
  await button(page, "Return to play").click();
  await button(page, "Close").click();
  await play(page, "c3");
  await button(page, "Review").click();
  await button(page, "Show").first().click();
  await button(page, "Try again").first().click();
  await expectMarks(page, { X: "a1" });
  await button(page, "Back to my game").click();
  await expectScore(page, [1, 0, 0]);
});

test("Ultimate's cells say where they lead and who won their board", async ({ page, site }) => {
  await page.goto(`${site.url}#ultimate:d4,b2,f6,h8`);
  await expect(cell(page, "f4")).toHaveAccessibleName(/, sends to top right board/);
  await expect(cell(page, "e5")).toHaveAccessibleName(/, sends to any open board/);
  await play(page, "e5");
  await expect(board(page).getByRole("button", { name: /, centre board won by X/ })).toHaveCount(9);

  const late = "c1,i2,i4,h2,e6,d7,b1,f2,g6,b7,e3,d9,a8,a5,b5,d6,c7,g2,a4,a1,c3,g9,c9,h7,d3,b9,d8,c5,h5,e4,f3,h8,f4,b3,f8,a7,c2,h9,e7,d5,c6,f6,e9,f9,d4,f5,e5,f7,b8,a9";
  await page.goto(`${site.url}#ultimate:${late}`);
  await expect(board(page).getByRole("button", { name: /, centre board tied/ })).toHaveCount(9);
  await expect(cell(page, "c8")).toHaveAccessibleName(/, ends the game/);
});
