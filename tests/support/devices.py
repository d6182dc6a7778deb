"""Scripts that make Chromium stand in for an old tablet, and a check that a page is whole."""

# What Safari 16.4 or Chrome 112 lacks and a script might well use, from MDN's browser-compat-data.
OLDEST_BROWSER = """{
  const lacking = new Map([
    [AbortSignal, "any"], [Array, "fromAsync"], [Object, "groupBy"], [Map, "groupBy"],
    [Promise, "try withResolvers"], [RegExp, "escape"], [URL, "canParse parse"],
    [Response, "json"], [Uint8Array, "fromBase64 fromHex"], [Document, "parseHTMLUnsafe"],
    [Uint8Array.prototype, "toBase64 toHex"], [ArrayBuffer.prototype, "transfer"],
    [Blob.prototype, "bytes"], [Response.prototype, "bytes"], [URLSearchParams.prototype, "size"],
    [Map.prototype, "getOrInsert getOrInsertComputed"],
    [Set.prototype, "difference intersection isDisjointFrom isSubsetOf isSupersetOf union"],
    [Iterator.prototype, "drop every filter find flatMap forEach map reduce some take toArray"],
    [Element.prototype, "checkVisibility getHTML moveBefore setHTMLUnsafe"],
    [HTMLElement.prototype, "popover showPopover hidePopover togglePopover"],
    [Document.prototype, "startViewTransition"],
    [window, "Iterator requestIdleCallback cancelIdleCallback navigation cookieStore"],
  ]);
  for (const [owner, names] of lacking) for (const name of names.split(" ")) delete owner[name];
}"""
TOO_OLD_BROWSER = "delete HTMLScriptElement.supports;"

# `arrives(release)` is called when the widgets' state comes, and decides when the page gets it.
HOLDING = """{
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(hear) {
      let queue = Promise.resolve();
      set.call(this, hear && ((event) => {
        const isState = (event.data.byteLength ?? event.data.length) > 50_000;
        if (isState) queue = queue.then(() => new Promise(arrives));
        queue = queue.then(() => hear.call(this, event)).catch(reportError);
      }));
    },
  });
  // ipywidgets' search for a model is known by its sleeps.
  const plainTimeout = window.setTimeout;
  const isSearch = (ms) => ms === 100 && /get_model/.test(new Error().stack);
"""
# The state comes during the search's first sleep, which a busy tablet draws out to be its last.
STATE_IN_THE_LAST_SLEEP = (
    HOLDING
    + """
  let begin;
  const searching = new Promise((resolve) => (begin = resolve));
  const arrives = (release) => searching.then(release);
  const isDrawn = () => window.dicekitEditions;
  window.setTimeout = (wake, ms, ...more) => {
    if (!isSearch(ms)) return plainTimeout(wake, ms, ...more);
    window.wasHeld = true;
    begin();
    const look = () => (isDrawn() ? plainTimeout(wake, 2500) : plainTimeout(look, 50));
    return look();
  };
}"""
)
# The state comes 1.85 to 2 s after the search begins. The light page has none, and is just held.
STATE_HELD_BACK = (
    HOLDING
    + """
  let began;
  window.setTimeout = (wake, ms, ...more) => {
    if (isSearch(ms)) began ??= performance.now();
    return plainTimeout(wake, ms, ...more);
  };
  function arrives(release) {
    if (document.querySelector("#program")) began = performance.now();
    if (!began) return plainTimeout(arrives, 10, release);
    window.wasHeld = true;
    plainTimeout(release, began + 1850 + 150 * Math.random() - performance.now());
  }
}"""
)

# Given how many cells show a widget: each has drawn all its panels, and none shows a fault.
IS_WHOLE = """(widgets) => {
  const cells = [...document.querySelectorAll(".output, .jp-OutputArea")];
  const shows = (cell) => [...cell.querySelectorAll(".dk-panel")].some((one) => one.offsetWidth);
  const drawn = cells.filter(shows);
  const faults = /model not found|Loading widget|Error displaying|could not be shown/;
  return drawn.length === widgets && !faults.test(document.body.innerText)
    && !document.querySelector("[aria-busy=true], .lm-Widget.jupyter-widget:empty");
}"""
