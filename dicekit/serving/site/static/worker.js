// Python, off the page's thread, so that the page still scrolls while it thinks.

import { host, startPython } from "./python.js";

// The page has the words for each kind of news.
const tell = (kind, about = "") => postMessage({ kind, about });

async function loadPackages(pyodide, names) {
  tell("fetching", { names, host });
  let hasFailed = false;
  await pyodide.loadPackage(names, { errorCallback: () => (hasFailed = true) });
  tell(hasFailed ? "unfetched" : "fetched", { names, host });
  return !hasFailed;
}

async function start(program) {
  const pyodide = await startPython({ zips: ["python.zip"], tell: (words) => tell("notice", words) });
  if (program.packages.length && !(await loadPackages(pyodide, program.packages))) return null;
  const { host_sessions, PageSession } = pyodide.pyimport("dicekit.serving.page.session");
  host_sessions();
  const session = PageSession();
  const { choose_language } = pyodide.pyimport("dicekit.serving.site.in_browser.words");
  tell("figures", JSON.parse(choose_language(session, program.chosen, program.preferred, program.figures)));
  return session;
}

let starting;
onmessage = async ({ data: { program, message } }) => {
  try {
    const session = await (starting ??= start(program));
    if (!session) return;
    tell("answer", program ? session.run(program.cells) : session.receive(JSON.stringify(message)));
  } catch (error) {
    console.error(error);
    tell("stopped");
  }
};
