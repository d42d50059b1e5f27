// Runs the kernel off the page's thread. It posts {ready: true} once, and then {result} for each
// {operation, request}. After {failure} it is of no more use.
import { installParser } from "./parser.js";
import { XzReadableStream } from "./xz.min.js";

/** @typedef {{importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} GoRuntime */
const scope = /** @type {{Go: new () => GoRuntime, faultlineCall(operation: string, request: string): string}} */ (/** @type {unknown} */ (globalThis));

/**
 * The modules are stored compressed, since a static host may not compress them. The first byte tells how:
 * the build uses gzip where it has no xz, and a host may unpack that on the way.
 * @param {string} name
 */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const packed = new Blob([bytes]).stream();
  if (bytes[0] === 0xfd) return new Response(new XzReadableStream(packed)).arrayBuffer();
  if (bytes[0] === 0x1f) return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return bytes;
}

/** @param {unknown} cause */
const fail = (cause) => postMessage({ failure: String(cause) });

async function start() {
  const [kernel] = await Promise.all([
    download("kernel.pack"),
    download("parser.pack").then(installParser),
    import(new URL("wasm_exec.js", import.meta.url).href),
  ]);
  const go = new scope.Go();
  const { instance } = await WebAssembly.instantiate(kernel, go.importObject);
  const started = new Promise((faultlineReady) => Object.assign(scope, { faultlineReady }));
  go.run(instance).then(() => fail("the kernel stopped"), fail);
  await started;

  addEventListener("message", ({ data }) => {
    try {
      postMessage({ result: scope.faultlineCall(data.operation, data.request) });
    } catch (cause) {
      fail(cause);
    }
  });
  postMessage({ ready: true });
}

start().catch(fail);
