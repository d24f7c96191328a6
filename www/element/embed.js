// The roller alone, for an iframe. The element's attributes come from the address.
import "./splatter-dice.js";

const element = document.createElement("splatter-dice");
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

for (const [name, value] of new URLSearchParams(location.search)) {
  if (["game", "battle", "theme", "no-odds"].includes(name)) {
    element.setAttribute(name, value);
  }
}
element.addEventListener("splatter-error", (event) => {
  status.textContent = `The dice could not start: ${/** @type {CustomEvent<Error>} */ (event).detail.message}.`;
});
status.replaceWith(element);
element.append(status);
