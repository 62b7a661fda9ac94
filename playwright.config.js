import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  projects: [
    { name: "chromium", testIgnore: "smoke/**" },
    // `scripts/smoke` gives these their browsers and a display.
    { name: "smoke", testMatch: "smoke/**/*.spec.js" },
  ],
  use: {
    viewport: { width: 1280, height: 720 },
    // The offline tests turn it on. Elsewhere it would hide requests from the tests.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-gpu", "--disable-sync", "--disable-quic"],
    },
  },
});
