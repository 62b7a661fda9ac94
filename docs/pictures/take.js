// Takes the README's screenshots and the picture for link previews, from the release in dist/.

import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { Game, PHONE, save } from "../../tests/support/game.js";
import { host } from "../../tests/support/server.js";

const PLAYERS = { left_name: "Ada", right_name: "Grace", left_wins: 2, right_wins: 1, ties: 1 };
const WON = "3x3k3:b2,b1,a1,c3,a3,a2,c1";
const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 }, deviceScaleFactor: 1.5 };

// A preview is shown small, so it keeps only the board and the title.
const POSTER = `
  .page { --room: 530px; display: flex; flex-direction: row-reverse; align-items: center; gap: 50px; height: 630px; margin: 0 50px; }
  main > :not(.board), header button, footer, .letters, .numbers { display: none !important; }
  header { display: flex; flex: 1; }
  h1 { font-size: 88px; line-height: 1.05; }
  h1::after { content: "Play a friend or the computer."; display: block; margin-top: 20px; color: var(--soft); font: 32px var(--sans); }
`;

const site = await host("dist");
const browser = await chromium.launch(config.use.launchOptions);

/**
 * @param {string} path
 * @param {import("@playwright/test").BrowserContextOptions} screen
 * @param {(game: Game) => Promise<unknown>} arrange
 * @returns {Promise<void>}
 */
async function take(path, screen, arrange) {
  const page = await browser.newPage({ ...screen, reducedMotion: "reduce", bypassCSP: true });
  await arrange(new Game(page, site.url));
  await page.screenshot({ path });
  await page.close();
}

await take("docs/pictures/win.png", { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 }, (game) =>
  game.open(save(WON, PLAYERS)),
);
await take("docs/pictures/setup.png", SMALL_PHONE, (game) => game.open());
await take("docs/pictures/coach.png", SMALL_PHONE, async (game) => {
  await game.open(save("3x3k3:a1,a2,b1,b2", { ...PLAYERS, opponent: "hard", coach: true }));
  await game.cells(/wins/).waitFor();
});
await take("docs/pictures/ultimate.png", { ...SMALL_PHONE, colorScheme: "dark" }, (game) =>
  game.open(save("ultimate:c5,h5,e5,d5,a5,b5,f4,h2,d6,b8,c4,g2,c6,h8,i2,g5,i5,i4", PLAYERS)),
);
await take("web/preview.png", { viewport: { width: 1200, height: 630 } }, async (game) => {
  await game.open(save(WON, PLAYERS));
  await game.page.locator("h1").evaluate((title) => (title.textContent = document.title));
  await game.page.addStyleTag({ content: POSTER });
});

await browser.close();
site.close();
