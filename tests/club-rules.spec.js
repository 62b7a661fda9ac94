// Exactly five and Renju, and the clubs' records.

import { expect, PHONE, test } from "./support/game.js";

const DOUBLE_THREE = "15x15k5-renju:f8,a1,g8,c1,h6,e1,h7,g1";

async function chooseFile(game, name, bytes) {
  await game.fromMyGames("Open a game");
  await game.dialog.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("Gomoku brings its rules into view, and a round starts from an even opening", async ({ game }) => {
    await game.open();
    const rules = game.dialog.getByRole("radiogroup", { name: "Rules" });
    await expect(rules).toHaveCount(0);
    await game.dialog.getByRole("radio", { name: "Gomoku 15×15" }).check();
    await expect(rules).toBeInViewport({ ratio: 1 });
    await rules.getByRole("radio", { name: "Renju" }).check();
    await game.dialog.getByRole("checkbox", { name: "Even opening" }).check();
    await game.expectAccessible();
    await game.press("Play as X");
    await expect(game.marks).toHaveCount(4);
    expect(JSON.parse(await game.stored()).game).toMatch(/^15x15k5-renju:/);
    await expect(game.board).toHaveAccessibleDescription("Renju: get 5 in a row. X has forbidden moves.");
  });

  test("a button leads to the rules that a record does not state", async ({ game, page }) => {
    await game.start();
    await chooseFile(game, "club.sgf", Buffer.from("(;GM[4]PB[Ann]PW[Bo]RE[W+R];B[hh])"));
    await expect(game.dialog).toBeHidden();
    await expect(game.status).toContainText("Bo has won");
    await game.press("Rules");
    await expect(page.getByRole("radiogroup", { name: "Rules" })).toBeInViewport({ ratio: 1 });
  });
});

test("a forbidden cell is drawn, named and refused, and the help has its picture", async ({ game, page }) => {
  await game.start(DOUBLE_THREE, { version: 6 });
  await expect(game.cell("h8")).toHaveAccessibleName("Row 8, column 8, empty, forbidden: double three");
  expect(await game.cell("h8").evaluate((cell) => getComputedStyle(cell, "::before").backgroundImage)).toContain("gradient");
  await game.rush("h8");
  await expect(game.alert).toHaveText("That cell is forbidden: it would make a double three.");
  await game.press("How to play");
  await expect(page.getByRole("figure")).toHaveText(["Double three", "Double four", "Overline: six or more"]);
  await game.expectAccessible();
});

test("the worker finds the win that ends on a forbidden cell, on the biggest board", async ({ game }) => {
  await game.start("20x20k5-renju:f8,k11,g8,j10,h6,l12,h7,a1,m13", { version: 6 });
  await game.press("Hint");
  await expect(game.cell("i9")).toHaveAccessibleName(/hint/);
  await expect(game.status).toContainText("A Renju trap");
});

test("an SGF file of several games offers a choice, and keeps its names as text", async ({ game, page }) => {
  await game.start();
  // The first name is 表 in Shift JIS.
  const first = [...Buffer.from("(;GM[4]CA[Shift_JIS]PB["), 0x95, 0x5c, ...Buffer.from("]PW[<b>Bo</b>]RE[W+R];B[hh])")];
  await chooseFile(game, "club.sgf", [...first, ...Buffer.from("\r\n(;GM[4]RU[4];B[aa];W[bb])")]);
  await expect(game.dialog.getByRole("listitem")).toHaveCount(2);
  await game.expectAccessible();
  await game.dialog.getByRole("button", { name: "1. 表 against <b>Bo</b>" }).click();
  await expect(page.getByText("On record: <b>Bo</b> won by resignation. Rules not stated: Freestyle assumed.")).toBeVisible();

  await page.getByRole("radio", { name: "Exactly five" }).check();
  await page.reload();
  await expect(game.card(1)).toContainText("表");
  await expect(page.getByRole("radio", { name: "Exactly five" })).toBeChecked();
});
