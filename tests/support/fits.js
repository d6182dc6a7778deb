// For steps.py: what of the step on show is out of sight, in the window as it is now.
async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const main = document.querySelector("#rendered_cells");
  const [down, across] = [main.scrollHeight - main.clientHeight, main.scrollWidth - main.clientWidth];
  const faults = [down > 1 && `it is ${down} px too tall`, across > 1 && `it is ${across} px too wide`];
  for (const node of main.querySelectorAll(".dk-here :is(.dk-card, .dk-table, .dk-scroll, .dk-shelf):not(details:not([open]) *)")) {
    const extra = node.scrollWidth - node.clientWidth;
    if (node.clientWidth && extra > 1) faults.push(`.${node.classList} is ${extra} px too narrow`);
  }
  return faults.filter(Boolean);
}
