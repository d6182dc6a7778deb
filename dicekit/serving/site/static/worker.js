// Python, off the page's thread, so that the page still scrolls while it thinks.

import { host, startPython } from "./python.js";

const post = (json, buffers = []) => postMessage({ json, buffers });
const tell = (kind, words) => post(JSON.stringify({ kind, words }));

async function loadPackages(pyodide, names) {
  const what = names.join(" and ");
  tell("notice", `Fetching ${what} from ${host}… If this stays, the network may be blocking it.`);
  let hasFailed = false;
  await pyodide.loadPackage(names, { errorCallback: () => (hasFailed = true) });
  if (hasFailed) {
    const why = `This lesson needs ${what}, which could not be fetched from ${host}.`;
    tell("stopped", `${why} Check the network, then reload the page. Lessons 1 to 5 work without.`);
  } else tell("notice", "Getting the dice ready…");
  return !hasFailed;
}

async function start(program) {
  const pyodide = await startPython({ zips: ["python.zip"], tell: (words) => tell("notice", words) });
  if (program.packages.length && !(await loadPackages(pyodide, program.packages))) return null;
  const kernel = pyodide
    .pyimport("dicekit.serving.site.in_browser.kernel")
    .Kernel((json, buffers) => post(json, buffers.toJs().map((bytes) => bytes.slice())));
  program.cells.forEach((source, cell) => kernel.run(cell, source));
  return kernel;
}

let kernel;
onmessage = async ({ data: { program, id, data, buffers } }) => {
  try {
    if (program) kernel = start(program);
    const python = await kernel;
    if (!python) return;
    if (!program) python.receive(id, JSON.stringify(data), buffers);
    tell("answered");
  } catch (error) {
    console.error(error);
    tell("stopped");
  }
};
