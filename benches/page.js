// Times the release in dist/ in a real browser: the worker's solves, its memory, and a move's paint.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { Game } from "../tests/support/game.js";
import { host } from "../tests/support/server.js";

/**
 * @param {number[]} millis
 * @returns {string}
 */
function spread(millis) {
  const sorted = millis.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(1)} ms, worst ${sorted[sorted.length - 1].toFixed(1)} ms`;
}

/**
 * @param {string} game
 * @returns {object} All that the coach asks about a position.
 */
const coaching = (game) => ({ Report: { game, effort: "Full", known: [] } });

/**
 * Runs in the page. Each time is a round trip to the worker.
 * @param {object[]} requests Each is a `Request` of crates/worker.
 * @returns {Promise<number[]>}
 */
async function timeRequests(requests) {
  const worker = new Worker(document.getElementById("worker").content);
  const nextMessage = () => new Promise((resolve) => (worker.onmessage = resolve));
  // It says when it has loaded.
  await nextMessage();
  for (const network of ["lines", "misere", "ultimate"]) {
    worker.postMessage(network);
    await nextMessage();
  }
  const times = [];
  for (const request of requests) {
    const started = performance.now();
    worker.postMessage(JSON.stringify(request));
    const { data } = await nextMessage();
    times.push(performance.now() - started);
    // A request that the worker cannot read would only look fast.
    if (!data.startsWith(`{"${Object.keys(request)[0]}":`)) {
      throw new Error(`The worker answered ${JSON.stringify(request)} with ${data}`);
    }
  }
  return times;
}

/**
 * Runs in the page. Each time runs from a click, at the start of a frame, to the end of its painting.
 * @param {string[]} cells
 * @returns {Promise<number[]>}
 */
async function timeMoves(cells) {
  const times = [];
  for (const cell of cells) {
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 100));
    const started = performance.now();
    document.getElementById(`cell-${cell}`).click();
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - started);
  }
  return times;
}

const site = await host("dist");
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage();
const cells = [..."abcde"].flatMap((column) => [1, 2, 3, 4, 5].map((row) => column + row));
// Marks in pairs, with the pairs shifting from row to row, never make five.
const [crosses, noughts] = [0, 1].map((side) =>
  Array.from({ length: 120 }, (_, index) => [index % 15, Math.floor(index / 15)])
    .filter(([column, row]) => ((column >> 1) + row) % 2 === side)
    .map(([column, row]) => String.fromCharCode(97 + column) + (row + 1)),
);
const longGame = crosses.flatMap((cell, index) => [cell, noughts[index]]);

for (const [board, moves] of [
  ["3x3k3", "a1 b2 c3 b1 b3 a3 c1 c2 a2".split(" ")],
  ["15x15k5", longGame],
]) {
  await new Game(page, site.url).start(`${board}:`);
  // As a player would, let the new board appear first.
  await page.waitForTimeout(500);
  const times = await page.evaluate(timeMoves, moves);
  const late = times.filter((millis) => millis > 1000 / 60).length;
  console.log(`One move on ${board}: ${spread(times)}; ${late} of ${times.length} over a frame`);
}

// Each worker is new, so each time includes solving the whole game.
const firstAnswers = [];
for (let run = 0; run < 21; run++) {
  firstAnswers.push(...(await page.evaluate(timeRequests, [coaching("vanishing")])));
}
console.log(`A new worker's first answer at Vanishing: ${spread(firstAnswers)}`);

const pairs = cells.flatMap((first) => cells.filter((second) => second !== first).map((second) => `${first},${second}`));
const solves = await page.evaluate(timeRequests, pairs.map((pair) => coaching(`5x5k4:${pair}`)));
console.log(`Every move of all ${pairs.length} two-mark 5x5k4 positions: ${spread(solves)}`);

const terminal = (line, input) => execFileSync("target/release/tictactoe", line.split(" "), { input, encoding: "utf8" });

// Level 9 does the same work anywhere, so its times compare the two targets.
for (const board of ["gomoku", "renju", "ultimate"]) {
  const played = JSON.parse(terminal(`match 8 8 --board ${board} --games 6 --seed 1 --json`)).games;
  const games = played
    .map(({ game }) => game.split(","))
    .flatMap((moves) => [6, 9, 12, 15, 18].filter((plies) => plies < moves.length).map((plies) => moves.slice(0, plies).join(",")));
  const started = performance.now();
  terminal("move - --level 9", games.join("\n"));
  const native = (performance.now() - started) / games.length;
  const times = await page.evaluate(timeRequests, games.map((game) => ({ Move: { game, level: "9", seed: 0 } })));
  const wasm = times.reduce((sum, millis) => sum + millis) / games.length;
  console.log(`A move of level 9 at ${board}: ${wasm.toFixed(1)} ms in the worker, ${native.toFixed(1)} ms natively`);
}

// Every fourth week's puzzles. The moves tried are the engine's best and every seventh other.
const puzzles = readFileSync("crates/puzzles/puzzles-v1.txt", "utf8").trim().split("\n").filter((_, index) => index % 28 < 7);
const challenges = puzzles.map((line) => ({ objective: { Win: Number(line[0]) }, game: line.slice(2) }));
const hints = await page.evaluate(timeRequests, challenges.map((challenge) => ({ Solution: challenge })));
console.log(`A hint in ${challenges.length} puzzles: ${spread(hints)}`);
const tries = challenges.slice(0, 70).flatMap((challenge) => {
  const { moves, best } = JSON.parse(terminal(`analyze ${challenge.game} --json --seed 1`));
  return [best, ...moves.filter((_, index) => index % 7 === 0).map(({ cell }) => cell)].map((cell) => ({ Ruling: [challenge, cell] }));
});
console.log(`A ruling on ${tries.length} first moves in 70 of them: ${spread(await page.evaluate(timeRequests, tries))}`);

const hardest = ["5x5k4:b1", "4x4k4-misere:a2", "6x5k5:", "8x4k4-misere:", "8x4k4:a1", "15x15k5:h8,h9,i9,g7", "20x20k5-renju:j10,j11,k11,i9", "ultimate:e5"];
await page.evaluate(timeRequests, hardest.flatMap((game) => [{ Move: { game, level: "hard", seed: 0 } }, coaching(game)]));
const bytes = await page.workers().at(-1).evaluate("ready.then(({ memory }) => memory.buffer.byteLength)");
console.log(`The worker's memory after the hardest boards: ${(bytes / 1e6).toFixed(0)} MB`);

await browser.close();
site.close();
