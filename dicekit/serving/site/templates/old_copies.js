// JupyterLite shows the browser's saved copy of a notebook in place of the site's. So before it
// starts, a copy made from an earlier edition of a lesson is given another name.
{
  const plainFetch = window.fetch;
  const root = new URL("../", location.href);
  const answerTo = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  const freeName = (name, taken, count = 1) => {
    const tried = name.replace(/\.ipynb$/, ` (old copy${count > 1 ? ` ${count}` : ""}).ipynb`);
    return taken.includes(tried) ? freeName(name, taken, count + 1) : tried;
  };

  // Each checkpoint is a whole copy, and holds the name too.
  const rename = async (store, name, path) => {
    const kept = await answerTo(store.get(name));
    const named = (copy) => copy && { ...copy, name: path.split("/").at(-1), path };
    if (kept) store.put(Array.isArray(kept) ? kept.map(named) : named(kept), path);
    store.delete(name);
  };

  // One transaction, so a copy is never lost between its two names.
  const setAside = async (database, editions) => {
    const stores = ["files", "checkpoints"].filter((one) => database.objectStoreNames.contains(one));
    if (!stores.includes("files")) return;
    const change = database.transaction(stores, "readwrite");
    const files = change.objectStore("files");
    const taken = await answerTo(files.getAllKeys());
    for (const name of taken.filter((one) => Object.hasOwn(editions, one))) {
      const copy = await answerTo(files.get(name));
      const about = copy.content?.metadata ?? {};
      // One that was uploaded under a lesson's name is the learner's choice until the next edition.
      if (!about.dicekit_edition) {
        about.dicekit_edition = editions[name];
        files.put(copy, name);
      } else if (about.dicekit_edition !== editions[name]) {
        const path = freeName(name, taken);
        for (const store of stores) await rename(change.objectStore(store), name, path);
      }
    }
  };

  const settled = (async () => {
    const editions = await (await plainFetch(`${root}editions.json`, { cache: "no-cache" })).json();
    const storage = `JupyterLite Storage - ${root.pathname}`;
    if (!(await indexedDB.databases()).some(({ name }) => name === storage)) return;
    const database = await answerTo(indexedDB.open(storage));
    await setAside(database, editions).finally(() => database.close());
  })().catch(console.error);

  // JupyterLite begins by fetching its settings, so this holds it back until then. Its settings and
  // notebooks keep their addresses from build to build, so the host is asked if they have changed.
  window.fetch = async (address, options) => {
    await settled;
    return plainFetch(address, { ...options, cache: "no-cache" });
  };
}
