// The build puts this at the top of the generated `parts.js`, in the app and in the element. The code there then calls
// this `fetch` in place of the global one.

/**
 * Fetches a wasm file and corrects its MIME type, without which `WebAssembly.instantiateStreaming` refuses it.
 * @param {URL} address
 */
export async function fetch(address) {
  const response = await globalThis.fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${address}`);
  // Browsers cache compiled code only for a response that is passed on as it came.
  if (response.headers.get("Content-Type") === "application/wasm") return response;
  return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
}
