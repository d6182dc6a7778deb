// The size of a step's type, and so of its dice and boards, which are all measured in ems.

const SMALLEST = 15;
const ROOM_FOR_REPLIES = 0.25; // of the height, so that a first reply need not move anything

function overflows(main, steps, share) {
  const { top, bottom } = main.getBoundingClientRect();
  const end = Math.max(...steps.map((node) => node.getBoundingClientRect().bottom)) + main.scrollTop;
  const scrolls = [...main.querySelectorAll(".dk-here .dk-scroll, .dk-here .dk-card")].filter((one) => one.offsetWidth);
  const isTooWide = [main, ...scrolls].some((one) => one.scrollWidth > one.clientWidth + 1);
  return isTooWide || main.scrollHeight > main.clientHeight + 1 || end > top + (bottom - top) * share;
}

function usualSize() {
  return Math.round(Math.max(17, Math.min(innerHeight / 36, innerWidth / 42)));
}

// On arrival the type is as large as leaves some room. After that it only shrinks, and only if it must.
export function fit(main, nodes, { isArriving }) {
  const usual = usualSize();
  const largest = innerWidth < 700 ? usual : Math.round(usual * 1.45);
  const from = isArriving ? largest : parseFloat(main.style.getPropertyValue("--dk-size"));
  for (let size = from; size >= SMALLEST; size -= 1) {
    main.style.setProperty("--dk-size", `${size}px`);
    if (!overflows(main, nodes, isArriving && size > usual ? 1 - ROOM_FOR_REPLIES : 1)) return;
  }
  // It has to scroll whatever the size, as on a phone, so it may as well be easy to read.
  main.style.setProperty("--dk-size", `${Math.min(from, 17)}px`);
}
