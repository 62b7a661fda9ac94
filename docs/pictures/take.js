// Takes the README's screenshots and the picture for link previews, from the release in dist/.

import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { Game, PHONE, save } from "../../tests/support/game.js";
import { host } from "../../tests/support/server.js";

const PLAYERS = { left_name: "Ada", right_name: "Grace", left_wins: 2, right_wins: 1, ties: 1 };
const WON = "3x3k3:b2,b1,a1,c3,a3,a2,c1";
const GOMOKU =
  "15x15k5:k5,i11,g11,h11,h10,i9,i12,k9,h12,g12,j9,f10,j10,j11,i7,f13,e14,f11,f12,e10,h13,d9,c8,c10,d10,e8,f7,b11,a12,e11,e12,g9,c13,e9,e7,f9,h9,c9";
const DESKTOP = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 };
const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 }, deviceScaleFactor: 1.5 };

// A preview is shown small, so it keeps only the board and the title.
const POSTER = `
  .page { --room: 530px; display: flex; flex-direction: row-reverse; align-items: center; gap: 50px; height: 630px; margin: 0 50px; }
  main > :not(.board), nav, footer, .letters, .numbers { display: none !important; }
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

await take("docs/pictures/win.png", DESKTOP, (game) => game.open(save(WON, PLAYERS)));
await take("docs/pictures/review.png", { ...DESKTOP, colorScheme: "dark" }, async (game) => {
  await game.open(save(GOMOKU, PLAYERS));
  await game.press("Review");
  await game.page.getByText("worth a second look").waitFor({ timeout: 120_000 });
  await game.button("Show").nth(3).click();
  await game.page.mouse.move(0, 0);
});
await take("docs/pictures/setup.png", SMALL_PHONE, (game) => game.open());
await take("docs/pictures/coach.png", SMALL_PHONE, async (game) => {
  await game.open(save("3x3k3:a1,a2,b1,b2", { ...PLAYERS, opponent: "hard", coach: true }));
  await game.cells(/wins/).waitFor();
});
await take("docs/pictures/daily.png", SMALL_PHONE, async (game) => {
  await game.page.clock.setFixedTime("2026-12-10T12:00");
  await game.open(undefined, "#daily=2026-12-10");
  await game.marks.first().waitFor();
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
