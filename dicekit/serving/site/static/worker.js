// Python, off the page's thread, so that the page still scrolls while it thinks.

import settings from "./settings.js";

const here = (path) => new URL(path, import.meta.url).href;
const packages = here(settings.packages);
const post = (json, buffers = []) => postMessage({ json, buffers });
const tell = (kind, words) => post(JSON.stringify({ kind, words }));
const FETCH_PATIENCE = 60_000;

// Pyodide would wait for ever on a host that does not know the type of a .wasm file.
const streamed = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (request, imports) => {
  try {
    const headers = { "Content-Type": "application/wasm" };
    const answer = await request;
    const isKnown = answer.headers.get("Content-Type") === headers["Content-Type"];
    return await streamed(isKnown ? answer : new Response(answer.body, { headers }), imports);
  } catch (error) {
    tell("stopped");
    throw error;
  }
};

// An import cannot await, so this request blocks. It gives no bytes if it fails.
function fetchWheel(name) {
  const request = new XMLHttpRequest();
  request.open("GET", packages + name, false);
  Object.assign(request, { responseType: "arraybuffer", timeout: FETCH_PATIENCE });
  try {
    request.send();
    return new Uint8Array(request.response);
  } catch {
    return new Uint8Array();
  }
}

async function loadPackages(pyodide, names) {
  const [what, host] = [names.join(" and "), new URL(packages).host];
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
  const indexURL = here(settings.pyodide);
  const ours = fetch(here("python.zip")).then((answer) => answer.arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide", "pyodide.asm"].map((name) => import(indexURL + name + settings.suffix)),
  );
  const env = { DICEKIT_HOME: "/home/pyodide/dicekit" };
  const pyodide = await loadPyodide({ indexURL, createPyodideModule, packageBaseUrl: packages, env });
  if (program.packages.length && !(await loadPackages(pyodide, program.packages))) return null;
  pyodide.unpackArchive(await ours, "zip", { extractDir: "/app" });
  pyodide.runPython("import sys; sys.path.insert(0, '/app')");
  const kernel = pyodide.pyimport("dicekit.serving.site.in_browser.kernel").Kernel({
    post: (json, buffers) => post(json, buffers.toJs().map((bytes) => bytes.slice())),
    fetch: fetchWheel,
    host: new URL(packages).host,
    lock: JSON.stringify(pyodide.lockfile.packages),
  });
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
