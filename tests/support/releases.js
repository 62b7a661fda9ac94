// Making other releases, and watching the browser keep them.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";

/** What `scripts/build` has before it makes a release, and so what `trunk serve` would serve. */
export const UNSEALED = "target/site";

/** Seals into `folder` a copy of the build, after `edit` has had the copy's path. */
export function editedRelease(folder, edit) {
  const source = `${folder}-source`;
  cpSync(UNSEALED, source, { recursive: true });
  edit(source);
  execFileSync("scripts/seal", [source, folder]);
  return folder;
}

/** A release with another worker, other languages, and the mark that `nextMark` finds. */
export function nextRelease(folder) {
  return editedRelease(folder, (source) => {
    appendFileSync(`${source}/worker/worker.js`, "// next\n");
    appendFileSync(`${source}/locales/es.ftl`, "# next\n");
    writeFileSync(`${source}/index.html`, readFileSync(`${source}/index.html`, "utf8").replace("<title>", '<meta name="next" /><title>'));
  });
}

export const nextMark = (page) => page.locator('meta[name="next"]');

export const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 15_000 });

/** Has the browser install what the site now holds, and resolves to "activated" or "redundant". */
export function install(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    if (registration.active && !registration.installing) {
      await registration.update();
    }
    const next = registration.installing ?? registration.waiting ?? registration.active;
    while (next && !["activated", "redundant"].includes(next.state)) {
      await new Promise((resolve) => (next.onstatechange = resolve));
    }
    return next?.state ?? "redundant";
  });
}
