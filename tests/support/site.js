// Gives each test a host of its own, serving the release in dist/.

import { test as base } from "@playwright/test";
import { host } from "./server.js";

export { expect } from "@playwright/test";

export const test = base.extend({
  release: ["dist", { option: true }],
  site: async ({ release }, use) => {
    const site = await host(release);
    await use(site);
    site.close();
  },
});
