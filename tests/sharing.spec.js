import { execFileSync } from "node:child_process";
import { expect, save, test } from "./support/game.js";
import { UNSEALED } from "./support/releases.js";

test("Share copies a link with no names, and none of the visitor's query", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open(save("3x3k3:b2,a1", { left_mark: "o" }), "?fbclid=visitor");
  await game.fromMenu("Share");
  await expect(game.status).toContainText("Link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${game.url}#3x3k3:b2,a1&first=o`);
});

test("without a clipboard the link is shown to copy", async ({ game, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await game.start("3x3k3:b2");
  await game.fromMenu("Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(`${game.url}#3x3k3:b2`);
  await expect(page.getByRole("textbox", { name: "Link" })).toBeFocused();
  await game.expectAccessible();
});

test("a link opens with no dialog or score, and moves update the address", async ({ game, page }) => {
  await game.open(undefined, "#4X4%3Ab2%2Ca1%26first%3Do");
  await expect(game.dialog).toBeHidden();
  await expect(game.score).toBeHidden();
  await expect(game.card(1)).toContainText("Player 1O");
  await game.play("c3");
  await expect(page).toHaveURL(`${game.url}#4x4k4:b2,a1,c3&first=o`);
  await game.expectAccessible();
  expect(await game.stored()).toBeNull();
});

test("a link pasted into an open tab leaves the player's own game untouched", async ({ game, page }) => {
  const own = save("3x3k3:b2,a1", { opponent: "hard", left_wins: 4 });
  await game.open(own);
  await page.goto(`${game.url}#ultimate:e5`);
  await game.play("d4");
  await game.press("Restart");
  await expect(page).toHaveURL(`${game.url}#ultimate:`);
  await game.press("Back to my game");
  await expect(page).toHaveURL(game.url);
  await expect(game.marks).toHaveCount(2);
  expect(await game.stored()).toBe(own);
});

test("practice on a shared game leads back to that game or to the player's own", async ({ game, page }) => {
  const link = "#3x3k3:a1,b1,b2,c1,c3";
  await game.open(undefined, link);
  await game.press("Review");
  await game.press("Try again");
  await game.play("b2");
  await expect(page).toHaveURL(game.url + link);
  await game.press("Back to the shared game");
  await expect(game.marks).toHaveCount(5);
  await expect(game.board.locator(":focus")).toHaveCount(1);

  await game.press("Review");
  await game.press("Try again");
  await game.expectAccessible();
  await game.press("Back to my game");
  await expect(game.marks).toHaveCount(0);
  await expect(page).toHaveURL(game.url);
  await page.goBack();
  await expect(game.marks).toHaveCount(5);
});

test("a link's preview has a title, and a picture at the site's address of the size that it states", async ({ game, page, site }, info) => {
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  site.folder = info.outputPath("addressed");
  execFileSync("scripts/seal", [UNSEALED, site.folder], { env: { ...process.env, TICTACTOE_URL: site.url } });
  await game.open();
  expect([await tag("title"), await tag("image")]).toEqual(["Tic-Tac-Toe", `${site.url}preview.png`]);
  const size = await page.evaluate(async (src) => {
    const picture = Object.assign(new Image(), { src });
    await picture.decode();
    return [picture.width, picture.height].map(String);
  }, await tag("image"));
  expect(size).toEqual([await tag("image:width"), await tag("image:height")]);
});

test("with no relay, a move in a shared game is sent by the share sheet, and it is then their turn", async ({ game, page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await game.open(undefined, "#3x3k3:b2");
  await expect(game.card(2)).toContainText("Your turn");
  await expect(game.button("Send your move").or(game.button("Invite a friend"))).toHaveCount(0);
  await game.play("a1");
  await page.reload();
  await expect(game.card(1)).toContainText("Their turn");
  await expect(page.getByText("Your turn")).toHaveCount(0);
  await game.rush("c3");
  await expect(game.alert).toHaveText("It is your friend's turn.");
  await game.press("Send your move");
  expect(await page.evaluate(() => window.shared)).toEqual({ url: `${game.url}#3x3k3:b2,a1` });
  await expect(game.button("Send again")).toBeVisible();
  await game.expectAccessible();
});
