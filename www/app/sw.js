// Keeps one whole version of the app for use offline.

/**
 * The build puts a line before this script that sets `self.version`.
 * @typedef {object} Version
 * @property {string} folder This version's code is in a folder of its own.
 * @property {[path: string, integrity: string][]} files
 */

const worker = /** @type {ServiceWorkerGlobalScope & { version: Version }} */ (/** @type {unknown} */ (self));
const { folder: FOLDER, files: FILES } = worker.version;
const { registration } = worker;
const ROOT = registration.scope;
/** Caches belong to the whole origin, where there may be other apps, or other copies of this one. */
const OURS = `flag-and-splatter ${ROOT} `;
const CACHE = OURS + FOLDER;

/**
 * A copy that holds its whole body, and is not marked as redirected, which a navigation would refuse.
 * @param {[path: string, integrity: string]} file
 * @returns {Promise<[string, Response]>}
 */
async function download([path, integrity]) {
  const response = await fetch(ROOT + path, { integrity, cache: "no-cache" });
  const body = await response.blob();
  // Hosts may add to a page, so it is held only to naming this version's code.
  if (!response.ok || (path === "" && !(await body.text()).includes(FOLDER))) {
    throw new Error(`${ROOT + path} is missing, or belongs to another version`);
  }
  return [ROOT + path, new Response(body, { headers: response.headers })];
}

async function install() {
  const files = await Promise.all([download(["", ""]), ...FILES.map(download)]);
  const wasThere = await caches.has(CACHE);
  try {
    const cache = await caches.open(CACHE);
    await Promise.all(files.map(([address, response]) => cache.put(address, response)));
  } catch (error) {
    if (!wasThere) await caches.delete(CACHE);
    throw error;
  }
}

/** Another tab may still be running an older version, and need the parts that it has not loaded yet. */
async function dropOtherVersions() {
  const tabs = await worker.clients.matchAll();
  const names = await caches.keys();
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(names.filter((name) => name.startsWith(OURS) && name !== CACHE).map((name) => caches.delete(name)));
}

/** Another app on the same origin may have cleared every cache. */
async function refill() {
  if (!(await caches.has(CACHE))) await install().catch(() => {});
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  // Code is in the cache that is named after its folder.
  const cacheName = OURS + (/^app\/\w+\//.exec(path)?.[0] ?? FOLDER);
  return (await caches.match(ROOT + path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => event.data === "take over" && worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // The app asks for these in the background, and being offline is then no error.
  if (request.url.endsWith("?fresh") && request.mode !== "navigate") {
    return event.respondWith(fetch(request).catch(() => new Response(null, { status: 204 })));
  }
  const [address] = request.url.split(/[?#]/);
  // The workshop is the same page under another name.
  const path = address.slice(ROOT.length).replace(/^(index|workshop)(\.html)?$/, "");
  const isOurs = path === "" || path.startsWith("app/") || FILES.some(([file]) => file === path);
  if (request.method !== "GET" || !address.startsWith(ROOT) || !isOurs) return;
  event.respondWith(answer(request, path));
  // Only a page of this version asks for this, so if it is the only page, no other version is in use.
  if (path === `${FOLDER}boot.js`) event.waitUntil(dropOtherVersions().then(refill));
});
