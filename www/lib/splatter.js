// The engine's public face. The generated bindings cannot load their wasm in Node by themselves, and
// fail obscurely when called before they have.
import load, * as engine from "./bindings.js";

/** @typedef {typeof import("./splatter.d.ts")} Api */

/** @type {Promise<void> | undefined} */
let loading;
let loaded = false;

/** @returns {Promise<Response | Uint8Array>} */
async function ownWasm() {
  const url = new URL("splatter_bg.wasm", import.meta.url);
  // Reached through `process`, so that a bundler sees no import of a Node module.
  const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs/promises");
  return files ? files.readFile(url) : fetch(url);
}

/** @type {Api["default"]} */
const init = (wasm) => {
  loading ??= load({ module_or_path: wasm ?? ownWasm() }).then(
    () => {
      loaded = true;
    },
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
};
export default init;

function ready() {
  if (!loaded) {
    const error = new Error("the engine is not loaded; await init() first");
    throw Object.assign(error, { code: "not-ready", path: "" });
  }
  return engine;
}

/** @type {Api["games"]} */
export const games = () => ready().games();

/** @type {Api["odds"]} */
export const odds = (battle, /** @type {{ details?: boolean } | undefined} */ options = undefined) =>
  ready().odds(battle, options?.details === true);

/** @type {Api["advise"]} */
export const advise = (battle, options) => ready().advise(battle, options);

/** @type {Api["roll"]} */
export const roll = (battle, options) => ready().roll(battle, options);

/** @type {Api["step"]} */
export const step = (battle, options) => ready().step(battle, options);

/** @type {Api["resolve"]} */
export const resolve = (battle, faces, options) => ready().resolve(battle, faces, options);
