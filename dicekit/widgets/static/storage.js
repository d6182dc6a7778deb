// A hub's users share one origin, so each has keys of their own. Binder's user names are made up.
const PAGE = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
const USER = PAGE.dicekitAnonymous ? null : PAGE.baseUrl?.match(/.*?\/user\/[^/]+/)?.[0];
const OURS = USER ? `dicekit ${USER}` : "dicekit";

// A browser may refuse storage altogether, or run out of it. The page then shows .dk-no-storage.
function tryStorage(action, otherwise) {
  try {
    return action();
  } catch {
    document.body.dataset.dkNoStorage = "";
    return otherwise;
  }
}
