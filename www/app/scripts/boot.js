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

/**
 * @param {string} message
 * @param {string} label
 */
function explain(message, label) {
  const again = Object.assign(document.createElement("button"), { textContent: label });
  again.addEventListener("click", () => installer.update());
  status.textContent = message;
  status.parentElement?.querySelector("button")?.remove();
  status.after(again);
}

/**
 * A panic is a trap in the wasm, after which none of it can be trusted. Every battle was saved before it was shown.
 * @param {unknown} error
 */
function catchPanic(error) {
  const root = document.getElementById("roller")?.shadowRoot;
  if (!root || !(error instanceof WebAssembly.RuntimeError) || root.querySelector("slot")) return;
  root.replaceChildren(document.createElement("slot"));
  // The reload starts from the muster, in case this screen was the cause.
  history.replaceState(null, "");
  if (isFrench()) explain("Une erreur a arrêté l’application. Votre historique est intact.", "Recharger");
  else explain("Something went wrong, and the app has stopped. Your history is safe.", "Reload");
}

const isFrench = () =>
  document.documentElement.lang === "fr" ||
  (!document.getElementById("roller")?.shadowRoot && navigator.language.startsWith("fr"));

addEventListener("error", (event) => catchPanic(event.error));
addEventListener("unhandledrejection", (event) => catchPanic(event.reason));

// The service worker's downloads wait until the dice are ready.
boot()
  .catch((error) => {
    const cause = error?.message ?? error;
    if (isFrench()) explain(`Les dés n’ont pas pu se charger (${cause}).`, "Réessayer");
    else explain(`The dice could not load: ${cause}.`, "Try again");
  })
  .then(() => (worker ? installer.register(worker) : undefined))
  .catch(() => {});
