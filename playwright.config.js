import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  reporter: "list",
  use: {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    actionTimeout: 10_000,
    // Left unset, Playwright uses its own download.
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
