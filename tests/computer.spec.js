import { expect, test } from "./support/game.js";

test("the first visit asks for the opponent and the piece, once", async ({ game, page }) => {
  await game.open();
  await expect(game.dialog).toHaveAccessibleName("Game setup");
  await game.dialog.getByRole("radio", { name: "Hard" }).check();
  await game.press("Play as O");
  await game.rush("a1");
  await expect(game.status).toHaveText("Computer moves to row 2, column 2. Player 1's turn.");
  await expect(game.cell("b2")).toHaveAccessibleName("Row 2, column 2, X");
  await expect(game.button("Rename")).toHaveCount(1);

  await page.reload();
  await expect(page.getByRole("radiogroup", { name: "Opponent" }).getByRole("radio", { name: "Hard" })).toBeChecked();
  await expect(game.dialog).toBeHidden();
});

test("Escape on the first visit leaves two players on the classic board", async ({ game, page }) => {
  await game.open();
  await game.dialog.getByRole("radio", { name: "Hard" }).check();
  await page.keyboard.press("Escape");
  await expect.poll(async () => JSON.parse(await game.stored())).toMatchObject({ opponent: "human", left_mark: "x" });
});

test("closing the first dialog plays no cell, and hands the keyboard to the board", async ({ game }) => {
  await game.open();
  await game.button("Play as X").dblclick({ delay: 50 });
  await expect(game.board.locator(":focus")).toHaveCount(1);
  await expect(game.marks).toHaveCount(0);
});

test("Change pieces restarts, and a new level does not", async ({ game, page }) => {
  await game.start("3x3k3:b2,a1", { opponent: "easy" });
  await page.getByRole("radio", { name: "Normal" }).check();
  await expect(game.marks).toHaveCount(2);
  await game.press("Change pieces");
  await game.dialog.getByRole("radio", { name: "Computer" }).check();
  await game.press("Play as O");
  await expect(game.cell("b2")).toHaveAccessibleName("Row 2, column 2, X");
  await expect(game.status).toHaveText("Computer moves to row 2, column 2. Mark's turn. Undo brings back the last game.");
  await game.outwaitComputer();
  await expect(game.marks).toHaveCount(1);
});

test("its card shows that it is thinking, and nobody can play its turn", async ({ game, page }) => {
  await page.route("**/worker.js", () => {});
  await game.start("3x3k3:b2", { opponent: "hard" });
  await expect(game.card(2)).toContainText("Thinking");
  await game.rush("a1");
  await expect(game.alert).toHaveText("It is the computer's turn.");
  await expect(game.marks).toHaveCount(1);
});

for (const opponent of ["easy", "hard"]) {
  test(`${opponent}: two quick clicks make one mark and get one reply`, async ({ game }) => {
    await game.start("3x3k3:", { opponent });
    await game.rush("a1", "c3");
    await expect(game.marks).toHaveCount(2);
    await game.outwaitComputer();
    await expect(game.marks).toHaveCount(2);
  });

  test(`${opponent}: a reply never lands after Restart, Undo or a win`, async ({ game }) => {
    await game.start("3x3k3:", { opponent });
    for (const button of ["Restart", "Undo"]) {
      await game.rush("a1", button);
      await game.outwaitComputer();
      await expect(game.marks).toHaveCount(0);
    }
    await game.start("3x3k3:a1,a2,b1,b2", { opponent });
    await game.rush("c1", "c2");
    await game.outwaitComputer();
    await expect(game.marks).toHaveCount(5);
    await game.expectScore(1, 0, 0);
  });

  test(`${opponent}: a reload on its turn gets exactly one move`, async ({ game, page }) => {
    await game.start("3x3k3:a1", { opponent });
    await page.reload();
    await expect(game.marks).toHaveCount(2);
    await game.outwaitComputer();
    await expect(game.marks).toHaveCount(2);
  });
}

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

for (const file of ["worker.js", "search_bg.wasm"]) {
  test(`without ${file} the player is told and the game goes on`, async ({ game, context }) => {
    await context.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    await game.start("3x3k3:a1", { opponent: "hard" });
    await expect(game.alert).toContainText("played at the Normal level");
    await expect(game.marks).toHaveCount(2);
  });
}
