// For audit.py: what does not fit the window as it is now.
async () => {
  const { describe, targetSize, usableControls } = window.hand;
  const SMALLEST_TARGET = 24;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const faults = [];
  for (const node of document.querySelectorAll("html, body, body :not(svg *, input, textarea)")) {
    const extra = node.scrollWidth - node.clientWidth;
    if (extra <= 1 || !node.clientWidth) continue;
    const { overflowX } = getComputedStyle(node);
    const scrolls = node === document.documentElement || ["auto", "scroll"].includes(overflowX);
    if (scrolls) faults.push(`${describe(node)} scrolls sideways by ${extra} px`);
    else if (node.matches(".dk-card, .dk-table") || (overflowX !== "visible" && !node.closest(".dk"))) {
      faults.push(`${describe(node)} is ${extra} px too narrow for what it holds`);
    }
  }
  for (const control of usableControls()) {
    const size = targetSize(control);
    const isInWords = getComputedStyle(control).display === "inline" && control.matches("a");
    if (size < SMALLEST_TARGET && !isInWords) faults.push(`${describe(control)} is only ${size} px`);
  }
  return faults;
}
