// The build puts this at the top of the generated `parts.js`, in the app and in the element. The code there then calls
// this `fetch` in place of the global one.

/** A download that brings nothing for this long is given up, so that it can be tried again. */
const STALL_MS = 15_000;

/**
 * Fetches a file, however slowly, unless it stalls.
 * @param {URL} address
 */
async function fetchUnlessStalled(address) {
  const download = new AbortController();
  const watch = () => setTimeout(() => download.abort(), STALL_MS);
  let timer = watch();
  const response = await globalThis.fetch(address, { signal: download.signal });
  const progress = new WritableStream({
    write() {
      clearTimeout(timer);
      timer = watch();
    },
    close: () => clearTimeout(timer),
  });
  // Whoever reads the response itself hears of any failure.
  response
    .clone()
    .body?.pipeTo(progress)
    .catch(() => {});
  return response;
}

/**
 * Fetches a wasm file and corrects its MIME type, without which `WebAssembly.instantiateStreaming` refuses it.
 * @param {URL} address
 */
export async function fetch(address) {
  const response = await fetchUnlessStalled(address);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${address}`);
  // Browsers cache compiled code only for a response that is passed on as it came.
  if (response.headers.get("Content-Type") === "application/wasm") return response;
  return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
}
