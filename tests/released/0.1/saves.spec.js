// Version 1 saves, byte for byte as release 0.1 wrote them, opened in the page.

import { readFileSync } from "node:fs";
import { expect, test } from "../../support/site.js";
import { button, card, cell, coach, expectMarks, expectScore, expectToMove, openWith, opponent } from "./page.js";

const saved = (name) => readFileSync(new URL(`saves/${name}.json`, import.meta.url), "utf8").trimEnd();

async function expectNames(page, names) {
  for (const [index, name] of names.entries()) {
    // Not `toContainText`, to which all spaces are alike.
    await expect.poll(() => card(page, index + 1).textContent()).toContain(name);
  }
}

for (const [name, expected] of Object.entries({
  untouched: { names: ["Player 1", "Player 2"], opponent: "Two players", score: [0, 0, 0], marks: {}, toMove: 1 },
  "every-field": {
    names: ["Zoë", "Computer"],
    opponent: "Hard",
    coach: true,
    score: [2, 1, 5],
    marks: { X: "b2 c3", O: "a1" },
    toMove: 1,
  },
  won: { names: ["Ada", 'Bo "\\<b>'], opponent: "Two players", score: [1, 0, 1], marks: { O: "a1 b1 c1", X: "a2 b2" } },
  gomoku: { names: ["ليلى", "Computer"], opponent: "Normal", score: [0, 0, 12], marks: { X: "h8", O: "o15" }, toMove: 1 },
  ultimate: { names: ["Computer", "Computer 2"], opponent: "Easy", score: [0, 1, 0], marks: { O: "e5" }, toMove: 1 },
  "names-that-look-alike": { names: ["Ann Lee", "Ann\u00a0Lee"], opponent: "Two players", score: [3, 0, 4], marks: { O: "g6" }, toMove: 1 },
  "names-that-look-blank": { names: ["\u2063", "\u2800"], opponent: "Two players", score: [0, 2, 0], marks: { X: "c3" }, toMove: 2 },
})) {
  test(`${name} opens whole, and again after a reload`, async ({ page, site }) => {
    await openWith(page, site, saved(name));
    for (let visit = 0; visit < 2; visit++) {
      await expectMarks(page, expected.marks);
      await expectNames(page, expected.names);
      await expectScore(page, expected.score);
      await expect(opponent(page, expected.opponent)).toBeChecked();
      await expect(coach(page)).toBeChecked({ checked: expected.coach ?? false });
      if (expected.toMove) {
        await expectToMove(page, expected.toMove);
      }
      await expect(page.getByRole("dialog")).toBeHidden();
      await expect(page.getByRole("alert")).toBeHidden();
      await page.reload();
    }
  });
}

test("undone moves and a name behind the computer survive being saved again", async ({ page, site }) => {
  await openWith(page, site, saved("every-field"));
  await coach(page).uncheck();
  await page.reload();
  await expect(coach(page)).not.toBeChecked();
  await button(page, "Redo").click();
  await expectMarks(page, { X: "b2 c3 a4", O: "a1 d4" });
  await opponent(page, "Two players").check();
  await expectNames(page, ["Zoë", "無名"]);
  await expectToMove(page, 2);
});

test("a save made on the computer's turn gets its move", async ({ page, site }) => {
  await openWith(page, site, saved("computer-to-move"));
  await expectMarks(page, { X: "a1", O: "b2" });
  await cell(page, "b1").click();
  await expectMarks(page, { X: "a1 b1", O: "b2 c1" });
});

for (const [kind, text, key] of [["newer", '{"version":1000000}', "tictactoe"], ["damaged", "{", "tictactoe.damaged"]]) {
  test(`a ${kind} save is reported and kept`, async ({ page, site }) => {
    await openWith(page, site, text);
    await expect(page.getByRole("alert")).toContainText(kind);
    await button(page, "Dismiss").click();
    await cell(page, "b2").click();
    await expectMarks(page, { X: "b2" });
    expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(text);
  });
}
