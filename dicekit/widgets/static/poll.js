// A panel with `data-poll` asks its kernel for news that often, but only while it can be seen.

import { tellKernel } from "./send.js";

export function mountPoll({ model, el, signal }) {
  let [timer, isInView] = [0, false];
  function ask() {
    clearTimeout(timer);
    const every = Number(el.querySelector("[data-poll]")?.dataset.poll);
    timer = setTimeout(ask, every || 500);
    const kernel = model.widget_manager?.kernel;
    const isCutOff = kernel && (kernel.isDisposed || kernel.connectionStatus !== "connected");
    if (every && isInView && !document.hidden && !isCutOff && !el.querySelector("[inert]") && !el.closest("[inert]")) {
      tellKernel(model, { poll: true });
    }
  }
  const viewer = new IntersectionObserver((changes) => {
    isInView = changes.at(-1).isIntersecting;
    isInView ? ask() : clearTimeout(timer);
  });
  viewer.observe(el);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    viewer.disconnect();
  });
}
