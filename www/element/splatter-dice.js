// Defines <splatter-dice>. Its children show until the roller starts, and stay if it cannot.

// The build inlines this import: `hosted.js` for the site, and `packaged.js` for the npm package.
import { importRoller } from "./hosted.js";

/** @typedef {import("./roller/bindings.js").Roller} Roller */

/** @type {ReturnType<typeof importRoller> | undefined} */
let fetching;

const LOOKS = ["theme", "lang", "no-odds"];
const ATTRIBUTES = ["game", "games", "src", "battle", "faces", "locked", ...LOOKS];
const PROPERTIES = ["game", "games", "src", "battle", "faces", "locked", "theme", "noOdds"];

class SplatterDice extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ATTRIBUTES;

  /** Each attribute's value, or the object that its property was last given. @type {Record<string, unknown>} */
  #given = {};
  /** @type {Roller | undefined} */
  #roller;
  /** The start that is under way or done. Any other is out of date. @type {Promise<void> | undefined} */
  #start;
  /** What the roller was started with, to go back to after a wrong value. @type {Record<string, unknown>} */
  #accepted = {};
  /** Whether the roller shows what was last given. */
  #isCurrent = false;
  /** A call to `roll` then tries again. */
  #hasFailed = false;
  /** @type {IntersectionObserver | undefined} */
  #watcher;
  /** Calls to `roll` whose dice have yet to land. @type {{ resolve(report: unknown): void, reject(error: Error): void }[]} */
  #waiting = [];

  connectedCallback() {
    // What a page set before this script ran would hide the properties.
    for (const name of PROPERTIES) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.#start || this.#watcher) return;
    this.#watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && !this.#start && this.#begin(),
      { rootMargin: "600px" },
    );
    this.#watcher.observe(this);
    this.#showChildren();
  }

  disconnectedCallback() {
    // A move within the page connects it again at once, and keeps the battle.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#watcher?.disconnect();
      this.#replace(undefined);
      this.#watcher = this.#start = undefined;
    });
  }

  /**
   * @param {string} name
   * @param {unknown} _
   * @param {unknown} value
   */
  attributeChangedCallback(name, _, value) {
    if (value === this.#given[name] && name !== "battle") return;
    this.#given[name] = value;
    if (LOOKS.includes(name) && this.#isCurrent) this.#roller?.restyle(this.#options());
    else if (this.#start) this.#begin();
  }

  get battle() {
    return this.#isCurrent ? this.#roller?.battle() : this.#json("battle");
  }
  set battle(value) {
    this.attributeChangedCallback("battle", null, value);
  }
  get faces() {
    return this.#json("faces");
  }
  set faces(value) {
    this.attributeChangedCallback("faces", null, value);
  }
  get game() {
    return this.#given.game ?? null;
  }
  set game(value) {
    this.attributeChangedCallback("game", null, value);
  }
  get report() {
    return this.#roller?.report() ?? null;
  }

  async roll() {
    if ((!this.#start || this.#hasFailed) && this.isConnected) this.#begin();
    for (let start; start !== this.#start; await start) start = this.#start;
    // An earlier roll's report is told first, and so cannot be taken for this one's.
    this.#roller?.settle();
    const roller = this.#roller;
    if (!roller) throw Object.assign(new Error("the element is not in a page"), { code: "not-ready", path: "" });
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      try {
        roller.roll();
      } catch (error) {
        this.#waiting.pop();
        throw error;
      }
    });
  }

  /** @param {string} name */
  #json(name) {
    const value = this.#given[name] ?? null;
    try {
      return typeof value === "string" ? JSON.parse(value) : value;
    } catch {
      return null;
    }
  }

  #options() {
    /** @type {Record<string, string | undefined>} */
    const options = {};
    for (const [name, value] of Object.entries(this.#given)) {
      if (value != null) options[name] = typeof value === "string" ? value : JSON.stringify(value);
    }
    return { ...options, lang: this.closest("[lang]")?.getAttribute("lang") ?? "" };
  }

  /** Reserves the roller's room, so that the page does not shift when it comes. */
  #showChildren() {
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    root.replaceChildren(document.createElement("slot"));
    if (!root.adoptedStyleSheets) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":host(:not([hidden])){display:block}:host{height:640px}");
    root.adoptedStyleSheets = [sheet];
    // A reset such as `all: unset` outranks that sheet, and would leave the roller no height at all.
    if (getComputedStyle(this).display === "inline") Object.assign(this.style, { display: "block", height: "640px" });
  }

  #begin() {
    this.#isCurrent = this.#hasFailed = false;
    const run = async () => {
      fetching ??= importRoller();
      const { prepare } = await fetching.catch((error) => {
        fetching = undefined;
        throw error;
      });
      if (start !== this.#start) return;
      const mount = await prepare(this.#options());
      if (start !== this.#start) return;
      const roller = await mount(this, (name, detail) => this.#tell(name, detail));
      if (start !== this.#start) return roller.free();
      if (!this.#roller) this.#tell("ready");
      this.#accepted = { ...this.#given };
      this.#replace(roller);
    };
    const start = run();
    this.#start = start;
    start.catch((error) => {
      if (start !== this.#start) return;
      this.#tell("error", Object.assign(Object(error), { code: error?.code ?? "not-loaded" }));
      this.#hasFailed = !this.#roller;
      if (!this.#roller) return;
      for (const name of ATTRIBUTES) if (!LOOKS.includes(name)) this.#given[name] = this.#accepted[name];
      this.#start = Promise.resolve();
      this.#isCurrent = true;
      this.#roller.restyle(this.#options());
    });
  }

  /** @param {Roller | undefined} roller */
  #replace(roller) {
    this.#roller?.free();
    this.#roller = roller;
    this.#isCurrent = Boolean(roller);
    this.shadowRoot?.querySelector("slot")?.remove();
    const error = Object.assign(new Error("the roller was removed or reset"), { code: "not-ready", path: "" });
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }

  /**
   * The event is deferred, so that a listener cannot free the roller under its own feet.
   * @param {string} name
   * @param {unknown} [detail]
   */
  #tell(name, detail) {
    const event = new CustomEvent(`splatter-${name}`, { detail, bubbles: true, composed: true });
    queueMicrotask(() => this.dispatchEvent(event));
    if (name === "roll") for (const { resolve } of this.#waiting.splice(0)) resolve(detail);
  }
}

const REFLECTED = { games: "games", src: "src", theme: "theme", locked: "locked", noOdds: "no-odds" };

for (const [property, name] of Object.entries(REFLECTED)) {
  const isFlag = property === "locked" || property === "noOdds";
  Object.defineProperty(SplatterDice.prototype, property, {
    get() {
      return isFlag ? this.hasAttribute(name) : this.getAttribute(name);
    },
    set(value) {
      if (value) this.setAttribute(name, isFlag ? "" : value);
      else this.removeAttribute(name);
    },
  });
}

if (globalThis.customElements && !customElements.get("splatter-dice")) {
  customElements.define("splatter-dice", SplatterDice);
}
