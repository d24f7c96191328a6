/**
 * Imports the roller that is deployed now. Browsers may keep the loader across a deploy, so it names no version.
 * @returns {Promise<typeof import("./roller/roller.js")>}
 */
export async function importRoller() {
  const response = await fetch(new URL("element/current.json", import.meta.url), { cache: "no-cache" });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${response.url}`);
  return import(new URL((await response.json()).roller, response.url).href);
}
