// A double tap is one move. The second tap is dropped wherever it lands, since by then the turn may
// have passed, or another button may have come under the finger. The page does not wait to see
// whether that is so, because Python's answer can come before the second tap or after it.
// A doubled or held Enter or Space is a double tap too. A script's click is never one.

const DOUBLE_TAP = 400;
const LONGEST_WAIT = 5000; // for a game to answer its Roll button

const trayOf = (roll) => roll.parentElement?.querySelector("[data-revision]")?.outerHTML;

// What a control does, if each of several fast taps on it counts. See `Panel.repeatable`.
function repeatedMeaning(control) {
  if (control?.matches("[data-type]")) return "a key of the keypad";
  const { repeatable, revision } = control?.closest("[data-repeatable]")?.dataset ?? {};
  const act = control?.dataset.act;
  return repeatable?.split(" ").includes(act) ? `${revision} ${act} ${control.value}` : null;
}

function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

class Taps {
  first = null;
  isKeyHeld = false;
  rolled = null;

  // Roll is a stock button, with no revision. On slow Wi-Fi an impatient tap would be the next turn.
  isUnanswered(control, time) {
    const { rolled } = this;
    return rolled?.control === control && time - rolled.time < LONGEST_WAIT && trayOf(control) === rolled.tray;
  }

  // `place` is null for a key, which acts wherever the focus has gone.
  isSecond(control, place, time) {
    const { first } = this;
    if (this.isUnanswered(control, time)) return true;
    if (!first) return false;
    const isSoon = time - first.time < DOUBLE_TAP || (!place && this.isKeyHeld);
    const isSamePlace = !place || control === first.control || overlap(place, first.place);
    const isRepeat = first.meaning && first.meaning === repeatedMeaning(control);
    return isSoon && isSamePlace && !isRepeat;
  }

  take(event, control, place) {
    if (this.isSecond(control, place, event.timeStamp)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (control && control.ariaDisabled !== "true") {
      const meaning = repeatedMeaning(control);
      this.first = { control, meaning, place: control.getBoundingClientRect(), time: event.timeStamp };
    } else {
      this.first = null;
    }
  }

  onClick = (event) => {
    if (!event.isTrusted) return;
    const { target, detail, clientX: x, clientY: y } = event;
    this.take(event, target.closest(".dk button"), detail ? { left: x, right: x, top: y, bottom: y } : null);
  };

  // After the button has had the click, so not for one that Present has held back.
  afterClick = ({ target, isTrusted, timeStamp: time }) => {
    const control = isTrusted && target.closest(".dk-controls > .dk-roll");
    this.rolled = control ? { control, time, tray: trayOf(control) } : null;
  };

  onKey = (event) => {
    const { target, key, repeat, isComposing } = event;
    this.isKeyHeld = repeat;
    if (key !== "Enter" && key !== " ") this.first = null;
    else if (key === "Enter" && !isComposing && target.matches("[data-enter]")) this.take(event, target, null);
  };
}

// One guard serves the whole page, so it also covers the games' stock buttons in every front end.
export function guardTaps() {
  if (window.dicekitTaps) return;
  const taps = (window.dicekitTaps = new Taps());
  window.addEventListener("click", taps.onClick, true);
  window.addEventListener("click", taps.afterClick);
  window.addEventListener("keydown", taps.onKey, true);
  window.addEventListener("keyup", () => (taps.isKeyHeld = false), true);
  window.addEventListener("input", () => (taps.first = taps.rolled = null), true);
}
