// What users stored with a released version. Add files for a new format; never change these.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/app.js";
import { ROOT } from "../support/server.js";

const fixture = (name) => join(ROOT, "tests/fixtures", name);
const read = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));

async function expectTheEvening(app) {
  await app.menu("History");
  await expect(app.page.getByRole("heading", { name: "Été 1758" })).toBeVisible();
  await app.tap("Older battles");
  await expect(app.page.locator(".battle-verdict")).toHaveText([
    "Unfinished",
    "Attacker wins 7 – 1 (North)",
    "Rallies (North)",
    "Raided (North)",
    "Defender wins 112 – 96 (South)",
    "Attacker runs (South)",
    "Attacker wins 3 – 2 (North)",
  ]);
  await expect(app.button(/^Fort Duquesne, 1758/)).toBeVisible();
  await expect(app.page.getByText(/damaged/)).toHaveCount(0);
  await expect(app.page.locator(".roller")).toHaveAttribute("data-theme", "dark");
}

test("an export of format 1 opens whole", async ({ app, page }) => {
  await app.open();
  await app.menu("History", "Backup");
  await page.getByLabel("Import a file").setInputFiles(fixture("export-1.json"));
  await expect(page.getByText("Imported 7 battles and 1 game.")).toBeVisible();
  await app.closePages();
  await expectTheEvening(app);
});

test("storage of format 1 opens whole, at its unfinished battle", async ({ app, page }) => {
  await app.open();
  await app.storage(read("export-1.json").entries);
  await page.reload();
  await expect(app.verdict).toHaveText("Attacker’s choice");
  await expectTheEvening(app);
});

test("links of format 1 open", async ({ app, page }) => {
  for (const { what, fragment, shows } of read("links-1.json")) {
    await page.goto(app.url + fragment);
    await expect(page.getByText(shows, { exact: true }).filter({ visible: true }), what).toBeVisible();
  }
});
