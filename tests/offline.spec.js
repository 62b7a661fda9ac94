import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "./support/game.js";

test.use({ serviceWorkers: "allow" });

/** What `scripts/build` has before it makes a release, and so what `trunk serve` would serve. */
const UNSEALED = "target/site";

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const workerOf = (folder) => readdirSync(folder).find((name) => name.startsWith("worker-"));

function nextRelease(folder) {
  const source = `${folder}-source`;
  cpSync(UNSEALED, source, { recursive: true });
  appendFileSync(`${source}/worker/worker.js`, "// next\n");
  writeFileSync(`${source}/index.html`, readFileSync(`${source}/index.html`, "utf8").replace("<title>", "<title>Next "));
  execFileSync("scripts/seal", [source, folder]);
  return folder;
}

/** Has the browser look for a new release, and resolves to how that ended. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
    registration.update();
    const next = await found;
    while (!["activated", "redundant"].includes(next.state)) {
      await new Promise((resolve) => (next.onstatechange = resolve));
    }
    return next.state;
  });
}

async function hintWorker(game) {
  const started = game.page.waitForEvent("worker");
  await game.press("Hint");
  await expect(game.status).toContainText("Hint:");
  return (await started).url();
}

test("after one visit everything works with the site gone", async ({ game, page, site }) => {
  await game.open();
  await isKept(page);
  site.close();
  await game.open(undefined, "index.html?from=home");
  await game.dialog.getByRole("radio", { name: "Hard" }).check();
  await game.press("Play as X");
  await game.play("a1");
  await expect(game.status).toContainText("Computer moves to row 2, column 2.");
  await expect(game.alert).toBeHidden();
});

test("the manifest and its icons are fit to install", async ({ game, page, context }) => {
  await game.open();
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  const widths = await page.evaluate(
    (icons) => Promise.all(icons.map(async ({ src }) => (await createImageBitmap(await (await fetch(src)).blob())).width)),
    icons.filter(({ type }) => type === "image/png"),
  );
  expect([display, widths]).toEqual(["standalone", [192, 512]]);
});

test("a new release replaces the old one whole, and the round goes on", async ({ game, page, site }, info) => {
  await game.start("3x3k3:b2");
  await isKept(page);
  site.folder = nextRelease(info.outputPath("next"));
  expect(await update(page)).toBe("activated");
  expect(await hintWorker(game)).toContain(workerOf("dist"));

  site.close();
  await page.reload();
  await expect(page).toHaveTitle("Next Tic-Tac-Toe");
  await expect(game.cell("b2")).toHaveAccessibleName("Row 2, column 2, X");
  expect(workerOf(site.folder)).not.toBe(workerOf("dist"));
  expect(await hintWorker(game)).toContain(workerOf(site.folder));
});

test("a half-uploaded release replaces nothing", async ({ game, page, site }, info) => {
  await game.start();
  await isKept(page);
  site.folder = nextRelease(info.outputPath("next"));
  rmSync(`${site.folder}/${workerOf(site.folder)}/search_bg.wasm`);
  expect(await update(page)).toBe("redundant");
  await page.reload();
  await expect(page).toHaveTitle("Tic-Tac-Toe");
  expect(await hintWorker(game)).toContain(workerOf("dist"));
});

test("a development server on the same address takes over from a kept release", async ({ game, page, site }) => {
  await game.start();
  await isKept(page);
  site.folder = UNSEALED;
  await page.reload();
  await expect(page.locator('meta[name="release"]')).toHaveCount(0);
  await expect(game.board).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});
