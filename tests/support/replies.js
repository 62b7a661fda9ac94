// Delaying the search worker's replies, as if they were still on their way.

import { expect } from "@playwright/test";

/** Call it before the page opens. */
export function watchWorkers(page) {
  return page.addInitScript(() => {
    window.Worker = class extends Worker {
      #isAsked = false;

      constructor(...options) {
        super(...options);
        this.addEventListener("message", (event) => {
          if (window.held && this.#isAsked) {
            event.stopImmediatePropagation();
            window.held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
          }
        });
      }

      postMessage(request) {
        this.#isAsked = true;
        super.postMessage(request);
      }
    };
  });
}

/** Runs `ask`, holds the reply that it causes, and delivers that once `meanwhile` has run. */
export async function delayReply(page, ask, meanwhile) {
  await page.evaluate(() => (window.held = []));
  await ask();
  await expect.poll(() => page.evaluate(() => window.held.length)).toBe(1);
  await meanwhile();
  await page.evaluate(() => {
    const [deliver] = window.held;
    window.held = undefined;
    deliver();
  });
}
