// `cargo xtask test` builds the next version with one more folder of messages, and one more line in their index.
import { expect, test } from "../support/app.js";
import { NEXT_VERSION } from "../support/server.js";

test.use({ locale: "pl-PL" });

test("a third language that is added by data alone is chosen, counted in and listed", async ({ app, page, site }) => {
  site.folder = NEXT_VERSION;
  await app.open();
  await expect(page.locator("html")).toHaveAttribute("lang", "pl");
  await expect(app.main).toHaveText("Rzut: 10 kostek");
  await page.getByRole("textbox").first().fill("13");
  await expect(app.main).toHaveText("Rzut: 22 kostki");
  await app.menu("English");
  await expect(app.button("Polski")).toBeVisible();
});
