// The roller alone, for an iframe. The element's attributes come from the address.
import "./splatter-dice.js";

const OPTIONS = ["game", "games", "src", "battle", "faces", "locked", "no-odds", "theme", "lang"];
const FLAGS = ["locked", "no-odds"];
const LEAST_HEIGHT = 640;
const MOST_HEIGHT = 1600;

const element = document.createElement("splatter-dice");
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

for (const [name, value] of new URLSearchParams(`${location.search}&${location.hash.slice(1)}`)) {
  // A boolean attribute is on whatever its value, but in an address people write `locked=false`.
  if (FLAGS.includes(name) && /^(false|0)$/i.test(value)) element.removeAttribute(name);
  else if (OPTIONS.includes(name)) element.setAttribute(name, value);
}
// Or the element would take this page's language for its reader's.
if (!element.lang) element.lang = "";

/**
 * Nothing posted is secret, and any site may be the parent.
 * @param {object} message
 */
const post = (message) => parent.postMessage({ source: "flag-and-splatter", ...message }, "*");

let posted = 0;

/** Asks for the height at which nothing scrolls. It only grows, so a parent that follows it never jitters. */
function postHeight() {
  const panes = [...(element.shadowRoot?.querySelectorAll(".muster, .trays") ?? [])];
  const hidden = Math.max(0, ...panes.map((pane) => pane.scrollHeight - pane.clientHeight));
  const height = Math.min(MOST_HEIGHT, Math.max(LEAST_HEIGHT, hidden && innerHeight + hidden));
  if (height > posted) post({ type: "height", height });
  posted = Math.max(posted, height);
}

for (const type of ["splatter-ready", "splatter-change", "splatter-roll", "click", "resize"]) {
  addEventListener(type, () => setTimeout(postHeight));
}
addEventListener("splatter-roll", (event) => post({ type: "roll", report: /** @type {CustomEvent} */ (event).detail }));
addEventListener("splatter-error", (event) => {
  const { message, code } = /** @type {CustomEvent} */ (event).detail;
  const link = Object.assign(document.createElement("a"), {
    href: "./",
    target: "_blank",
    textContent: "Open the app",
  });
  status.replaceChildren(`The dice could not start: ${message}. `, link);
  post({ type: "error", code, message });
});
addEventListener("hashchange", () => location.reload());
status.replaceWith(element);
element.append(status);
