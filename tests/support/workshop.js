import { expect } from "./app.js";

export async function openWorkshop(app, place = "") {
  await app.page.goto(`${app.url}workshop.html${place}`);
  await expect(app.page.getByRole("navigation")).toBeVisible();
}

export const select = (app, name) => app.page.getByRole("combobox", { name, exact: true });

/** The figures that stay in sight in the editor. */
export const answers = (app) => app.page.locator(".answers");

export const importFile = (app, buffer) =>
  app.page.getByLabel("Import a game file").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
