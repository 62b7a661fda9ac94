// Times the coach and the review of the release in dist/, in a real browser.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { host } from "../tests/support/server.js";

const MOVES = 60;

/**
 * Runs in the page. Clicks a control, and times the first appearance of each selector in turn.
 * @param {[string, string[]]} task The control's label, and the selectors.
 * @returns {Promise<number[]>}
 */
async function timeUntil([label, selectors]) {
  const control = [...document.querySelectorAll("button, label")].find((element) => element.textContent === label);
  const [started, times] = [performance.now(), []];
  control.click();
  for (const selector of selectors) {
    do {
      await new Promise(requestAnimationFrame);
    } while (!document.querySelector(selector));
    times.push(performance.now() - started);
  }
  return times;
}

/**
 * @param {number[]} millis
 * @returns {string}
 */
const worst = (millis) => `${Math.max(...millis).toFixed(0)} ms`;

const site = await host("dist");
const browser = await chromium.launch(config.use.launchOptions);

for (const board of ["gomoku", "ultimate"]) {
  const match = `match 6 6 --board ${board} --games 200 --seed 1 --json`.split(" ");
  const played = JSON.parse(execFileSync("target/release/tictactoe", match, { encoding: "utf8" })).games;
  const games = played.map(({ game }) => game.split(",")).filter((moves) => moves.length > MOVES).slice(0, 5);
  const [coach, first, whole] = [[], [], []];
  for (const moves of games) {
    // A page of its own each time, so that the worker's start counts and nothing is known.
    let page = await browser.newPage();
    await page.goto(`${site.url}#${moves.slice(0, 10)}`);
    await page.getByRole("grid").waitFor();
    coach.push(...(await page.evaluate(timeUntil, ["Coach", [".note"]])));
    await page.close();

    page = await browser.newPage();
    await page.goto(`${site.url}#${moves.slice(0, MOVES)}`);
    await page.getByRole("button", { name: "Moves" }).click();
    await page.getByRole("button", { name: "Review" }).waitFor();
    const times = await page.evaluate(timeUntil, ["Review", [".turning-points:has(li), .meter:not(:has(progress))", ".meter:not(:has(progress))"]]);
    first.push(times[0]);
    whole.push(times[1]);
    await page.close();
  }
  console.log(`${board}, worst of ${games.length}: the coach ${worst(coach)}; turning points ${worst(first)}; the whole review ${worst(whole)}`);
}

await browser.close();
site.close();
