// Joins the page to its session, which is Python in a worker.

import { halt, openSession, program, say } from "./page.js";

const STOPPED = "This page has lost its Python. Check the network, then reload the page.";

function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const take = openSession((message) => worker.postMessage({ message }));
  worker.onmessage = ({ data: { answer, notice, stopped } }) => {
    if (answer) take(JSON.parse(answer));
    else if (stopped === undefined) say(notice);
    else halt(stopped || STOPPED);
  };
  worker.onerror = () => halt(STOPPED);
  worker.postMessage({ program });
}

if (!document.querySelector("#dk-old-browser")) start();
