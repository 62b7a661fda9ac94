// Times steps through a small tree and a big one, and watches "Think longer", in the release in dist/.

import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { host } from "../tests/support/server.js";

const MAIN_LINE = 20;
const SIDE_LINE = 9;
const THINKING_SECONDS = 60;

/**
 * A link to a game of Gomoku with so many side lines, spread over its moves, that it has `size` moves in all.
 * @param {number} size
 * @returns {string}
 */
function treeOf(size) {
  // No two of these cells touch, so nobody wins.
  const spaced = (count, first) => Array.from({ length: count }, (_, n) => "acegikmo"[(first + n) % 8] + (2 * Math.floor((first + n) / 8) + 1));
  const [main, rest] = [spaced(MAIN_LINE, 0), spaced(SIDE_LINE - 1, 40)];
  const count = (size - MAIN_LINE) / SIDE_LINE;
  const sideLine = (n) => [MAIN_LINE - 1 - Math.floor((n * MAIN_LINE) / count), `${"abcdefghijklmno"[n % 15]}14,${rest}`];
  const lines = [[0, `${main}`], ...Array.from({ length: count }, (_, n) => sideLine(n))];
  return `#15x15k5:&tree1=${Buffer.from(JSON.stringify([`15x15k5:${main}`, { lines, notes: [] }])).toString("base64url")}`;
}

/**
 * Runs in the page. Steps along the main line and back, and times each step up to the end of its layout.
 * @param {number} plies
 * @returns {Promise<number[]>} In ascending order.
 */
async function timeSteps(plies) {
  const times = [];
  for (let step = 0; step < 10 * plies; step += 1) {
    await new Promise(requestAnimationFrame);
    const [started, key] = [performance.now(), Math.floor(step / plies) % 2 ? "ArrowLeft" : "ArrowRight"];
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    document.body.getBoundingClientRect();
    times.push(performance.now() - started);
  }
  return times.sort((a, b) => a - b);
}

/**
 * Runs in the page.
 * @param {number} seconds
 * @returns {Promise<number>} The longest wait for a frame in that time.
 */
async function longestFrame(seconds) {
  let [last, longest] = [performance.now(), 0];
  for (const end = last + 1000 * seconds; last < end; last = performance.now()) {
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - last);
  }
  return longest;
}

const site = await host("dist");
const browser = await chromium.launch(config.use.launchOptions);

for (const size of [20, 2000]) {
  const page = await browser.newPage();
  await page.goto(site.url + treeOf(size));
  await page.getByRole("region", { name: "Engine" }).getByText("Depth").waitFor();
  const times = await page.evaluate(timeSteps, MAIN_LINE);
  console.log(`A step among ${size} moves: median ${times[times.length / 2].toFixed(1)} ms, 95th percentile ${times[times.length * 0.95].toFixed(1)} ms`);
  await page.close();
}

for (const game of ["gomoku:h8,h9,i10", "ultimate:e5,d4"]) {
  const page = await browser.newPage();
  await page.goto(`${site.url}#${game}`);
  await page.getByRole("button", { name: "Moves" }).click();
  await page.getByRole("button", { name: "Analyse" }).click();
  const depth = page.getByRole("region", { name: "Engine" }).getByText("Depth");
  const state = async () => `${await depth.textContent()}, ${await page.workers()[0].evaluate("ready.then(({ memory }) => Math.round(memory.buffer.byteLength / 1e6))")} MB`;
  await page.waitForTimeout(3000);
  const before = await state();
  await page.getByRole("button", { name: "Think longer" }).click();
  const longest = await page.evaluate(longestFrame, THINKING_SECONDS);
  console.log(`${game}: ${before}; after ${THINKING_SECONDS} s ${await state()}; longest frame ${longest.toFixed(0)} ms`);
  await page.close();
}

await browser.close();
site.close();
