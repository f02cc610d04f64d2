// Starts Python, with scorer ready to be imported.

const here = (name) => new URL(name, import.meta.url).href;

async function gunzipped(name) {
  const response = await fetch(here(name));
  if (!response.ok) throw new Error(`the host lacks ${name}`);
  return new Uint8Array(
    await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
}

// Where its wasm cannot be loaded, Pyodide only warns and then waits for ever. This rejects instead.
function watchWasm() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
  });
}

async function load(folder) {
  const { loadPyodide } = await import(here(`../${folder}/pyodide.mjs`));
  return Promise.race([watchWasm(), loadPyodide({ stdLibURL: here("library.zip") })]);
}

export async function startPython(folder) {
  const [python, app] = await Promise.all([load(folder), gunzipped("app.bin")]);
  python.FS.writeFile("/app.zip", app);
  python.runPython(`
import gc, sys
gc.disable()  # until all is imported
sys.path.insert(0, "/app.zip")
from jinja2 import ModuleLoader
from scorer.page.screens.templating import TEMPLATES
TEMPLATES.loader = ModuleLoader("/app.zip/templates")
import scorer.page.offline.browser
gc.freeze()
gc.enable()
`);
  return python;
}
