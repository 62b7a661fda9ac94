import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("the manual's example bot plays a match with no forfeit", () => {
  const [, source] = readFileSync("docs/terminal.md", "utf8").match(/```python\n(.*?)```/s);
  const bot = test.info().outputPath("bot.py");
  writeFileSync(bot, source);
  const options = ["--board", "7x6k4", "--games", "4", "--grace-ms", "600000", "--json"];
  const { stdout } = spawnSync("target/release/tictactoe", ["match", `python3 '${bot}'`, "1", ...options], { encoding: "utf8" });
  expect(JSON.parse(stdout).games.map(({ forfeit }) => forfeit)).toEqual(Array(4).fill(undefined));
});
