// Times the release in dist/ with no recent games and with 1,000 long ones: starting, and opening their lists.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { Game, save } from "../tests/support/game.js";
import { host } from "../tests/support/server.js";

const RUNS = 11;

/**
 * Runs in the page.
 * @param {string} name A button's label, or a cell's.
 * @returns {Promise<number>} The time from a click on it, at the start of a frame, to the end of the painting.
 */
async function timeClick(name) {
  await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 500));
  const button = [...document.querySelectorAll("button")].find((button) => button.textContent === name || button.id === `cell-${name}`);
  const started = performance.now();
  button.click();
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - started;
}

/** Runs in the page, before its own scripts. */
function watchStart() {
  window.started = new Promise((resolve) => {
    const check = () => (document.getElementById("cell-a1") ? resolve(performance.now()) : requestAnimationFrame(check));
    check();
  });
}

const match = "match 4 4 --board gomoku --games 1000 --seed 1 --json".split(" ");
const { games } = JSON.parse(execFileSync("target/release/tictactoe", match, { encoding: "utf8", maxBuffer: 1e8 }));
const rounds = games.map(({ game }, index) => ({ save: save(game, { opponent: "normal" }), ended: 1_800_000_000 - index }));
const site = await host("dist");
const browser = await chromium.launch(config.use.launchOptions);

for (const count of [0, 1000]) {
  const game = new Game(await browser.newPage(), site.url);
  const history = JSON.stringify({ version: 2, games: rounds.slice(0, count) });
  const times = { Starting: [], "My games": [], "Recent games": [], "A winning move": [] };
  await game.page.addInitScript(watchStart);
  for (let run = 0; run < RUNS; run++) {
    await game.store(save("3x3k3:a1,a2,b1,b2"));
    await game.page.evaluate((text) => localStorage.setItem("tictactoe.history", text), history);
    await game.open();
    times.Starting.push(await game.page.evaluate(() => window.started));
    times["A winning move"].push(await game.page.evaluate(timeClick, "c1"));
    for (const list of ["My games", "Recent games"]) {
      times[list].push(await game.page.evaluate(timeClick, list));
    }
  }
  console.log(`${count} games, in ${(history.length / 1000).toFixed(0)} KB`);
  for (const [name, millis] of Object.entries(times)) {
    console.log(`  ${name}: median ${millis.toSorted((a, b) => a - b)[RUNS >> 1].toFixed(0)} ms`);
  }
}
await browser.close();
site.close();
