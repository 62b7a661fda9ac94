// A browser that translates the page replaces each text node with a <font> that holds its own.

import { expect, Game, save, test } from "./support/game.js";

function translate() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (texts.nextNode()) {
    nodes.push(texts.currentNode);
  }
  for (const node of nodes.filter(({ parentElement }) => parentElement.tagName !== "FONT")) {
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  }
}

test("a translated page says all that an untranslated one does", async ({ game, browser }) => {
  const plain = new Game(await browser.newPage(), game.url);
  const words = ({ page }) => page.locator(".page").evaluate((page) => page.textContent);
  const boardSize = ({ page }) => page.getByRole("combobox", { name: "Board size" }).first();
  // Each step ends once the page has nothing more to say.
  const steps = [
    (game) => game.open(save("3x3k3:a1,b1", { coach: true })).then(() => expect(game.cells(/wins/)).not.toHaveCount(0)),
    (game) => game.press("Moves"),
    (game) => game.play("b2").then(() => expect(game.cells(/loses/)).toHaveCount(6)),
    (game) => game.rush("a1"),
    (game) => game.rush("c1", "c3", "a3"),
    (game) => game.press("Close"),
    (game) => game.press("Rename", game.card(2)).then(() => game.page.keyboard.type("mark\n")),
    (game) => game.dialog.getByRole("textbox").fill("").then(() => game.press("Save")),
    (game) => game.dialog.getByRole("textbox").fill("Bo").then(() => game.press("Save")),
    (game) => game.press("Review").then(() => expect(game.page.getByText("second look")).toBeVisible()),
    (game) => game.page.getByRole("checkbox", { name: "Coach" }).uncheck(),
    (game) => game.press("Try again"),
    (game) => game.press("Back to my game"),
    (game) => game.press("Restart"),
    (game) => game.press("Change pieces"),
    (game) => game.dialog.getByRole("combobox", { name: "Board size" }).selectOption("ultimate"),
    (game) => game.press("Play as O"),
    (game) => boardSize(game).selectOption("4x4k4"),
    (game) => game.press("Undo"),
  ];
  for (const step of steps) {
    await step(plain);
    await step(game);
    expect(await words(game), String(step)).toBe(await words(plain));
    await game.page.evaluate(translate);
  }
  await plain.page.close();
});
