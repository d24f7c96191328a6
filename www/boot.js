// Starts the app's wasm, or says why it cannot. Until the roller is drawn, the page shows its own content.

const status = /** @type {HTMLElement} */ (document.getElementById("status"));

async function boot() {
  if (typeof WebAssembly !== "object") {
    throw new Error("this browser has WebAssembly turned off, as it is in Lockdown Mode");
  }
  if (!("adoptedStyleSheets" in Document.prototype)) {
    throw new Error("this browser is too old; on an iPhone it takes iOS 16.4");
  }
  // The build puts the files' hashed names on this script's own tag.
  const { bindings = "", wasm = "" } = /** @type {HTMLElement} */ (document.querySelector("[data-wasm]")).dataset;
  const [app, response] = await Promise.all([import(bindings), fetch(wasm)]);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} for ${wasm}`);
  }
  await app.default({ module_or_path: response });
  await app.start(document.getElementById("roller"));
}

boot().catch((error) => {
  const again = Object.assign(document.createElement("button"), { textContent: "Try again" });
  again.addEventListener("click", () => location.reload());
  status.textContent = `The dice could not load: ${error?.message ?? error}.`;
  status.after(again);
});
