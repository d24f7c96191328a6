// The service worker, and the browser's offer to install. This is JavaScript because the offer can come before the
// wasm has loaded, and because a version whose wasm will not start must still be able to update.

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallOffer */

/** Fires `change` whenever one of its fields does. */
export class Installer extends EventTarget {
  /** @type {InstallOffer | undefined} */
  offer;
  worksOffline = false;
  hasUpdate = false;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;

  constructor() {
    super();
    addEventListener("beforeinstallprompt", (event) => {
      // Or the browser's own banner would cover the Roll button.
      event.preventDefault();
      this.#set({ offer: /** @type {InstallOffer} */ (event) });
    });
    addEventListener("appinstalled", () => this.#set({ offer: undefined }));
  }

  /**
   * Where there can be no service worker, as on plain http, the app just needs the network.
   * @param {string} worker
   */
  async register(worker) {
    const workers = navigator.serviceWorker;
    let wasControlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      // After the first, a new controller means that another tab has taken an update.
      this.#set({ worksOffline: true, hasUpdate: this.hasUpdate || wasControlled });
      wasControlled = true;
    });
    const registration = await workers.getRegistration();
    const isOurs = registration?.scope === new URL("./", location.href).href;
    wasControlled &&= isOurs;
    this.#follow(isOurs && registration ? registration : await workers.register(worker, { updateViaCache: "none" }));
  }

  /** @param {ServiceWorkerRegistration} registration */
  #follow(registration) {
    this.#registration = registration;
    const look = () => {
      const { active, waiting, installing } = registration;
      installing?.addEventListener("statechange", look);
      this.#set({ worksOffline: Boolean(active), hasUpdate: this.hasUpdate || Boolean(active && waiting) });
    };
    // An installed app can stay open for weeks with no navigation, which is when browsers would look.
    const check = () => document.hidden || registration.update().catch(() => {});
    registration.addEventListener("updatefound", look);
    document.addEventListener("visibilitychange", check);
    look();
    if (!registration.installing) check();
  }

  /** Says that a reload would bring something new. */
  offerUpdate() {
    this.#set({ hasUpdate: true });
  }

  install() {
    this.offer?.prompt().catch(() => {});
    this.#set({ offer: undefined });
  }

  /** Reloads, into the waiting version if there is one. */
  update() {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
    waiting.postMessage("take over");
  }

  /** A new version takes this one's files off the server, and then only a reload can bring the rest. */
  async updateIfGone() {
    const { wasm = "" } = /** @type {HTMLElement} */ (document.querySelector("[data-wasm]")).dataset;
    const response = await fetch(wasm, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
    // Some hosts answer with the front page for any file that they lack.
    if (response?.status === 404 || response?.headers.get("Content-Type")?.startsWith("text/html")) this.update();
  }

  /** @param {Partial<Installer>} fields */
  #set(fields) {
    Object.assign(this, fields).dispatchEvent(new Event("change"));
  }
}
