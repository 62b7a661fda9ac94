// Links that release 0.1 made or read.

import { readFileSync } from "node:fs";
import { expect, test } from "../../support/site.js";
import { board, button, cell, expectMarks, expectScore, openWith } from "./page.js";

const links = JSON.parse(readFileSync(new URL("links.json", import.meta.url), "utf8"));

for (const { link, cells, marks } of links) {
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
