// Joins the page to its session, which is Python in a worker.

import { halt, openSession, program, say } from "./page.js";
import { LANGUAGE, tr } from "./widgets/words.js";

const STOPPED = tr("This page has lost its Python. Check the network, then reload the page.");
// The site cannot know a learner's region, so Python rewrites these cells' numbers for it.
const numbered = [...document.querySelectorAll("[data-translated]")].filter((cell) => /\d[.,]\d|\d%/.test(cell.textContent));
const named = ({ names, host }) => ({ packages: new Intl.ListFormat(LANGUAGE.lang).format(names), host });

function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const take = openSession((message) => worker.postMessage({ message }));
  const hear = {
    answer: (answer) => take(JSON.parse(answer)),
    figures: (cells) => cells.forEach((html, at) => (numbered[at].innerHTML = html)),
    notice: say,
    fetching: (about) => say(tr("Fetching {packages} from {host}… If this stays, the network may be blocking it.", named(about))),
    fetched: () => say(tr("Getting the dice ready…")),
    unfetched: (about) => halt(tr("This lesson needs {packages}, which could not be fetched from {host}. Check the network, then reload the page. The first lessons work without.", named(about))),
    stopped: () => halt(STOPPED),
  };
  worker.onmessage = ({ data: { kind, about } }) => hear[kind](about);
  worker.onerror = () => halt(STOPPED);
  worker.postMessage({ program: { ...program, chosen: window.dicekitChosen, preferred: [...navigator.languages], figures: numbered.map((cell) => cell.innerHTML) } });
}

if (!document.querySelector("#dk-old-browser")) start();
