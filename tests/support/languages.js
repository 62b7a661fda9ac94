// The catalogues, and what a page says.

import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "crates/text/locales";

export const TAGS = readdirSync(FOLDER).filter((file) => file.endsWith(".ftl")).map((file) => file.replace(".ftl", ""));

const catalogue = (tag) => readFileSync(`${FOLDER}/${tag}.ftl`, "utf8");

/** A message of one line, with `values` for its variables. */
export function message(tag, id, values = {}) {
  const [, text] = catalogue(tag).match(new RegExp(`^${id} = (.*)`, "m"));
  return text.replace(/\{ \$(\w+) \}/g, (_, name) => values[name]);
}

/** Runs of two Latin letters or more, which leaves out the marks and the notation. */
const latinWords = (text) => text.toLowerCase().match(/\p{Script=Latin}{2,}/gu) ?? [];

/** All that the page shows or tells a screen reader, but for the list of languages. */
export function everythingSaid(page) {
  return page.evaluate(() => {
    const body = document.querySelector(".page").cloneNode(true);
    body.querySelectorAll(".language option").forEach((option) => option.remove());
    const textsOf = (element) => [
      ...["aria-label", "aria-valuetext", "title"].map((name) => element.getAttribute(name)),
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ];
    return [document.title, ...[...body.querySelectorAll("*")].flatMap(textsOf)].filter((text) => text?.trim());
  });
}

/** The words in Latin letters on the page that are in none of the language's messages. */
export async function foreignWords(page, tag) {
  const values = catalogue(tag).replace(/^#.*|^[\w-]+ =|\$\w+|\{ [\w-]+ \}|\[\w+\]/gm, " ");
  const own = new Set(latinWords(values));
  return latinWords((await everythingSaid(page)).join(" ")).filter((word) => !own.has(word));
}
