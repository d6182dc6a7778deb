// A term that is in bold in a lesson's words can be tapped for its meaning.

import { LANGUAGE } from "./words.js";

function explain(term, meaning) {
  const button = Object.assign(document.createElement("button"), { className: "dk-term", ariaExpanded: "false" });
  const note = Object.assign(document.createElement("span"), { className: "dk-meaning", role: "status" });
  // A button has no direction, so in Arabic the Latin letters on either side of one would swap.
  term.replaceWith(...(LANGUAGE.dir === "rtl" ? ["\u200f"] : []), button, note);
  button.append(term);
  const show = (isOpen) => {
    button.ariaExpanded = String(isOpen);
    note.textContent = isOpen ? meaning : "";
  };
  button.onclick = () => show(button.ariaExpanded !== "true");
  button.onblur = () => show(false);
  button.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
}

// The lesson's bar holds the meanings. Its view may not be in the page yet.
export function mountTerms({ el, signal }) {
  function link() {
    if (signal.aborted) return;
    if (!el.isConnected) return setTimeout(link, 50);
    const meanings = new Map(Object.entries(JSON.parse(el.querySelector("[data-terms]").dataset.terms)));
    const lesson = el.closest(".jp-Notebook, main") ?? document;
    for (const term of lesson.querySelectorAll(".jp-RenderedMarkdown strong:not(.dk-term *)")) {
      const meaning = meanings.get(term.textContent.toLowerCase().replace(/[:.,]$/, ""));
      if (meaning) explain(term, meaning);
    }
  }
  queueMicrotask(link);
}
