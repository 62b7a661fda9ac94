import { readdirSync, rmSync } from "node:fs";
import { expect, test } from "./support/game.js";
import { install, isKept, nextMark, nextRelease, UNSEALED } from "./support/releases.js";

test.use({ serviceWorkers: "allow" });

const workerOf = (folder) => readdirSync(folder).find((name) => name.startsWith("worker-"));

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

const networksKept = (page) =>
  page.evaluate(async () => {
    const files = await (await caches.open((await caches.keys()).at(-1))).keys();
    return files.map(({ url }) => url.split("/").at(-1)).filter((file) => file.endsWith(".bin"));
  });

test("a game's network is kept once that game is on show, through an update too", async ({ game, page, site }, info) => {
  await game.start();
  await isKept(page);
  expect(site.asked.filter((path) => path.endsWith(".bin"))).toEqual([]);
  await page.goto(`${game.url}#ultimate:e5`);
  await expect.poll(() => networksKept(page)).toEqual(["ultimate.bin"]);

  await page.goto(game.url);
  site.folder = nextRelease(info.outputPath("next"));
  expect(await install(page)).toBe("activated");
  site.close();
  await page.goto(`${game.url}#ultimate:e5`);
  await page.reload();
  await expect(nextMark(page)).toHaveCount(1);
  await hintWorker(game);

  await page.goto(`${game.url}#gomoku:h8`);
  await game.press("Hint");
  await expect(game.alert).toContainText("no advice");
});

test("a tab left open across an update can begin a game whose network it has not used", async ({ game, page, site }, info) => {
  await game.start();
  await isKept(page);
  site.folder = nextRelease(info.outputPath("next"));
  expect(await install(page)).toBe("activated");
  await page.goto(`${game.url}#ultimate:e5`);
  await hintWorker(game);
  await expect(nextMark(page)).toHaveCount(0);
});

test("an update from a release whose worker had every network built in keeps them all", async ({ game, page, site }, info) => {
  await game.start();
  await isKept(page);
  await page.evaluate((home) => caches.open(`tictactoe ${home} 0123456789abcdef`), game.url);
  site.folder = nextRelease(info.outputPath("next"));
  expect(await install(page)).toBe("activated");
  expect((await networksKept(page)).sort()).toEqual(["lines.bin", "misere.bin", "ultimate.bin"]);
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
  expect(await install(page)).toBe("activated");
  expect(await hintWorker(game)).toContain(workerOf("dist"));

  site.close();
  await page.reload();
  await expect(nextMark(page)).toHaveCount(1);
  await expect(game.cell("b2")).toHaveAccessibleName("Row 2, column 2, X");
  expect(workerOf(site.folder)).not.toBe(workerOf("dist"));
  expect(await hintWorker(game)).toContain(workerOf(site.folder));
});

test("a half-uploaded release replaces nothing", async ({ game, page, site }, info) => {
  await game.start();
  await isKept(page);
  site.folder = nextRelease(info.outputPath("next"));
  rmSync(`${site.folder}/${workerOf(site.folder)}/search_bg.wasm`);
  expect(await install(page)).toBe("redundant");
  await page.reload();
  await expect(nextMark(page)).toHaveCount(0);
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

const FROM_A_LATER_RELEASE = "#9x9k9-later:a1";

test("a link that cannot be read offers a reload once an update is ready", async ({ game, page, site }, info) => {
  await game.start("3x3k3:b2");
  await isKept(page);
  await page.goto(game.url + FROM_A_LATER_RELEASE);
  await expect(game.alert).toContainText("Unknown board");
  await expect(game.button("Reload")).toBeHidden();

  site.folder = nextRelease(info.outputPath("next"));
  // The kept release answers this visit, while the next one downloads.
  await page.reload();
  await expect(game.alert).toContainText("an update is ready");
  await expect(nextMark(page)).toHaveCount(0);
  await game.expectAccessible();
  await game.press("Reload");
  await expect(nextMark(page)).toHaveCount(1);
  await expect(page).toHaveURL(game.url + FROM_A_LATER_RELEASE);
  await expect(game.alert).toContainText("Unknown board");
  await expect(game.button("Reload")).toBeHidden();
});

for (const serviceWorkers of ["allow", "block"]) {
  test.describe(`with service workers set to ${serviceWorkers}`, () => {
    test.use({ serviceWorkers });

    test("such a link pasted into a tab left open looks for an update", async ({ game, page, site }, info) => {
      await game.start();
      if (serviceWorkers === "allow") {
        await isKept(page);
      }
      site.folder = nextRelease(info.outputPath("next"));
      await page.goto(game.url + FROM_A_LATER_RELEASE);
      await game.press("Reload");
      await expect(nextMark(page)).toHaveCount(1);
    });
  });
}
