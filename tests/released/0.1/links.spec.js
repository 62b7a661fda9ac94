// Links that release 0.1 made or read.

import { expect, test } from "../../support/site.js";
import { board, button, cell, expectMarks, expectScore, openWith } from "./page.js";

for (const [link, cells, marks] of [
  ["#3x3k3:b2,a1,c3", 9, { X: "b2 c3", O: "a1" }],
  ["#3x3k3:b2,a1&first=o", 9, { O: "b2", X: "a1" }],
  ["#5x5k4:", 25, {}],
  ["#7x6k4:g6", 42, { X: "g6" }],
  ["#15x15k5:h8,o15", 225, { X: "h8", O: "o15" }],
  ["#ultimate:e5,d4", 81, { X: "e5", O: "d4" }],
  ["#gomoku", 225, {}],
  ["#4X4%3Ab2%2Ca1%26first%3Do", 16, { O: "b2", X: "a1" }],
  ["index.html?from=chat#3x3:5;1&utm_source=chat", 9, { X: "b2", O: "a1" }],
]) {
  test(`${link} opens`, async ({ page, site }) => {
    await page.goto(site.url + link);
    await expect(board(page).getByRole("button", { name: /^Row / })).toHaveCount(cells);
    await expectMarks(page, marks);
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.getByRole("alert")).toBeHidden();
  });
}

test("a misère link is won by whoever did not make the line", async ({ page, site }) => {
  await page.goto(`${site.url}#3x3k3-misere:a1,a2,b1,b2,c1`);
  await expect(page.getByRole("status")).toContainText("Player 2");
});

test("a move makes the next link, and the player's own game waits", async ({ page, site }) => {
  const own =
    '{"version":1,"left_name":"Ada","right_name":"Bo","left_mark":"x","opponent":"human","starter":"left",' +
    '"coach":false,"left_wins":4,"right_wins":0,"ties":0,"game":"3x3k3:c3","cursor":1}';
  await openWith(page, site, own, "#4x4k4-misere:b2&first=o");
  await cell(page, "a1").click();
  await expect(page).toHaveURL(`${site.url}#4x4k4-misere:b2,a1&first=o`);
  await button(page, "Back to my game").click();
  await expectMarks(page, { X: "c3" });
  await expectScore(page, [4, 0, 0]);
});
