// When the kernel is gone, a widget says so and how to go on, instead of showing dead buttons.

import { wholeWidget } from "../focus.js";
import { PAGE } from "../storage.js";
import { LANGUAGE, sentences, tr } from "../words.js";

const LOOK_EVERY = 1000;
const LOOKS_OF_PATIENCE = 3;
const LONGEST_SILENCE = 10_000; // after a click. A broken network can leave the socket open.
const ENDED = ["dead", "restarting", "autorestarting", "terminating"];

// One watch for each kernel, however many widgets it has.
function watchOf(kernel) {
  window.dicekitWatches ??= new WeakMap();
  let watch = window.dicekitWatches.get(kernel);
  if (!watch) {
    watch = { lives: 0, silentSince: null };
    kernel.statusChanged.connect((_, status) => (watch.lives += ENDED.includes(status)));
    kernel.iopubMessage.connect(() => (watch.silentSince = null));
    window.dicekitWatches.set(kernel, watch);
  }
  return watch;
}

function goneNotice() {
  const notice = document.createElement("p");
  Object.assign(notice, { className: "dk-gone" }, LANGUAGE);
  // One alert is enough for a screen reader, however many widgets have stopped.
  if (!document.querySelector(".dk-gone[role]")) notice.role = "alert";
  const isLive = Boolean(document.querySelector("#rendered_cells"));
  const way = isLive ? tr("Reload the page to go on.") : tr("To go on, choose Run, then Run All Cells.");
  const isSaved = document.querySelector(".dk-bar") && !document.querySelector("[data-unsaved]");
  const binder = PAGE.dicekitAnonymous ? tr("If Binder has ended, open your link again.") : "";
  notice.textContent = sentences(tr("This page has lost its Python."), isSaved && tr("Your work is saved."), way, binder);
  return notice;
}

export function mountGone({ model, el, signal }) {
  const kernel = model.widget_manager?.kernel;
  if (!kernel) return;
  const watch = watchOf(kernel);
  const life = watch.lives;
  let [misses, notice, whole] = [0, null, null];

  function isGone() {
    misses = kernel.connectionStatus === "connected" ? 0 : misses + 1;
    const isSilent = watch.silentSince && Date.now() - watch.silentSince > LONGEST_SILENCE;
    const isCutOff = misses > LOOKS_OF_PATIENCE || (isSilent && kernel.status !== "busy");
    return isCutOff || kernel.isDisposed || watch.lives !== life;
  }

  function look() {
    if (!isGone()) return recover();
    whole = el.closest(".dk") ? wholeWidget(el) : el.querySelector(".dk");
    if (!whole || whole.inert || !whole.querySelector("[data-act], .jupyter-button")) return;
    whole.inert = true;
    whole.before((notice = goneNotice()));
  }

  function recover() {
    if (!notice) return;
    notice.remove();
    [whole.inert, notice] = [false, null];
  }

  const onClick = ({ target }) => {
    if (target.closest("button[data-act]:not([aria-disabled=true])")) watch.silentSince ??= Date.now();
  };
  const timer = setInterval(look, LOOK_EVERY);
  el.addEventListener("click", onClick, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}
