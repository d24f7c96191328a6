// Starts the app's wasm, or says why it cannot. Until the roller is drawn, the page shows its own content.

import { Installer } from "./installer.js";
import { changesTo, keep, loadSite } from "./site.js";

const installer = new Installer();
// The build puts its files' names on this script's own tag.
const { bindings = "", wasm = "", worker } = /** @type {HTMLElement} */ (document.querySelector("[data-wasm]")).dataset;
const status = /** @type {HTMLElement} */ (document.getElementById("status"));
/** The publisher's files that were last seen. @type {import("./site.js").SiteFiles | undefined} */
let seen;

/**
 * Looks for changes to the publisher's files whenever the app comes into sight or online.
 * @param {(files: unknown) => Promise<boolean>} canUse
 * @param {boolean} mayBeOld
 */
function watchSite(canUse, mayBeOld) {
  const look = async () => {
    const files = document.hidden ? undefined : await changesTo(seen);
    if (!files) return;
    seen = files;
    if (!(await canUse(files))) return;
    // Where nothing can be kept, a reload fetches the files anyway.
    await keep(files).catch(() => {});
    installer.offerUpdate();
  };
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  if (mayBeOld) look();
}

/** An app that cannot start may have been mended on the server since its files were kept. */
async function startAfreshIfMended() {
  const files = seen && (await changesTo(seen));
  if (files) await keep(files).then(() => location.reload());
}

async function boot() {
  if (typeof WebAssembly !== "object") {
    throw new Error("this browser has WebAssembly turned off, as it is in Lockdown Mode");
  }
  if (!("adoptedStyleSheets" in Document.prototype)) {
    throw new Error("this browser is too old; on an iPhone it takes iOS 16.4");
  }

  const code = import(new URL(bindings, location.href).href);
  const site = loadSite();
  // Its failure is awaited below.
  site.catch(() => {});
  const [app, response] = await Promise.all([code, fetch(wasm)]);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} for ${wasm}`);
  }
  await app.default({ module_or_path: response });
  const { files, isKept } = await site;
  seen = files;
  const canUse = await app.start(document.getElementById("roller"), installer, files);
  // The service worker has site.json itself, but not the files that it names.
  if (!isKept && Object.keys(files).length > 1) keep(files).catch(() => {});
  if (canUse) watchSite(canUse, isKept || Boolean(navigator.serviceWorker?.controller));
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
    startAfreshIfMended().catch(() => {});
  })
  .then(() => (worker ? installer.register(worker) : undefined))
  .catch(() => {});
