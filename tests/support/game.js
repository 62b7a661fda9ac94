// The page as a player or a screen reader meets it: by roles and names alone.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "./site.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const STARTER_WINS = "a1 a2 b1 b2 c1";
export const TIE = "a1 b2 c3 b1 b3 a3 c1 c2 a2";

/** A save of `game`, given in notation, between Mark and John. */
export function save(game, changes = {}) {
  const cursor = (game.match(/[:,][a-t]\d/g) ?? []).length;
  const players = { left_name: "Mark", right_name: "John", left_mark: "x", opponent: "human" };
  const score = { left_wins: 0, right_wins: 0, ties: 0 };
  return JSON.stringify({ version: 1, ...players, starter: "turns", coach: false, ...score, game, cursor, ...changes });
}

export class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.getByRole("grid", { name: "Board" });
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
    this.score = page.getByRole("region", { name: "Score" });
    this.marks = this.cells(/^Row \d+, column \d+, [XO]/);
  }

  /** Puts `saved` in storage, from a page of the site that is not the game. */
  async store(saved) {
    await this.page.goto(`${this.url}manifest.json`);
    await this.page.evaluate((text) => localStorage.setItem("tictactoe", text), saved);
  }

  /** Opens the page, with `saved` in storage if it is given. */
  async open(saved, fragment = "") {
    if (saved !== undefined) {
      await this.store(saved);
    }
    await this.page.goto(this.url + fragment);
    await expect(this.board).toBeVisible();
  }

  async start(game = "3x3k3:", changes = {}) {
    await this.open(save(game, changes));
  }

  cell(name) {
    return this.cells(`Row ${name.slice(1)}, column ${name.charCodeAt(0) - 96},`);
  }

  cells(name) {
    return this.board.getByRole("button", { name });
  }

  card(number) {
    return this.page.getByRole("region", { name: `Player ${number}` });
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  async press(name, within) {
    await this.button(name, within).click();
  }

  async fromMenu(name) {
    await this.press("Menu");
    await this.press(name, this.dialog);
  }

  async fromMyGames(name) {
    await this.press("My games");
    await this.press(name, this.dialog);
  }

  /** Clicks each cell once it can be played. */
  async play(names) {
    for (const name of names.split(" ")) {
      await this.cell(name).click();
    }
  }

  /** Clicks cells, by name, and buttons, by label, faster than any hand and whatever their state. */
  async rush(...names) {
    await this.page.evaluate(async (names) => {
      for (const name of names) {
        const labelled = [...document.querySelectorAll("button")].find((button) => button.textContent === name);
        (labelled ?? document.getElementById(`cell-${name}`)).click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, names);
  }

  async addPlayer(name, mark) {
    await this.press("Add player");
    await this.dialog.getByRole("textbox", { name: "Name" }).fill(name);
    if (mark) {
      await this.dialog.getByRole("radio", { name: mark, exact: true }).check();
    }
    await this.press("Add");
  }

  async expectScore(...values) {
    await expect(this.score.getByRole("definition")).toHaveText(values.map(String));
  }

  async stored(key = "tictactoe") {
    return this.page.evaluate((key) => localStorage.getItem(key), key);
  }

  async expectAccessible() {
    for (const colorScheme of ["light", "dark"]) {
      await this.page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      expect((await new AxeBuilder({ page: this.page }).analyze()).violations).toEqual([]);
    }
  }
}

/** Adds to `faults` whatever throws, breaks the policy or leaves the site. */
export function watch(page, site, faults) {
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /panicked|Content Security/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url()));
}

export const test = base.extend({
  game: async ({ page, site }, use) => {
    const faults = [];
    watch(page, site, faults);
    await use(new Game(page, site.url));
    expect(faults).toEqual([]);
  },
});
