import { expect, PHONE, test } from "./support/game.js";

const slider = (game) => game.card(2).getByRole("slider", { name: "Level" });
const radio = (game, name) => game.page.getByRole("radio", { name });

test("the slider and the radios show one level, which a reload keeps", async ({ game, page }) => {
  await game.start("3x3k3:a1,b2");
  await expect(slider(game)).toBeHidden();

  await game.start("3x3k3:a1,b2", { opponent: "easy" });
  await expect(slider(game)).toHaveValue("2");
  for (const [level, band] of [[3, "Easy"], [4, "Normal"], [7, "Normal"], [8, "Hard"]]) {
    await slider(game).fill(String(level));
    await expect(radio(game, band)).toBeChecked();
    await expect(game.card(2)).toContainText(`Level ${level}`);
    await expect(slider(game)).toHaveAttribute("aria-valuetext", `${level} of 10, ${band}`);
  }
  await slider(game).press("ArrowRight");
  await page.reload();
  await expect(slider(game)).toHaveValue("9");
  await expect(game.marks).toHaveCount(2);
  await game.expectAccessible();

  // The radio that shows the band still picks its own level.
  await radio(game, "Hard").click();
  await expect(slider(game)).toHaveValue("10");
  await radio(game, "Normal").check();
  await expect(slider(game)).toHaveValue("4");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("a tap on the track or a slide sets the level, and a scroll or a tap nearby does not", async ({ game, page }) => {
    await game.start("15x15k5:", { opponent: "easy" });
    const { x, y, width, height } = await slider(game).boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = async (...path) => {
      for (const [step, [across, down]] of path.entries()) {
        const touchPoints = [{ x: x + across * width, y: y + down, radiusX: 12, radiusY: 12 }];
        await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    };

    await touch([0.8, 10]);
    await touch([0.5, height + 8]);
    await expect(slider(game)).toHaveValue("2");
    await touch([0.97, height - 9]);
    await expect(slider(game)).toHaveValue("10");
    await touch([0.9, 10], [0.7, 10], [0.4, 12], [0.02, 14]);
    await expect(slider(game)).toHaveValue("1");
    await touch([0.8, height - 9], [0.8, 10], [0.8, -10], [0.8, -30]);
    await expect(slider(game)).toHaveValue("1");
  });

  test("a win offers the next level, in one row with the other ways on", async ({ game, page }) => {
    await game.start("3x3k3:a1,a2,b1,b2", { version: 2, opponent: "9" });
    await game.play("c1");
    for (const [width, height] of [[320, 568], [430, 740], [568, 320], [844, 390], [390, 664]]) {
      await page.setViewportSize({ width, height });
      const boxes = await Promise.all(["Play again", "Try level 10", "Review"].map((name) => game.button(name).boundingBox()));
      expect(new Set(boxes.map((box) => box.y)).size, `${width} px`).toBe(1);
      expect((await slider(game).boundingBox()).height).toBeGreaterThanOrEqual(44);
    }

    await game.press("Try level 10");
    await expect(slider(game)).toHaveValue("10");
    await expect(game.status).toContainText("Computer moves");
    await game.expectScore(1, 0, 0);
  });
});
