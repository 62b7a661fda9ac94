// Hosts that misbehave, or only behave otherwise.

import { writeFileSync } from "node:fs";
import { expect, save, test } from "./support/game.js";
import { editedRelease, install, isKept } from "./support/releases.js";
import { holdBack, NOT_FOUND } from "./support/server.js";

test.use({ serviceWorkers: "allow" });

const AGAINST_HARD = save("3x3k3:", { opponent: "hard" });
const FOR_EVER = { "cache-control": "max-age=31536000, immutable" };

const withHeaders = (answer, headers) => ({ ...answer, headers: { ...answer.headers, ...headers } });
const redirect = (location) => ({ status: 301, headers: { location }, body: "" });

/** The page and the worker both run: Hard answers, and with no notice that it could not. */
async function expectPlayable(game) {
  await game.press("Restart");
  await game.play("a1");
  await expect(game.status).toContainText("Computer moves to row 2, column 2.");
  await expect(game.alert).toBeHidden();
}

async function expectPlayableOffline(game, site) {
  site.close();
  for (const page of ["", "index.html"]) {
    await game.open(undefined, page);
    await expectPlayable(game);
  }
}

const DAMAGE = {
  "the page in place": (answer) => ({ ...answer, headers: { "content-type": "text/html" }, body: "<!doctype html>" }),
  half: (answer) => ({ ...answer, body: answer.body.subarray(0, answer.body.length / 2) }),
};

for (const [part, file] of Object.entries({ page: /^tictactoe-web.*wasm$/, worker: /search_bg.wasm$/ })) {
  for (const [name, damage] of Object.entries(DAMAGE)) {
    test(`${name} of the ${part}'s wasm is not kept, and the next visit recovers`, async ({ game, page, site }) => {
      await game.store(AGAINST_HARD);
      // As the manual advises for such names, so the browser's own cache holds the bad bytes too.
      site.quirk = (path, answer) => (file.test(path) ? withHeaders(damage(answer), FOR_EVER) : answer);
      await page.goto(game.url);
      expect(await install(page)).toBe("redundant");
      expect(await page.evaluate(() => caches.keys())).toEqual([]);

      site.quirk = () => undefined;
      await game.open();
      await expectPlayable(game);
      await isKept(page);
      await expectPlayableOffline(game, site);
    });
  }
}

test("half of the page is not kept", async ({ game, page, site }) => {
  site.quirk = (path, answer) => (["", "index.html"].includes(path) ? DAMAGE.half(answer) : answer);
  await page.goto(`${game.url}manifest.json`);
  expect(await install(page)).toBe("redundant");
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("bad bytes in the browser's own cache do not outlast the upload", async ({ game, page, site }) => {
    for (const [file, message] of [[/wasm$/, "could not load"], [/search_bg.wasm$/, "could not run"]]) {
      site.quirk = (path, answer) => (file.test(path) ? withHeaders(DAMAGE.half(answer), FOR_EVER) : answer);
      await game.store(save("3x3k3:a1", { opponent: "hard" }));
      await page.goto(game.url);
      await expect(game.alert).toContainText(message);
    }
    site.quirk = () => undefined;
    await game.open(AGAINST_HARD);
    await expectPlayable(game);
  });
});

for (const [habit, quirk] of Object.entries({
  "forbids caching": (_, answer) => withHeaders(answer, { "cache-control": "no-store" }),
  "redirects ./ to index.html": (path, answer) => (path === "" ? redirect("index.html") : answer),
  "redirects index.html to ./": (path, answer) => (path === "index.html" ? redirect("./") : answer),
  "does not serve ./": (path, answer) => (path === "" ? NOT_FOUND : answer),
  "recompresses pictures": (path, answer) => (path.endsWith(".png") ? { ...answer, body: "smaller" } : answer),
  "adds to the page": (path, answer) => (/^$|html$/.test(path) ? { ...answer, body: `${answer.body}<!-- ad -->` } : answer),
})) {
  test(`on a host that ${habit}, the game reloads and works offline`, async ({ game, page, site }) => {
    site.quirk = quirk;
    await game.open(AGAINST_HARD, "index.html");
    await isKept(page);
    await page.reload();
    await expectPlayable(game);
    await expectPlayableOffline(game, site);
  });
}

test("a download for offline play that hangs does not hold up the search", async ({ game, site }) => {
  const hang = holdBack(site, "search_bg.wasm");
  await game.open(AGAINST_HARD);
  await hang.asked;
  site.quirk = () => undefined;
  await expectPlayable(game);
});

test("stray files in the build do not stop offline play on a host that omits dotfiles", async ({ game, page, site }, info) => {
  site.folder = editedRelease(info.outputPath("littered"), (source) => {
    for (const file of [".DS_Store", "icons/.DS_Store", "worker/._worker.js", "icons/icon copy.svg"]) {
      writeFileSync(`${source}/${file}`, "litter");
    }
  });
  site.quirk = (path, answer) => (/(^|\/)\./.test(path) ? NOT_FOUND : answer);
  await game.open(AGAINST_HARD);
  await isKept(page);
  await expectPlayableOffline(game, site);
});

test("caches that another site deletes are refilled on the next visit", async ({ game, page, site }) => {
  const kept = () =>
    page.evaluate(async () => {
      const files = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return files.flat().map(({ url }) => url).sort();
    });
  await game.open(AGAINST_HARD);
  await isKept(page);
  const whole = await kept();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  expect(await kept()).toEqual([]);

  await game.open();
  await expect.poll(kept).toEqual(whole);
  await expectPlayableOffline(game, site);
});
