// A browser may refuse storage altogether, or run out of it. The page then shows .dk-no-storage.
function tryStorage(action, otherwise) {
  try {
    return action();
  } catch {
    document.body.dataset.dkNoStorage = "";
    return otherwise;
  }
}
