import { expect, test } from "./support/game.js";

test("the first visit asks for the opponent and the piece, once", async ({ game, page }) => {
  await game.open();
  await expect(game.dialog).toHaveAccessibleName("Game setup");
  await game.dialog.getByRole("radio", { name: "Hard" }).check();
  await game.press("Play as O");
  await game.rush("a1");
  await expect(game.status).toHaveText("Computer moves to row 2, column 2. Your turn.");
  await expect(game.cell("b2")).toHaveAccessibleName("Row 2, column 2, X");
  await game.addPlayer("Ada");
  await expect(game.button("Rename")).toHaveCount(1);

  await page.reload();
  await expect(page.getByRole("radiogroup", { name: "Opponent" }).getByRole("radio", { name: "Hard" })).toBeChecked();
  await expect(game.dialog).toBeHidden();
});

test("closing the first dialog plays no cell, and hands the keyboard to the board", async ({ game }) => {
  await game.open();
  await game.button("Play as X").dblclick({ delay: 50 });
  await expect(game.board.locator(":focus")).toHaveCount(1);
  await expect(game.marks).toHaveCount(0);
});

test("Restart flips the board, unless motion is unwelcome", async ({ game, page }) => {
  const animation = () => page.locator(".sheet").evaluate((sheet) => getComputedStyle(sheet).animationName);
  await game.start();
  await game.press("Restart");
  await expect.poll(animation).toBe("flip-odd");
  await game.press("Restart");
  await expect.poll(animation).toBe("flip-even");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animation).toBe("none");
});

test("the worker loads only when needed, and outlives a search that is cancelled", async ({ game, page, site }) => {
  await game.start("15x15k5:", { opponent: "normal" });
  await game.play("h8");
  await expect(game.marks).toHaveCount(2);
  expect([...site.served.keys()].filter((file) => file.startsWith("worker"))).toEqual([]);

  await page.getByRole("radio", { name: "Hard" }).check();
  const started = page.waitForEvent("worker");
  await game.rush("a1");
  const worker = await started;
  await game.rush("Restart");
  await game.play("h8");
  await expect(game.status).toContainText("Computer moves");
  await expect(game.marks).toHaveCount(2);
  expect(page.workers()).toEqual([worker]);
});

for (const file of ["worker.js", "search_bg.wasm", "lines.bin"]) {
  test(`without ${file} the player is told and the game goes on`, async ({ game, context }) => {
    await context.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    await game.start("7x7k5:a1", { opponent: "hard" });
    await expect(game.alert).toContainText("played at the Normal level");
    await expect(game.marks).toHaveCount(2);
  });
}
