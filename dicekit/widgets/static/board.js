// Moves the boats over the plotted board. Places come from the kernel, in squares.

const TUMBLE = 380; // the dice settle before the boat leaves
const STEP = 230;
const GUST = 750;
const PAUSE = 350; // between sailing and being blown, so that the two are seen apart

function stand([x, y, size]) {
  return { left: `calc(${x} * var(--x))`, top: `calc(${y} * var(--y))`, width: `calc(${size} * var(--x))` };
}

// The wake stays after the move, so it tells the story even with animation switched off.
function wake(legs) {
  return legs
    .map(({ kind, points }) => {
      const [[x0, y0], [x, y]] = points.slice(-2);
      const turn = (Math.atan2(y - y0, x - x0) * 180) / Math.PI;
      const head = `translate(${x} ${y}) rotate(${turn})`;
      return `<g class="dk-leg-${kind}"><polyline points="${points.join(" ")}"/>
        <path transform="${head}" d="M-.62 -.16L-.36 0L-.62 .16z"/></g>`;
    })
    .join("");
}

function voyage(from, legs, to) {
  let time = TUMBLE;
  const stops = [[0, from], [time, from]];
  for (const [number, { kind, points }] of legs.entries()) {
    if (number) stops.push([(time += PAUSE), stops.at(-1)[1]]);
    const each = kind === "sail" ? Math.min(STEP, 2000 / points.length) : GUST;
    for (const point of points.slice(1)) stops.push([(time += each), [...point, 0.9]]);
  }
  stops.at(-1)[1] = to;
  const frames = stops.map(([at, place]) => ({ ...stand(place), offset: at / time, easing: "ease-in-out" }));
  return { frames, time };
}

export function mountBoard({ model, el }) {
  const board = el.querySelector(".dk-board");
  const view = el.querySelector(".dk-scroll");
  const ships = el.querySelectorAll(".dk-ship");
  const fleet = el.querySelectorAll(".dk-fleet li");
  let shown = { berths: [], notes: [] };
  let sailing;

  function sail(ship, from, legs, to) {
    const { frames, time } = voyage(from, legs, to);
    const mine = (sailing = ship.animate(frames, time));
    board.dataset.sailing = "";
    mine.onfinish = () => sailing === mine && delete board.dataset.sailing;
  }

  // Only a board too large to be seen whole has anywhere to scroll to.
  function bringIntoView([x, y]) {
    const square = view.firstElementChild.offsetWidth / board.style.getPropertyValue("--wide");
    view.scrollTo(x * square - view.clientWidth / 2, y * square - view.clientHeight / 2);
  }

  function show() {
    const scene = model.get("scene");
    const { berths, notes, legs, mover } = scene;
    sailing?.cancel(); // a fast click cuts the last move short
    delete board.dataset.sailing;
    for (const [seat, ship] of ships.entries()) {
      if (`${berths[seat]}` !== `${shown.berths[seat]}`) Object.assign(ship.style, stand(berths[seat]));
      if (notes[seat] !== shown.notes[seat]) fleet[seat].querySelector(".dk-where").textContent = notes[seat];
      ship.classList.toggle("dk-mover", seat === mover);
      ship.classList.toggle("dk-gloating", seat === scene.gloater);
      fleet[seat].classList.toggle("dk-now", seat === scene.turn);
    }
    el.querySelector(".dk-wake").innerHTML = wake(legs);
    const from = shown.berths[mover];
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (from && !isStill) sail(ships[mover], from, legs, berths[mover]);
    requestAnimationFrame(() => bringIntoView(berths[mover ?? scene.turn ?? 0]));
    shown = scene;
  }

  model.on("change:scene", show);
  show();
}
