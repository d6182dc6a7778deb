// When the focused control is switched off or taken away, the focus stays in its widget:
// on the main button (.dk-home) if that is on, else on the words that say why (.dk-rest).
// It never lands on a choice, so a key that is pressed again and again answers nothing.

export function wholeWidget(node) {
  let whole = null;
  for (let part = node.closest?.(".dk"); part; part = part.parentElement?.closest(".dk")) {
    whole = part;
  }
  return whole;
}

function rescueFocus(whole) {
  const now = document.activeElement;
  const isOurs = whole.contains(now);
  const isLost = now === document.body || now === whole || (isOurs && now.matches(":disabled"));
  if (!isLost && !(isOurs && now.matches(".dk-rest"))) return;
  whole.tabIndex = -1;
  const main = whole.querySelector(".dk-home:not(:disabled)");
  (main ?? whole.querySelector(".dk-rest") ?? whole).focus({ preventScroll: true });
}

export function keepFocus() {
  if (window.dicekitKeepsFocus) return;
  window.dicekitKeepsFocus = true;
  let whole = null;
  const observer = new MutationObserver(() => rescueFocus(whole));
  const follow = ({ target }) => {
    observer.disconnect();
    whole = wholeWidget(target);
    if (!whole) return;
    observer.observe(whole, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  };
  document.addEventListener("focusin", follow, true);
  document.addEventListener("pointerdown", follow, true);
  window.addEventListener("keydown", guardKey, true);
}

function guardKey(event) {
  if (!wholeWidget(event.target)) return;
  // In JupyterLab a letter typed on a button would add or delete a cell. Its shortcuts are
  // matched on the focused node itself, so marking the widget as a whole is not enough.
  const isSaving = (event.ctrlKey || event.metaKey) && event.key === "s";
  if (isSaving) delete event.target.dataset.lmSuppressShortcuts;
  else event.target.dataset.lmSuppressShortcuts = "true";
  // The space bar would scroll the game out of sight.
  if (event.key === " " && event.target.matches(".dk-rest")) event.preventDefault();
}
