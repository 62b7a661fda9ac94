// A script written against release 0.1 of `tictactoe`. Later releases may add JSON fields.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const RIPE = "3x3k3:a1,a2,b1,b2";
const WON = `${RIPE},c1`;

function run(line, input = "") {
  const { status, stdout, stderr } = spawnSync("target/release/tictactoe", line.match(/\S+/g) ?? [], { input, encoding: "utf8" });
  return { status, stdout, stderr };
}

test("move prints one cell, at every level", () => {
  for (const level of ["", "--level easy", "--level normal", "--level HARD", "--level=hard"]) {
    expect(run(`move ${RIPE} ${level}`), level).toEqual({ status: 0, stdout: "c1\n", stderr: "" });
  }
  // Only Hard answers opposite corners on an edge.
  expect(run("move 3x3k3:a1,b2,c3").stdout).toMatch(/^(b1|a2|c2|b3)\n$/);
  expect(run("move 3x3k3:a1,b2,c3 --level normal").stdout).toMatch(/^(c1|a3)\n$/);
});

test("every command takes --seed and --think-ms", () => {
  for (const command of ["move", "analyze", "review"]) {
    expect(run(`${command} ultimate:e5 --seed 18446744073709551615 --think-ms 5`).status, command).toBe(0);
  }
});

test("--seed repeats a run", () => {
  const moves = (options) => run(`move - ${options}`, "5x5k4\ngomoku:h8\nultimate\n").stdout;
  for (const level of ["easy", "hard"]) {
    const first = moves(`--level ${level} --seed 1`);
    expect(first).toMatch(/^([a-o]\d+\n){3}$/);
    expect(moves(`--level ${level} --seed 1`)).toBe(first);
  }
  expect(new Set([1, 2, 3, 4].map((seed) => moves(`--level easy --seed ${seed}`))).size).toBeGreaterThan(1);
});

for (const { command, has, lacks } of JSON.parse(readFileSync(new URL("answers.json", import.meta.url), "utf8"))) {
  test(`${command} --json has the released fields`, () => {
    const answer = JSON.parse(run(`${command} --json`).stdout);
    expect(answer).toMatchObject(has);
    lacks.forEach((field) => expect(answer).not.toHaveProperty(field));
  });
}

test("without --json the answers are in words", () => {
  expect(run(`analyze ${RIPE}`).stdout).toContain("wins in 1");
  expect(run("review 3x3:a1,b1").stdout).toMatch(/Move 2.*b1.*b2/);
});

test("- answers a game a line, and goes on after a bad one", () => {
  const games = `${RIPE}\r\n\n3x3:a1,a1\n3x3:a1,b2,b1`;
  const error = "move 2 (a1): that cell is taken";
  expect(run("move -", games)).toMatchObject({ status: 1, stdout: `c1\nerror: ${error}\nc1\n` });
  for (const command of ["analyze", "review"]) {
    const answers = run(`${command} - --json`, games).stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
    expect(answers).toMatchObject([{ game: RIPE }, { error }, { game: "3x3k3:a1,b2,b1" }]);
  }
});

test("the exit status tells a bad game from wrong usage", () => {
  for (const line of ["move 3x3:a1,a1", `move ${WON}`, "analyze 2x2 --json", "review 3x3:z9"]) {
    expect(run(line), line).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^error: /) });
  }
  for (const line of ["move", "move 3x3 --level best", "--board 99x99", "--seed x"]) {
    expect(run(line).status, line).toBe(2);
  }
  for (const flag of ["--version", "-V"]) {
    expect(run(flag)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^tictactoe \d+\.\d+\.\d+/) });
  }
  for (const flag of ["--help", "-h", "help move"]) {
    expect(run(flag).status, flag).toBe(0);
  }
});

test("the dialogue takes --computer, --board, --seed and --think-ms", () => {
  const hard = run("--computer hard --seed 1", "Ada\nx\n1\nhint\nundo\nhelp\nquit\n");
  expect(hard.stdout).toContain("Best of luck Ada[x] and Computer[o]");
  expect(hard.stdout).toContain("Computer plays 5");
  expect(hard.stdout).not.toContain("SORRY!");
  expect(hard).toMatchObject({ status: 0, stdout: expect.stringMatching(/Thanks for playing!\n$/) });

  for (const [level, board, cell] of [["easy", "gomoku", "h8"], ["Normal", "4x4-misere", "b2"], ["hard", "ultimate", "e5"]]) {
    const { status, stdout } = run(`--computer ${level} --board ${board} --think-ms 5`, `\n\n${cell}\n`);
    expect({ status, stdout }, board).toEqual({ status: 0, stdout: expect.stringContaining("Computer plays") });
  }
});
