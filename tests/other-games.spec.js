// "Recent games" and "Open a game".

import { readFileSync } from "node:fs";
import { STARTER_WINS, TIE, expect, test } from "./support/game.js";

const RECORD = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,15\r\n8,9,7\r\n-1\r\n";
const box = (game) => game.dialog.getByRole("textbox", { name: "Game" });
const choose = (game, buffer) => game.dialog.getByLabel("Choose a file").setInputFiles({ name: "game.psq", mimeType: "text/plain", buffer });

async function askToOpen(game, board = "3x3k3:b2") {
  await game.start(board);
  await game.fromMyGames("Open a game");
}

test.use({ locale: "en-GB", timezoneId: "Asia/Tokyo" });

test("finished rounds are listed with their date, open in review, and can be cleared", async ({ game, page }) => {
  await page.clock.setFixedTime("2027-01-01T20:00:00Z");
  await game.start("3x3k3:", { left_name: "<b>Ada" });
  await game.play(STARTER_WINS);
  await game.press("Play again");
  await game.play(TIE);
  await game.press("Play again");
  await page.reload();
  await game.fromMyGames("Recent games");
  const games = page.getByRole("dialog", { name: "Recent games" }).getByRole("listitem");
  await expect(games).toContainText(["<b>Ada and John tied", /<b>Ada beat John.*Classic 3×3.*2 Jan 2027, 05:00/]);
  await game.expectAccessible();

  await games.last().getByRole("button").first().click();
  await expect(page.getByRole("region", { name: "Review" })).toContainText("John threw away a tie");
  await game.fromMyGames("Recent games");
  await games.first().getByRole("button").first().click();
  await expect(page.getByRole("slider", { name: "Who was ahead" })).toHaveAttribute("aria-valuemax", "9");
  await game.fromMyGames("Recent games");
  await game.press("Clear");
  await expect(games).toHaveCount(0);
  await game.press("Bring back", game.dialog);
  await expect(games).toHaveCount(2);
  await game.press("Close", game.dialog);
  await game.press("Back to my game");
  await game.expectScore(1, 1, 0);
});

test("a stray press of Remove brings the way back into view", async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await game.start();
  for (let round = 0; round < 5; round++) {
    await game.rush(...STARTER_WINS.split(" "), "Play again");
  }
  await game.press("My games");
  await game.button("Remove").first().click();
  await expect(game.button("Bring back")).toBeFocused();
  await expect(game.button("Bring back")).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(game.dialog.getByRole("listitem")).toHaveCount(5);
});

test("a win over the computer goes into the record, once, with two tabs open", async ({ game, context }) => {
  await game.start("3x3k3:a1,a2,b1,b2", { opponent: "easy" });
  await (await context.newPage()).goto(game.url);
  await game.play("c1");
  await game.press("Undo");
  await game.play("c1");
  await game.press("My games");
  await expect(game.dialog.getByRole("term")).toHaveText("Classic 3×3, level 2");
  await expect(game.dialog.getByRole("definition")).toHaveText("1 won, 0 tied, 0 lost");

  await game.press("Open a game", game.dialog);
  await expect(box(game)).toBeFocused();
});

test("moves alone open on the board in play, and an error keeps the text for mending", async ({ game, page }) => {
  await askToOpen(game, "15x15k5:a1");
  await box(game).fill("1. h8 i9\n2. h8");
  await game.press("Open");
  await expect(game.alert).toHaveText("Move 3 (h8): that cell is taken.");
  await expect(box(game)).toHaveValue("1. h8 i9\n2. h8");
  await game.expectAccessible();

  await box(game).fill("h8i9h9");
  await game.press("Open");
  await expect(page).toHaveURL(/#15x15k5:h8,i9,h9$/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Analysis");
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Shared game");
  await page.goBack();
  await expect(game.marks).toHaveCount(1);
});

for (const encoding of ["utf8", "utf16le"]) {
  test(`a Piskvork file opens, saved as ${encoding}`, async ({ game, page }) => {
    await askToOpen(game);
    await choose(game, Buffer.from(`\ufeff${RECORD}`, encoding));
    await expect(page.getByRole("region", { name: "Moves" })).toContainText("1. h82. i93. h9");
    await expect(game.marks).toHaveCount(3);
  });
}

test("a record of too big a board, and a huge file, are refused with the reason", async ({ game }) => {
  await askToOpen(game);
  await choose(game, Buffer.from(RECORD.replace("15x15", "22x22")));
  await expect(game.alert).toHaveText("The record's board is 22×22, and the biggest here is 20×20.");
  await expect(box(game)).toHaveValue(/^Piskvorky 22x22/);
  await choose(game, Buffer.alloc(5_000_000, "h8 "));
  await expect(game.alert).toHaveText("That is over 4 MiB; split it into smaller files.");
});

test("full-width moves under a title open, by the browser's own normalising", async ({ game, page }) => {
  await askToOpen(game, "15x15k5:a1");
  await box(game).fill("決勝\nｈ８，ｉ９、ｈ９　１－０");
  await game.press("Open");
  await expect(page).toHaveURL(/#15x15k5:h8,i9,h9$/);
});

test("an empty file and a picture are told their own causes, and an illegal last move is left out", async ({ game }) => {
  await askToOpen(game);
  await choose(game, Buffer.alloc(0));
  await expect(game.alert).toHaveText("That file is empty.");
  await choose(game, readFileSync("web/preview.png"));
  await expect(game.alert).toContainText("That is not text");
  await choose(game, Buffer.from(RECORD.replace("8,9,7", "8,8,7")));
  await expect(game.alert).toHaveText("The record's last move is left out. Move 3 (h8): that cell is taken.");
  await expect(game.marks).toHaveCount(2);
});
