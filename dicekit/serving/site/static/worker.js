// Python, off the page's thread, so that the page still scrolls while it thinks.

import { host, startPython } from "./python.js";

const tell = (kind, words) => postMessage({ [kind]: words });

async function loadPackages(pyodide, names) {
  const what = names.join(" and ");
  tell("notice", `Fetching ${what} from ${host}… If this stays, the network may be blocking it.`);
  let hasFailed = false;
  await pyodide.loadPackage(names, { errorCallback: () => (hasFailed = true) });
  if (hasFailed) {
    const why = `This lesson needs ${what}, which could not be fetched from ${host}.`;
    tell("stopped", `${why} Check the network, then reload the page. The first lessons work without.`);
  } else tell("notice", "Getting the dice ready…");
  return !hasFailed;
}

async function start(program) {
  const pyodide = await startPython({ zips: ["python.zip"], tell: (words) => tell("notice", words) });
  if (program.packages.length && !(await loadPackages(pyodide, program.packages))) return null;
  const { host_sessions, PageSession } = pyodide.pyimport("dicekit.serving.page.session");
  host_sessions();
  return PageSession();
}

let starting;
onmessage = async ({ data: { program, message } }) => {
  try {
    const session = await (starting ??= start(program));
    if (!session) return;
    tell("answer", program ? session.run(program.cells) : session.receive(JSON.stringify(message)));
  } catch (error) {
    console.error(error);
    tell("stopped", "");
  }
};
