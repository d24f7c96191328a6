// Starts the app's wasm, or says why it cannot. Until the roller is drawn, the page shows its own content.

import { Installer } from "./installer.js";

const installer = new Installer();
// The build puts its files' names on this script's own tag.
const { bindings = "", wasm = "", worker } = /** @type {HTMLElement} */ (document.querySelector("[data-wasm]")).dataset;
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

async function boot() {
  if (typeof WebAssembly !== "object") {
    throw new Error("this browser has WebAssembly turned off, as it is in Lockdown Mode");
  }
  if (!("adoptedStyleSheets" in Document.prototype)) {
    throw new Error("this browser is too old; on an iPhone it takes iOS 16.4");
  }

  const [app, response] = await Promise.all([import(new URL(bindings, location.href).href), fetch(wasm)]);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} for ${wasm}`);
  }
  await app.default({ module_or_path: response });
  await app.start(document.getElementById("roller"), installer);
}

/** @param {Error} error */
function explain(error) {
  const again = Object.assign(document.createElement("button"), { textContent: "Try again" });
  again.addEventListener("click", () => installer.update());
  status.textContent = `The dice could not load: ${error?.message ?? error}.`;
  status.after(again);
}

// The service worker's downloads wait until the dice are ready.
boot()
  .catch(explain)
  .then(() => (worker ? installer.register(worker) : undefined))
  .catch(() => {});
