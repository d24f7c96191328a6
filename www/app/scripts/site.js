// Fetches site.json and the files that it names, while the wasm that checks them is still on its way, and keeps them
// for use offline.

/**
 * Each file by its address: its text, a `data:` address for an image, or why it could not be had.
 * @typedef {Record<string, { content?: string, error?: string }>} SiteFiles
 */

const SITE = "site.json";
/** A game file's limit, in UTF-16. */
const MOST_BYTES = 2 ** 21 + 2;
/** The service worker passes a request with this on to the server, and answers 204 if that is out of reach. */
const FRESH = "?fresh";
const CACHE = `flag-and-splatter-site ${new URL("./", location.href)}`;

/**
 * Unlike `Response.text`, a `FileReader` heeds a byte order mark, and so reads Notepad's UTF-16.
 * @param {string} address
 * @param {"readAsText" | "readAsDataURL"} method
 * @param {boolean} isFresh
 * @returns {Promise<SiteFiles[string]>}
 */
async function download(address, method, isFresh) {
  const response = await (isFresh ? fetch(address + FRESH, { cache: "no-cache" }) : fetch(address)).catch(() => {});
  const blob = response?.status === 204 ? undefined : await response?.blob().catch(() => {});
  if (!response || !blob) throw new Error(`${address}: it is out of reach`);
  if (!response.ok) return { error: `the server answered ${response.status}` };
  if (blob.size > MOST_BYTES) return { error: "it is over the limit of 1 MB for a game, or 2 MB for an image" };
  const reader = new FileReader();
  reader[method](method === "readAsText" ? new Blob([blob]) : blob);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return { content: String(reader.result) };
}

/**
 * @param {boolean} isFresh
 * @returns {Promise<SiteFiles>}
 */
async function downloadAll(isFresh) {
  const own = await download(SITE, "readAsText", isFresh);
  const { games, icon, logo } = await new Response(own.content).json().then(Object, () => ({}));
  /** @type {(list: unknown[], method: "readAsText" | "readAsDataURL") => Promise<unknown[]>[]} */
  const each = (list, method) =>
    list
      // What is left out here is a built-in game's id, or else a mistake that the wasm will name.
      .filter((address) => typeof address === "string" && !/^[a-z0-9-]*$|^\/|[:\\?#]|\.\./.test(address))
      .map(async (address) => [address, await download(String(address), method, isFresh)]);
  const listed = Array.isArray(games) ? games.slice(0, 50) : [];
  const named = await Promise.all([...each(listed, "readAsText"), ...each([icon, logo], "readAsDataURL")]);
  return Object.fromEntries([[SITE, own], ...named]);
}

/** @param {SiteFiles} files */
export async function keep(files) {
  const cache = await caches.open(CACHE);
  await cache.put(SITE, new Response(JSON.stringify(files)));
}

/**
 * The files as they were last kept, or else as the page has preloaded them.
 * @returns {Promise<{ files: SiteFiles, isKept: boolean }>}
 */
export async function loadSite() {
  const kept = await globalThis.caches?.match(SITE, { cacheName: CACHE }).catch(() => {});
  return kept ? { files: await kept.json(), isKept: true } : { files: await downloadAll(false), isKept: false };
}

/**
 * The files as the server has them now, unless they are the same as `files` or are out of reach.
 * @param {SiteFiles | undefined} files
 */
export async function changesTo(files) {
  const fresh = navigator.onLine ? await downloadAll(true).catch(() => {}) : undefined;
  return JSON.stringify(fresh) === JSON.stringify(files) ? undefined : fresh;
}
