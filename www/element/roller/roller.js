// The half of the element that loads with the wasm. A loader from any release may call `prepare`, so what it takes
// and gives can only grow.

import { splatterError } from "./error.js";

/** A game file's limit, in UTF-16. */
const MOST_BYTES = 2 ** 21 + 2;

/** @type {Promise<typeof import("./bindings.js")> | undefined} */
let loading;

/**
 * @param {string | URL} address
 * @param {string} path
 */
async function download(address, path) {
  const response = await fetch(address).catch(() => undefined);
  if (response?.ok) return response;
  const cause = response ? `the server answered ${response.status}` : "it is out of reach, or CORS or a CSP forbids it";
  throw splatterError("not-loaded", path, `could not load ${address}: ${cause}`);
}

async function load() {
  const wasm = download(new URL("roller_bg.wasm", import.meta.url), "");
  const [bindings, response] = await Promise.all([import("./bindings.js"), wasm]);
  // Compiling while it downloads needs the right MIME type.
  const canStream = response.headers.get("Content-Type") === "application/wasm";
  await bindings.default({ module_or_path: canStream ? response : await response.arrayBuffer() });
  return bindings;
}

/**
 * Unlike `Response.text`, a `FileReader` heeds a byte order mark, and so reads Notepad's UTF-16.
 * @param {string} address
 * @param {string} path
 * @returns {Promise<unknown>}
 */
async function gameFile(address, path) {
  const tooLarge = splatterError("too-large", path, "a game file can be 1 MB");
  const response = await download(address, path);
  if (Number(response.headers.get("Content-Length")) > MOST_BYTES) throw tooLarge;
  const bytes = await response.arrayBuffer();
  if (bytes.byteLength > MOST_BYTES) throw tooLarge;
  const reader = new FileReader();
  reader.readAsText(new Blob([bytes]));
  return new Promise((resolve) => reader.addEventListener("loadend", () => resolve(reader.result)));
}

/**
 * Gives a function that draws the roller at once, so that the element can still think better of it.
 * @param {Record<string, string | undefined>} options
 */
export async function prepare(options) {
  loading ??= load();
  loading.catch(() => {
    loading = undefined;
  });
  // The rest of `games` are built-in games' ids, or past the limit, which the wasm will say.
  const addresses = (options.games ?? "").split(/\s+/, 52).filter((entry) => !/^[a-z0-9-]{0,40}$/.test(entry));
  const [{ Roller }, file, ...files] = await Promise.all([
    loading,
    options.src ? gameFile(options.src, "src") : undefined,
    ...addresses.map((address) => gameFile(address, "games")),
  ]);
  const listed = Object.fromEntries(addresses.map((address, index) => [`file:${address}`, files[index]]));
  /** @type {(element: HTMLElement, tell: (name: string, detail: unknown) => void) => ReturnType<typeof Roller.mount>} */
  return (element, tell) => Roller.mount(element, { ...options, ...listed, file }, tell);
}
