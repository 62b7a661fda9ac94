// The analysis board: each control's wiring, the keys, real files and the module that loads on demand.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PHONE, expect, test } from "./support/game.js";

const region = (game, name) => game.page.getByRole("region", { name });
const move = (game, label) => region(game, "Moves").getByRole("button", { name: `${label},` });
const moveOnShow = (game) => region(game, "Moves").locator('[aria-current="true"]');
const engineLines = (game) => region(game, "Engine").getByRole("listitem").getByRole("button");

async function analyse(game, moves) {
  await game.start(moves, { version: 8 });
  await game.fromMenu("Analyse");
  await expect(region(game, "Moves")).toBeVisible();
}

async function addNote(game, text) {
  await game.press("Note");
  await game.dialog.getByRole("textbox").fill(text);
  await game.press("Done");
}

async function download(game, button) {
  const started = game.page.waitForEvent("download");
  await game.press(button);
  return readFileSync(await (await started).path());
}

test("lines and a note are made, walked by keys, changed, and found again in My games", async ({ game, page }) => {
  await analyse(game, "3x3k3:a1,b1,b2");
  await move(game, "1. a1").click();
  await game.play("c3 c1");
  await addNote(game, "<b>Fork</b>");
  await page.reload();
  await expect(region(game, "Moves")).toContainText("<b>Fork</b>");
  await game.expectAccessible();

  for (const [key, shown] of [["ArrowLeft", "2. c3"], ["ArrowUp", "2. b1"], ["End", "3. b2"], ["ArrowUp", "3. c1"]]) {
    await moveOnShow(game).press(key);
    await expect(moveOnShow(game)).toHaveText(shown);
  }
  await game.press("Delete line");
  await expect(move(game, "3. c1")).toBeHidden();
  await game.press("Bring back");
  await game.press("Make main line");
  await expect(region(game, "Moves").getByRole("listitem").first()).toContainText("2. c3");

  await game.press("Return to play");
  await expect(game.cell("b1")).toHaveAccessibleName(/O$/);
  await game.press("My games");
  await game.dialog.getByRole("button", { name: /Mark.* against .*John.*Moves: 5\. Notes: 1\./ }).first().click();
  await expect(moveOnShow(game)).toHaveText("3. c1");
});

test("after a click on the board the arrows step, and after Tab they move about on it", async ({ game, page }) => {
  await analyse(game, "3x3k3:a1");
  await game.play("b2");
  await page.keyboard.press("ArrowLeft");
  await expect(moveOnShow(game)).toHaveText("1. a1");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowLeft");
  await expect(game.cell("a2")).toBeFocused();
});

test("the marks show their numbers, and a turned board has row 1 at the bottom", async ({ game }) => {
  await analyse(game, "gomoku:a1,a15");
  await game.press("Move numbers");
  await expect(game.cell("a15")).toHaveAccessibleName("Row 15, column 1, O, move 2");
  const isFirstRowLower = async () => (await game.cell("a1").boundingBox()).y > (await game.cell("a15").boundingBox()).y;
  expect(await isFirstRowLower()).toBe(false);
  await game.press("Turn over");
  await expect.poll(isFirstRowLower).toBe(true);
});

test("a position is set up, refused until it can be played from, and solved", async ({ game }) => {
  await analyse(game, "gomoku:");
  await game.press("Edit position");
  await game.play("f8 g8 h8 i8 j8");
  await expect(region(game, "Edit position")).toContainText("has a complete line");
  await expect(game.button("Done")).toBeDisabled();
  await game.expectAccessible();
  await game.play("i8 j8");
  await game.press("Done");

  await expect(engineLines(game).first()).toContainText("wins in 2");
  await engineLines(game).first().hover();
  await expect(game.cells(/step 3 for X/)).toBeVisible();
  await engineLines(game).first().click();
  await expect(region(game, "Moves").getByRole("button", { name: /^3\. / })).toBeVisible();
});

test("Think longer deepens until it is stopped", async ({ game }) => {
  await analyse(game, "ultimate:e5");
  const depth = async () => Number((await region(game, "Engine").getByText("Depth").textContent()).match(/\d+/)[0]);
  const first = await depth();
  await game.press("Think longer");
  await expect.poll(depth, { timeout: 60_000 }).toBeGreaterThan(first + 1);
  await game.press("Stop");
  await expect(game.button("Think longer")).toBeEnabled();
});

test("Export saves the files that the terminal would write, and a link that opens every line", async ({ game, page }) => {
  await analyse(game, "gomoku:h8,i9");
  await move(game, "1. h8").click();
  await game.play("h7");
  await addNote(game, "Direct ]");
  await game.press("Make main line");
  await game.press("Export");
  const sgf = (await download(game, "Save SGF")).toString();
  expect(sgf).toContain("PB[Mark]PW[John];B[hh](;W[hg]C[Direct \\]])(;W[ii])");
  const drawn = execFileSync("target/release/tictactoe", ["convert", "-", "--to", "svg"], { input: sgf, encoding: "utf8" });
  expect((await download(game, "Save SVG")).toString().trim()).toBe(drawn.trim());
  expect((await download(game, "Save PNG")).subarray(1, 4).toString()).toBe("PNG");
  await game.expectAccessible();

  const link = await game.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.goto(`${game.url}manifest.json`);
  await page.goto(link);
  await expect(region(game, "Moves")).toContainText("Direct ]");
  await expect(move(game, "2. i9")).toBeVisible();
});

test("if the second module does not load the page says so, and the next try brings it", async ({ game, page }) => {
  await page.route("**/on-demand-*.wasm", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await game.start("3x3k3:a1");
  await game.press("My games");
  await expect(game.alert).toContainText("did not load");
  await game.play("b2");
  await game.press("My games");
  await expect(game.button("Open a game")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the moves and the engine are tabs, a line takes two taps, and the menu has the tools", async ({ game }) => {
    await analyse(game, "3x3k3:a1,b1");
    await game.press("Engine");
    await expect(region(game, "Moves").getByRole("list")).toBeHidden();
    await engineLines(game).first().tap();
    await expect(game.status).toContainText("Tap the line again");
    await expect(game.marks).toHaveCount(2);
    await engineLines(game).first().tap();
    await expect(game.marks).toHaveCount(3);
    await game.fromMenu("Export");
    await expect(game.dialog.getByRole("img", { name: "Picture of the board" })).toBeInViewport();
  });
});
