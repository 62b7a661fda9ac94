// How a round ends: what is seen, and what is heard.

import { expect, STARTER_WINS, test, TIE } from "./support/game.js";

const ONE_FROM_A_WIN = "3x3k3:a1,a2,b1,b2";
const sound = (page) => page.getByRole("checkbox", { name: "Sound" });

/** Call it before the page opens. What it returns gives the names of the animations that have begun. */
async function watchAnimations(page) {
  await page.addInitScript(() => {
    window.begun = new Set();
    addEventListener("animationstart", ({ animationName }) => window.begun.add(animationName));
  });
  return () => page.evaluate(() => [...window.begun]);
}

/** The same, for the number of notes that have been struck. */
async function listen(page) {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  return () => page.evaluate(() => window.notes);
}

test("a win is celebrated once, and Play again works at once", async ({ game, page }) => {
  const begun = await watchAnimations(page);
  await game.start(ONE_FROM_A_WIN);
  await game.play("c1");
  await expect.poll(begun).toEqual(expect.arrayContaining(["draw", "pop", "tick", "toss"]));
  await expect(game.card(1)).toContainText("Winner");

  await page.reload();
  await expect(game.card(1)).toContainText("Winner");
  await expect(page.locator(".confetti")).toHaveCount(0);

  await game.rush("Undo", "c1", "Play again");
  await expect(game.score).toContainText("Round 2");
  await expect(game.marks).toHaveCount(0);
  await expect(page.locator(".confetti")).toHaveCount(0);
});

test("reduced motion stills a win", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.start(ONE_FROM_A_WIN);
  await game.play("c1");
  await expect(game.button("Play again")).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("a loss to the computer is met kindly, and a tie in a way of its own", async ({ game, page }) => {
  await game.start("3x3k3:b1,b2,a1,c1", { opponent: "normal" });
  await game.play("c3");
  await expect(page.getByText("Good try!")).toBeVisible();
  await expect(page.locator(".confetti")).toHaveCount(0);
  await game.expectAccessible();

  await game.start();
  await game.play(TIE);
  await expect(page.getByText("Well matched!")).toBeVisible();
  await expect(game.card(2)).toContainText("Tied");
  await game.expectAccessible();
});

test("a tap on a finished board points to Play again", async ({ game }) => {
  await game.start(ONE_FROM_A_WIN);
  await game.rush("c1", "c2");
  await expect(game.status).toContainText("Press Play again for another round.");
  await expect(game.button("Play again")).toHaveCSS("outline-style", "solid");
  await expect(game.alert).toBeHidden();
  await expect(game.cell("c2")).toHaveAccessibleName("Row 2, column 3, empty");
  await expect(game.cell("c2")).toHaveAttribute("aria-disabled", "true");
  await game.expectScore(1, 0, 0);
});

test("a line in misère is not lit as a win", async ({ game, page }) => {
  await game.start("3x3k3-misere:");
  await expect(page.getByText("Misère: whoever gets 3 in a row loses.")).toBeInViewport();
  await game.play(STARTER_WINS);
  await expect(game.status).toHaveText("Mark moves to row 1, column 3. John has won in 2 moves. Mark made the line, which loses.");
  await expect(game.cells(/losing line/)).toHaveCount(3);
  await expect(game.cells(/winning line/)).toHaveCount(0);
});

test("there is silence until Sound is ticked, and that is remembered", async ({ game, page }) => {
  const notes = await listen(page);
  await game.start();
  await game.play("a1 a2");
  await expect(game.marks).toHaveCount(2);
  expect(await notes()).toBe(0);

  await game.press("Menu");
  await sound(page).check();
  await page.reload();
  await game.press("Menu");
  await expect(sound(page)).toBeChecked();
  await game.press("Close");
  await game.play("b1 b2");
  await expect.poll(notes).toBe(2);
  await game.play("c1");
  await expect.poll(notes).toBe(6);
});
