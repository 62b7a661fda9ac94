// A page that is left open does not grow, whatever is done in it again and again.

import { expect, STARTER_WINS, test } from "./support/game.js";

const REPEATS = 3;
const MOST_TRIES = 30;
/** Less than one dropped effect or owner leaves behind, which is 80 bytes or more. */
const MOST_BYTES_EACH_TIME = 32;

/** The bytes in use in the page's heap. Its size moves only in steps of 64 KB, so this takes off what can still be allocated. */
async function bytesInUse(page) {
  // A timer's closure is freed only after a collection.
  await page.requestGC();
  return page.evaluate(async () => {
    const app = await import(document.querySelector('link[rel="modulepreload"]').href);
    const { memory, __wbindgen_malloc: malloc, __wbindgen_free: free } = await app.default();
    await new Promise((resolve) => setTimeout(resolve));
    const [size, SMALLEST_BLOCK, blocks] = [memory.buffer.byteLength, 16, []];
    while (memory.buffer.byteLength === size) {
      blocks.push(malloc(1, 1));
    }
    blocks.forEach((block) => free(block, 1, 1));
    return size - SMALLEST_BLOCK * blocks.length;
  });
}

/** Each step is a cell, a control's label or an option's value, and is taken as soon as it is there. */
function repeat(page, steps, times) {
  return page.evaluate(async (steps) => {
    const find = (step) =>
      document.getElementById(`cell-${step}`) ??
      [...document.querySelectorAll("button, label, option")].findLast((control) => [control.textContent, control.value].includes(step));
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    for (const step of steps) {
      while (!find(step)) {
        await pause();
      }
      const control = find(step);
      if (control.localName === "option") {
        control.selected = true;
        control.dispatchEvent(new Event("change", { bubbles: true }));
      } else {
        control.click();
      }
      await pause();
    }
  }, Array(times).fill(steps).flat());
}

/** A table grows now and then, but a leak grows on every try. */
async function leastGrowth(page, steps) {
  await repeat(page, steps, REPEATS);
  let [least, before] = [Infinity, await bytesInUse(page)];
  for (let tries = 0; tries < MOST_TRIES && least > MOST_BYTES_EACH_TIME; tries++) {
    await repeat(page, steps, REPEATS);
    const after = await bytesInUse(page);
    [least, before] = [Math.min(least, (after - before) / REPEATS), after];
  }
  return least;
}

const WIN = STARTER_WINS.split(" ");
/** Each Restart is kept for Undo, up to a hundred. */
const FULL_UNDO_CHAIN = Array(100).fill(["b2", "Restart"]).flat();

for (const [name, opening, ...actions] of [
  ["moves", FULL_UNDO_CHAIN, ["b2", "Undo"], ["b2", "Restart"], ["Coach", "Coach"]],
  ["options", [], ["4x4k4", "3x3k3"], ["Easy", "Two players"]],
  ["languages", ["Menu"], ["es", "Deshacer", "en", "Undo"]],
  ["dialogs and Daily", [], ["Change pieces", "Cancel"], ["Add player", "Cancel"], ["Daily", "Back to my game"]],
  ["Learn", ["Learn", "Puzzles", "Lessons"], ["Puzzles", "Progress", "Lessons"], ["The fork", "Learn", "Block", "Learn"]],
  ["the move list", ["b2", "Moves"], ["a1", "Undo", "a2", "Undo"], ["Close", "Moves"]],
  ["the analysis board", ["b2", "Moves", "Analyse"], ["Start", "a1", "1. b2"], ["Note", "Done"], ["Edit position", "Cancel"]],
  ["a finished round", WIN, ["Undo", "c1"], ["Review", "Show", "Close"], ["My games", "Recent games", "Close"]],
]) {
  test(`${name} can be gone through again and again in the same memory`, async ({ game, page }) => {
    await game.start();
    await repeat(page, opening, 1);
    for (const steps of actions) {
      expect(await leastGrowth(page, steps), `bytes kept by ${steps.join(", ")}`).toBeLessThanOrEqual(MOST_BYTES_EACH_TIME);
    }
  });
}
