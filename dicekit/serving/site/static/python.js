// Starts Pyodide with dicekit in it, for a lesson's page and for JupyterLite alike.

import settings from "./settings.js";

const here = (path) => new URL(path, import.meta.url).href;
const packages = here(settings.packages);
const FETCH_PATIENCE = 60_000;
export const host = new URL(packages).host;

// Pyodide would wait for ever on a host that does not know the type of a .wasm file, and on any
// other failure to compile it. The promise is rejected by such a failure.
function watchCompiling() {
  const streamed = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  async function compile(request, imports) {
    const answer = await request;
    const isKnown = answer.headers.get("Content-Type") === headers["Content-Type"];
    return streamed(isKnown ? answer : new Response(answer.body, { headers }), imports);
  }
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const compiling = compile(...given);
      compiling.catch(reject);
      return compiling;
    };
  });
}

// An import cannot await, so this request blocks. It gives no bytes if it fails.
function fetchWheel(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  Object.assign(request, { responseType: "arraybuffer", timeout: FETCH_PATIENCE });
  try {
    request.send();
    return new Uint8Array(request.response);
  } catch {
    return new Uint8Array();
  }
}

async function barePyodide(options) {
  const indexURL = here(settings.pyodide);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide", "pyodide.asm"].map((name) => import(indexURL + name + settings.suffix)),
  );
  const env = { DICEKIT_HOME: "/home/pyodide/dicekit", DICEKIT_LESSONS: "/app/own-lessons" };
  return loadPyodide({ ...options, indexURL, createPyodideModule, packageBaseUrl: packages, env });
}

// `zips` are unpacked into /app. `tell` is given words while a large package is being fetched.
export async function startPython({ zips, tell, ...options }) {
  const [pyodide, ...archives] = await Promise.all([
    Promise.race([watchCompiling(), barePyodide(options)]),
    ...zips.map(async (name) => (await fetch(here(name))).arrayBuffer()),
  ]);
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: "/app" });
  pyodide.runPython("import sys; sys.path.insert(0, '/app')");
  const { fetch_on_need } = pyodide.pyimport("dicekit.serving.site.in_browser.packages");
  // The site's own come first, since Pyodide may list another version of one.
  for (const [lock, folder] of [[settings.lock, here("./")], [pyodide.lockfile.packages, packages]]) {
    fetch_on_need(JSON.stringify(lock), new URL(folder).host, (name) => fetchWheel(folder + name), tell);
  }
  const { fetch_words_on_need } = pyodide.pyimport("dicekit.serving.site.in_browser.words");
  fetch_words_on_need((name) => fetchWheel(here(name)), "/app");
  return pyodide;
}
