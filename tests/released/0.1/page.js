// The page by the roles and names of release 0.1. Later releases may add extras after a cell's commas.

import { expect } from "@playwright/test";

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const board = (page) => page.getByRole("grid", { name: "Board", exact: true });
export const card = (page, number) => page.getByRole("region", { name: `Player ${number}`, exact: true });
export const opponent = (within, name) => within.getByRole("radiogroup", { name: "Opponent" }).getByRole("radio", { name });
export const coach = (page) => page.getByRole("checkbox", { name: "Coach", exact: true });

export function cell(page, name) {
  return board(page).getByRole("button", { name: `Row ${name.slice(1)}, column ${name.charCodeAt(0) - 96},` });
}

export async function openWith(page, site, save, fragment = "") {
  await page.goto(`${site.url}manifest.json`);
  await page.evaluate((text) => localStorage.setItem("tictactoe", text), save);
  await page.goto(site.url + fragment);
  await expect(board(page)).toBeVisible();
}

/** `marks` lists every mark on the board, as in `{ X: "a1 b2", O: "c3" }`. */
export async function expectMarks(page, marks) {
  for (const mark of ["X", "O"]) {
    const [cells, name] = [marks[mark]?.split(" ") ?? [], new RegExp(`^Row \\d+, column \\d+, ${mark}(,|$)`)];
    await expect(board(page).getByRole("button", { name })).toHaveCount(cells.length);
    for (const each of cells) {
      await expect(cell(page, each)).toHaveAccessibleName(name);
    }
  }
}

export async function expectToMove(page, number) {
  await expect(card(page, number)).toHaveAttribute("aria-current", "true");
  await expect(card(page, 3 - number)).not.toHaveAttribute("aria-current", "true");
}

export async function expectScore(page, values) {
  await expect(page.getByRole("region", { name: "Score" }).getByRole("definition")).toHaveText(values.map(String));
}
