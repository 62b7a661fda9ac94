// Checks that style.css lists every sheet, that each class and each animation belongs to one of them, and that
// only a feature and `app` name that feature's classes.

import { readFileSync, readdirSync } from "node:fs";
import { sep } from "node:path";
import { findAll, parse, walk } from "css-tree";

function read(path) {
  const onParseError = ({ message, line }) => {
    throw new Error(`${path}:${line}: ${message}`);
  };
  return parse(readFileSync(path, "utf8"), { parseValue: false, parseAtrulePrelude: path === "style.css", onParseError });
}

/** The classes of the element that a selector styles. Those before a combinator or in `:has()` are only context. */
function subjectClasses(selector) {
  const parts = selector.children.toArray();
  return parts.slice(parts.findLastIndex((part) => part.type === "Combinator") + 1).flatMap((part) => {
    if (part.type === "ClassSelector") {
      return [`.${part.name}`];
    }
    const isList = part.type === "PseudoClassSelector" && ["is", "where", "not"].includes(part.name);
    return isList ? part.children.first.children.toArray().flatMap(subjectClasses) : [];
  });
}

/** The classes that a sheet styles, and the animations that it defines. */
function namesIn(path) {
  const names = new Set();
  walk(read(path), (node) => {
    if (node.type === "Rule") {
      node.prelude.children.forEach((selector) => subjectClasses(selector).forEach((name) => names.add(name)));
    } else if (node.type === "Atrule" && node.name === "keyframes") {
      names.add(`@keyframes ${node.prelude.value.trim()}`);
    }
  });
  return names;
}

const listed = findAll(read("style.css"), (node) => node.type === "String").map((node) => node.value);
const sheets = readdirSync("src", { recursive: true })
  .filter((path) => path.endsWith(".css"))
  .map((path) => `src/${path.replaceAll(sep, "/")}`);

const faults = [
  ...sheets.filter((path) => !listed.includes(path)).map((path) => `style.css does not list ${path}`),
  ...listed.filter((path) => !sheets.includes(path)).map((path) => `style.css lists ${path}, which is not a sheet in src/`),
];
const owners = new Map();
for (const path of sheets) {
  for (const name of namesIn(path)) {
    if (owners.has(name)) {
      faults.push(`${name} is in both ${owners.get(name)} and ${path}`);
    }
    owners.set(name, path);
  }
}

const folderOf = (path) => path.split("/")[1];
const features = readdirSync("crates/controller/src").filter((name) => !["app", "common"].includes(name));
for (const path of sheets.filter((path) => folderOf(path) !== "app")) {
  for (const { name } of findAll(read(path), (node) => node.type === "ClassSelector")) {
    const folder = folderOf(owners.get(`.${name}`) ?? path);
    if (features.includes(folder) && folder !== folderOf(path)) {
      faults.push(`${path} names .${name}, which belongs to ${folder}`);
    }
  }
}

faults.forEach((fault) => console.error(fault));
process.exitCode = faults.length > 0 ? 1 : 0;
