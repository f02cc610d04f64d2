// Starts Python, with scorer ready to be imported.

const here = (name) => new URL(name, import.meta.url).href;

export async function startPython(folder, onStep = () => {}) {
  const app = fetch(here("app.zip")).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(here(`../${folder}/pyodide.mjs`));
  onStep();
  const python = await loadPyodide({
    stdLibURL: here("library.zip"),
  });
  onStep();
  python.FS.writeFile("/app.zip", new Uint8Array(await app));
  python.runPython(`
import gc, sys
gc.disable()  # until all is imported
sys.path.insert(0, "/app.zip")
from jinja2 import ModuleLoader
from scorer.app.templating import TEMPLATES
TEMPLATES.loader = ModuleLoader("/app.zip/templates")
import scorer.site.browser
gc.freeze()
gc.enable()
`);
  onStep();
  return python;
}
