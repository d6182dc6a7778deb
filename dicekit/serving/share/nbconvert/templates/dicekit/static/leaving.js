// Voila ends a page's kernel on beforeunload, which Safari on an iPad never sends.
{
  let wasSent = false;
  addEventListener("beforeunload", () => (wasSent = true));
  addEventListener("pagehide", () => wasSent || dispatchEvent(new Event("beforeunload")));
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
