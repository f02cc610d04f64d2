// Starts Pyodide under Node for packing.py: node pack.mjs PYODIDE WORK

import process from "node:process";
import { pathToFileURL } from "node:url";

// Or Node would print the whole line that threw, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [pyodideFolder, workFolder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
const pyodide = await loadPyodide({
  env: { PYTHONPATH: "/scratch/sources", PYTHONDONTWRITEBYTECODE: "1" },
});
pyodide.mountNodeFS("/scratch", workFolder);
pyodide.runPython(`
import importlib, pathlib, sys
importlib.invalidate_caches()
from scorer.page.offline.packing import pack
library = next(path for path in sys.path if path.endswith(".zip"))
pack(pathlib.Path("/scratch/sources"), pathlib.Path(library), pathlib.Path("/scratch"))
`);
