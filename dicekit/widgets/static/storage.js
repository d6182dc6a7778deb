// A hub's users share one origin, so each has keys of their own. Binder's user names are made up.
export const PAGE = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
const USER = PAGE.dicekitAnonymous ? null : PAGE.baseUrl?.match(/.*?\/user\/[^/]+/)?.[0];
export const OURS = USER ? `dicekit ${USER}` : "dicekit";

// A browser may refuse storage altogether, or run out of it. The page then shows .dk-no-storage.
export function tryStorage(action, otherwise) {
  try {
    return action();
  } catch {
    document.body.dataset.dkNoStorage = "";
    return otherwise;
  }
}
