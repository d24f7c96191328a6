// Defines <splatter-dice>. Its children show until the roller starts, and stay if it cannot.

/** @typedef {typeof import("./element/bindings.js")} Bindings */

/** @type {Promise<Bindings> | undefined} */
let loading;

/** Fetches the wasm once for all the elements on the page. */
function load() {
  loading ??= import("./element/bindings.js").then(async (bindings) => {
    await bindings.default();
    return bindings;
  });
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

class SplatterDice extends HTMLElement {
  /** @type {import("./element/bindings.js").Roller | undefined} */
  #roller;

  async connectedCallback() {
    try {
      const { Roller } = await load();
      if (this.isConnected && !this.#roller) {
        // Deferred, so that a listener which removes the element does not free the roller under its own feet.
        const report = (/** @type {unknown} */ detail) => queueMicrotask(() => this.#fire("roll", detail));
        this.#roller = await Roller.mount(this, report);
        this.#fire("ready");
      }
    } catch (error) {
      this.#fire("error", error);
    }
  }

  disconnectedCallback() {
    // A move within the page connects it again at once, and keeps the battle.
    queueMicrotask(() => {
      if (!this.isConnected) {
        this.#roller?.free();
        this.#roller = undefined;
      }
    });
  }

  /**
   * @param {string} name
   * @param {unknown} [detail]
   */
  #fire(name, detail) {
    this.dispatchEvent(new CustomEvent(`splatter-${name}`, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("splatter-dice")) {
  customElements.define("splatter-dice", SplatterDice);
}
