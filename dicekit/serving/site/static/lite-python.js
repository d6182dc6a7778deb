// What JupyterLite's kernel takes for Pyodide: the site's own, with all that the kernel needs in it.

import { startPython } from "./python.js";

const INSTALLED = `
from importlib.metadata import distributions
[one.name.lower().replace("_", "-") for one in distributions(path=["/app"])]`;

export async function loadPyodide({ stdout, stderr }) {
  const zips = ["python.zip", "lite-python.zip"];
  const pyodide = await startPython({ zips, tell() {}, stdout, stderr });
  // Or Pyodide would fetch its own build of each as soon as a cell imports it.
  for (const name of pyodide.runPython(INSTALLED)) pyodide.loadedPackages[name] = "default channel";
  return pyodide;
}
