import { expect, Game, save, STARTER_WINS, test } from "./support/game.js";

async function secondTab({ page, url }) {
  const other = new Game(await page.context().newPage(), url);
  await other.open();
  return other;
}

test("everything survives a reload, undone moves too", async ({ game, page }) => {
  await game.start("4x4k4:", { left_wins: 2 });
  await game.play("a1 b2");
  await game.press("Undo");
  await page.reload();
  await game.press("Redo");
  await expect(game.status).toHaveText("John moves to row 2, column 2. Mark's turn.");
  await game.expectScore(2, 0, 0);
});

test("a damaged save is put aside, and saving resumes", async ({ game }) => {
  await game.open("{");
  await expect(game.alert).toContainText("damaged");
  await game.play("b2");
  expect(await game.stored("tictactoe.damaged")).toBe("{");
  expect(await game.stored()).toContain("3x3k3:b2");
  await game.press("Dismiss");
  await expect(game.alert).toBeHidden();
});

for (const state of ["blocked", "full"]) {
  test(`${state} storage costs only the saving`, async ({ game, page }) => {
    await page.addInitScript((state) => {
      const refuse = () => {
        throw new DOMException("refused");
      };
      Storage.prototype.setItem = refuse;
      if (state === "blocked") {
        Object.defineProperty(window, "localStorage", { get: refuse });
      }
    }, state);
    await game.open();
    await game.press("Play as X");
    await expect(game.alert).toContainText("Storage is blocked or full");
    await game.play(STARTER_WINS);
    await game.expectScore(1, 0, 0);
  });
}

test("two tabs stay in step and lose no point", async ({ game }) => {
  await game.start();
  const other = await secondTab(game);
  await game.play(STARTER_WINS);
  await other.expectScore(1, 0, 0);
  await other.press("Restart");
  await other.play(STARTER_WINS);
  await game.expectScore(1, 0, 1);
});

test("an open dialog follows what another tab does", async ({ game }) => {
  await game.start("3x3k3:", { right_name: null });
  const other = await secondTab(game);
  await game.press("Add player");
  await other.addPlayer("John");
  await expect(game.dialog).toContainText("begins a new pair");
});

test("Rename saves what was typed, whatever another tab has done", async ({ game, page }) => {
  await game.start();
  const other = await secondTab(game);
  await game.press("Rename", game.card(2));
  await page.keyboard.type("Johanna");
  await other.page.getByRole("checkbox", { name: "Coach" }).check();
  await expect(page.locator(".tools input")).toBeChecked();
  await expect(game.dialog.getByRole("textbox")).toHaveValue("Johanna");
  await game.press("Save");
  await expect(other.card(2).getByRole("heading")).toHaveText("Johanna");
});

test("only one of two tabs plays the computer's move", async ({ game }) => {
  await game.start("5x5k4:", { opponent: "easy" });
  const tabs = [game, await secondTab(game)];
  for (const { page } of tabs) {
    await page.evaluate(() => {
      window.saves = 0;
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        window.saves += key === "tictactoe";
        setItem.call(this, key, text);
      };
    });
  }
  for (const marks of [2, 4, 6]) {
    await game.cells(/empty/).first().click();
    await expect(game.marks).toHaveCount(marks);
  }
  await expect(tabs[1].marks).toHaveCount(6);
  // A tab that still means to move holds the lock or waits for it.
  await expect.poll(() => game.page.evaluate(() => navigator.locks.query())).toEqual({ held: [], pending: [] });
  const saves = await Promise.all(tabs.map(({ page }) => page.evaluate(() => window.saves)));
  expect(saves[0] + saves[1]).toBe(6);
  expect(await tabs[1].board.ariaSnapshot()).toBe(await game.board.ariaSnapshot());
});

test("really full storage gives up the oldest game alone, and says so", async ({ game, page }) => {
  await game.start("3x3k3:");
  await page.evaluate((won) => {
    const games = Array.from({ length: 30 }, (_, age) => ({ save: won, ended: 1_800_000_000 - age }));
    localStorage.setItem("tictactoe.history", JSON.stringify({ version: 1, games }));
    let filler = "";
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(step));
        filler += "x".repeat(step);
      } catch {
        // That much does not fit, so the next try is half of it.
      }
    }
  }, save("3x3k3:a1,a2,b1,b2,c1"));
  await game.play("b2");
  await expect(game.alert).toHaveText("Storage is full, so the oldest of your recent games was removed to make room.");
  expect(JSON.parse(await game.stored("tictactoe.history")).games).toHaveLength(29);
  expect(await game.stored()).toContain("3x3k3:b2");
});

for (const [browser, userAgent, requests] of [["Chromium", undefined, 1], ["Firefox, which would prompt,", "Gecko/20100101 Firefox/140.0", 0]]) {
  test.describe(() => {
    test.use({ userAgent });
    test(`${browser} gets ${requests} requests to keep the storage, once a round is finished`, async ({ game, page }) => {
      await page.addInitScript(() => {
        window.requests = 0;
        navigator.storage.persist = async () => ++window.requests > 0;
      });
      await game.open();
      await game.press("Play as X");
      expect(await page.evaluate(() => window.requests)).toBe(0);
      await game.play(STARTER_WINS);
      await game.press("Play again");
      expect(await page.evaluate(() => window.requests)).toBe(requests);
    });
  });
}

test("held sideways, a mistaken Reset score says what Undo brings back, and a tap after it loses nothing", async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await game.start("3x3k3:b2,a1", { left_wins: 3, ties: 1, right_wins: 2 });
  await game.fromMenu("Reset score");
  await expect(game.status).toContainText("Undo brings back the game and the score.");
  await expect(game.status).toBeInViewport({ ratio: 0.99 });
  await game.play("c3");
  await game.rush("Undo", "Undo");
  await game.expectScore(3, 1, 2);
  await expect(game.marks).toHaveCount(2);
});
