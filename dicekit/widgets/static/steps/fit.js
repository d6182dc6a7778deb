// The size of a step's type, and so of its dice and boards, which are all measured in ems.

const SMALLEST = 15;
const ROOM_FOR_REPLIES = 0.22; // of the height, so that a first reply need not move anything
const ABOVE = 0.3; // of the room that is left over

// Trying smaller type again on a step that has to scroll would jolt it under the learner's finger.
let scrolling = false;

// How many pixels are free below the step. It is negative if any of it is out of sight.
function roomBelow(main, nodes) {
  const boxes = [main, ...main.querySelectorAll(".dk-here :is(.dk-scroll, .dk-card, .dk-shelf):not(details:not([open]) *)")];
  if (boxes.some((one) => one.scrollWidth > one.clientWidth + 1) || main.scrollHeight > main.clientHeight + 1) return -1;
  const end = Math.max(...nodes.map((node) => node.getBoundingClientRect().bottom));
  return Math.max(0, main.getBoundingClientRect().bottom - end - 12);
}

function usualSize() {
  return Math.round(Math.max(17, Math.min(innerHeight / 36, innerWidth / 42)));
}

function shrinkToFit(main, nodes, from, roomFor) {
  for (let size = from; size >= SMALLEST; size -= 1) {
    main.style.setProperty("--dk-size", `${size}px`);
    if (roomBelow(main, nodes) >= roomFor(size)) return;
  }
  scrolling = true;
  // It has to scroll whatever the size, as on a phone, so it may as well be easy to read.
  main.style.setProperty("--dk-size", `${Math.min(from, 17)}px`);
}

// On arrival the type is as large as leaves some room. After that nothing moves unless it must.
export function fit(main, nodes, { isArriving }) {
  if (!isArriving && (scrolling || roomBelow(main, nodes) >= 0)) return;
  scrolling = false;
  main.style.setProperty("--lift", "0px");
  if (!isArriving) return shrinkToFit(main, nodes, parseFloat(main.style.getPropertyValue("--dk-size")), () => 0);
  const usual = usualSize();
  const largest = innerWidth < 700 ? usual : Math.round(usual * 1.45);
  const room = main.matches(".dk-only-words") ? 0 : main.clientHeight * ROOM_FOR_REPLIES;
  shrinkToFit(main, nodes, largest, (size) => (size > usual ? room : 0));
  main.style.setProperty("--lift", `${Math.floor(Math.max(0, roomBelow(main, nodes)) * ABOVE)}px`);
}
