// Keeps a copy of the learner's progress in the browser, one item for each piece of work, and
// passes each change to the other lessons that are open.

import { tellKernel } from "../send.js";
import { OURS, tryStorage } from "../storage.js";

const LAST = `${OURS} learner`;
const NAME = `${OURS} name\n`;
const WORK = `${OURS} work\n`;

function itemsUnder(prefix) {
  const all = tryStorage(() => Object.entries(localStorage), []);
  const ours = all.filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(ours.map(([key, text]) => [key.slice(prefix.length), text]));
}

export function startKeeper({ model }) {
  const life = new AbortController();
  const others = new BroadcastChannel(OURS);
  let learner;

  function send(message) {
    if (!tellKernel(model, message)) life.abort();
  }

  function hello() {
    // Each tab keeps to its own learner. A new tab starts with whoever was here last.
    const name = tryStorage(() => sessionStorage.getItem(LAST) ?? localStorage.getItem(LAST));
    send({ hello: name ?? "", names: Object.values(itemsUnder(NAME)) });
  }

  function sit(message) {
    learner = message.learner;
    tryStorage(() => {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(LAST, message.name);
      localStorage.setItem(NAME + learner, message.name);
    });
    send({ learner, kept: itemsUnder(`${WORK}${learner}\n`) });
    // JupyterLab has many lessons in one tab, and they change learner together.
    window.dispatchEvent(new CustomEvent("dicekit-sit", { detail: learner }));
  }

  function keep(message) {
    for (const [key, text] of Object.entries(message.keep)) {
      tryStorage(() => localStorage.setItem(`${WORK}${message.learner}\n${key}`, text));
    }
    others.postMessage({ learner: message.learner, kept: message.keep });
  }

  function forget({ forget: gone, but_for_name, everywhere }) {
    tryStorage(() => {
      const work = `${WORK}${gone}\n`;
      for (const key of Object.keys(itemsUnder(work))) localStorage.removeItem(work + key);
      if (but_for_name) return;
      if (localStorage.getItem(LAST) === localStorage.getItem(NAME + gone)) localStorage.removeItem(LAST);
      localStorage.removeItem(NAME + gone);
    });
    if (everywhere) others.postMessage({ removed: gone });
  }

  model.on("msg:custom", (message) => (message.keep ? keep : message.forget ? forget : sit)(message));
  others.onmessage = ({ data }) => (data.removed || data.learner === learner) && send(data);
  const options = { signal: life.signal };
  window.addEventListener("dicekit-sit", ({ detail }) => detail !== learner && hello(), options);
  life.signal.addEventListener("abort", () => others.close());
  hello();
  return () => life.abort();
}
