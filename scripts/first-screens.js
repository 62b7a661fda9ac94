// first-screens.js SITE: runs the built app as a first visit in each language, and adds what it draws to the
// site's index.html, as a `<template>` each. `web/start/first-screen.js` shows one while the app loads.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { transformSync } from "esbuild";
import { JSDOM } from "jsdom";

const PLACE = "<!-- first screens -->";

const site = process.argv[2];
const read = (file) => readFileSync(join(site, file), "utf8");
const html = read("index.html");
const { head } = new JSDOM(html).window.document;
const locales = head.querySelector("#locales").content;
const wasm = new WebAssembly.Module(readFileSync(join(site, head.querySelector("#wasm").content)));
// jsdom runs no modules.
const { code: bindings } = transformSync(read(head.querySelector('[rel="modulepreload"]').getAttribute("href")), {
  format: "iife",
  globalName: "app",
  logLevel: "error",
});

/** A browser that asks for `tag` and has its file, with what the app needs and jsdom lacks. */
function browserIn(tag) {
  const { window } = new JSDOM(html, { url: "https://localhost/", runScripts: "outside-only" });
  Object.assign(window, { TextDecoder, TextEncoder, WebAssembly });
  Object.defineProperty(window.navigator, "languages", { value: window.Array.of(tag) });
  window.Element.prototype.scrollIntoView = () => {};
  window.HTMLDialogElement.prototype.showModal = function () {
    this.open = true;
  };
  const catalogue = { id: `catalogue-${tag}`, content: read(`${locales}${tag}.ftl`) };
  window.document.head.append(Object.assign(window.document.createElement("meta"), catalogue));
  return window;
}

/** Puts into attributes the state that HTML would otherwise lose, or that the policy would block. */
function freeze(page) {
  page.ownerDocument.activeElement.toggleAttribute("autofocus", true);
  page.querySelector("dialog").open = false;
  page.querySelectorAll("input").forEach((input) => input.toggleAttribute("checked", input.checked));
  page.querySelectorAll("input:not([type=radio], [type=checkbox])").forEach((input) => input.setAttribute("value", input.value));
  page.querySelectorAll("option").forEach((option) => option.toggleAttribute("selected", option.selected));
  for (const element of [page, ...page.querySelectorAll("*")].filter((element) => element.hasAttribute("style"))) {
    element.setAttribute("data-style", element.getAttribute("style"));
    element.removeAttribute("style");
  }
}

async function firstScreen(tag) {
  const window = browserIn(tag);
  const { document } = window;
  window.eval(`${bindings}; (module) => app.initSync({ module })`)(wasm);
  // It has all that it needs, so it draws without waiting for anything.
  await setImmediate();
  const { lang, dir } = document.documentElement;
  if (lang !== tag || !document.querySelector(".page dialog[open]")) {
    throw new Error(`the app did not open its dialog in ${tag}`);
  }
  const page = document.querySelector(".page");
  freeze(page);
  const template = Object.assign(document.createElement("template"), { lang, dir, title: document.title });
  // Leptos marks its places with empty comments.
  template.innerHTML = page.outerHTML.replaceAll("<!---->", "");
  window.close();
  return template.outerHTML;
}

if (!html.includes(PLACE)) {
  throw new Error(`index.html has no ${PLACE}`);
}
const screens = [];
for (const file of readdirSync(join(site, locales)).filter((file) => /^[^.]+\.ftl$/.test(file)).sort()) {
  screens.push(await firstScreen(basename(file, ".ftl")));
}
writeFileSync(join(site, "index.html"), html.replace(PLACE, () => screens.join("\n")));
