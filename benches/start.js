// Times a first visit to the release in dist/ on a slow phone: until "Game setup" is on screen, until it has
// taken a tap, and until the app has arrived. With `--lighthouse COMMAND`, it runs that on the release instead.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { PHONE } from "../tests/support/game.js";
import { host } from "../tests/support/server.js";

const RUNS = 7;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PROCESSOR = { rate: 4 };

/** Runs in the page, before its own scripts. Each time is from the start of the navigation. */
function watchStart() {
  const afterPaint = (resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  const paintAfter = (kind) => new Promise((resolve) => addEventListener(kind, () => afterPaint(resolve), { once: true }));
  window.times = {
    // Nothing but "Game setup" has content to paint on a first visit.
    shown: new Promise((resolve) => {
      new PerformanceObserver((paints) => {
        paints.getEntriesByName("first-contentful-paint").forEach(({ startTime }) => resolve(startTime));
      }).observe({ type: "paint" });
    }),
    tapped: paintAfter("change"),
    arrived: paintAfter("handover"),
  };
}

/** Runs in the page. Resolves to a point on a choice, as soon as that is on screen. */
async function findChoice() {
  await window.times.shown;
  const { x, width, bottom } = document.querySelector("dialog label:has(input:not(:checked))").getBoundingClientRect();
  // The dialog is still dropping, and its top would have moved on by the time of the tap.
  return [x + width / 2, bottom - 4];
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {string} locale
 * @returns {Promise<number[]>} The three times of `watchStart`.
 */
async function visit(browser, url, locale) {
  const context = await browser.newContext({ ...PHONE, locale });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", PROCESSOR);
  await page.addInitScript(watchStart);
  await page.goto(url, { waitUntil: "commit" });
  await page.touchscreen.tap(...(await page.evaluate(findChoice)));
  const times = await page.evaluate(() => {
    const giveUp = new Promise((_, reject) => setTimeout(reject, 20_000, new Error("the tap missed, or the app did not arrive")));
    return Promise.race([Promise.all(Object.values(window.times)), giveUp]);
  });
  await context.close();
  return times;
}

/**
 * @param {number[]} millis
 * @returns {string}
 */
function spread(millis) {
  const sorted = millis.toSorted((a, b) => a - b).map((time) => (time / 1000).toFixed(2));
  return `${sorted[sorted.length >> 1]} s (worst ${sorted.at(-1)})`;
}

async function timeVisits() {
  const browser = await chromium.launch(config.use.launchOptions);
  for (const brotli of [false, true]) {
    const site = await host("dist", { brotli });
    // The host compresses each file when it is first asked for it.
    await visit(browser, site.url, "de");
    for (const locale of ["en", "de"]) {
      const runs = [];
      for (let run = 0; run < RUNS; run++) {
        runs.push(await visit(browser, site.url, locale));
      }
      const [shown, tapped, arrived] = [0, 1, 2].map((index) => spread(runs.map((times) => times[index])));
      console.log(`${brotli ? "Brotli" : "gzip"}, ${locale}: on screen ${shown}, tap taken ${tapped}, app ${arrived}`);
    }
    site.close();
  }
  await browser.close();
}

/** @param {string[]} line A command and its options. */
async function runLighthouse([command, ...options]) {
  const site = await host("dist", { brotli: true });
  [process.exitCode] = await once(spawn(command, [...options, site.url], { stdio: "inherit" }), "exit");
  site.close();
}

await (process.argv[2] === "--lighthouse" ? runLighthouse(process.argv.slice(3)) : timeVisits());
