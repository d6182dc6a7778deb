// Joins the page to its session on a server, and finds it again after a cut.
//
// Messages are numbered, and each has one answer. Both ends keep what the other may have missed,
// so after a cut nothing is lost or done twice. If the session itself is gone, the page opens a new
// one, which has the saved work.

import { followPace, whereabouts } from "./pace.js";
import { carryOn, halt, openSession, program, say } from "./page.js";
import { PAGE } from "./widgets/storage.js";
import { LANGUAGE, sentences, tr } from "./widgets/words.js";

// Waits are counted in looks and not by the clock, which runs on while a slow tablet is busy.
const LOOK_EVERY = 500;
const PING_AFTER = 4; // quiet looks
const CUT_AFTER = 5; // looks with no reply. A broken network can leave a socket open.
const GIVE_UP_AFTER = 16;
const MOST_FAILURES = 3; // in a row. A page that ends its process must not do so for ever.

const reload = (words) => [words, () => location.reload()];
const join = [tr("Join the class"), () => location.assign(program.base)];
const WAITING = tr("Wait a moment. The link is lost, and this page is trying to get it back.");
const ON_BINDER = tr("If Binder has ended, open your link again.");
const UNSURE = tr("You are back. Your last tap may not have counted, so look before you go on.");
// The page keeps trying after these.
const PAUSES = {
  stopped: tr("dicekit has stopped. Keep this page open. It will carry on when dicekit starts again."),
  full: tr("The class is full just now. Keep this page open. It will carry on when there is room."),
};
const ENDINGS = {
  elsewhere: [tr("This lesson is open under your name on another page."), reload(tr("Carry on here"))],
  resting: [tr("You have other lessons open, so this one is resting."), reload(tr("Carry on here"))],
  deleted: [tr("Your teacher has deleted this class’s work."), join],
  "not joined": [tr("You need to join your class again."), join],
  "other learner": [tr("This device is now in the class under another name."), [tr("Choose a name"), join[1]]],
  "signed out": [tr("This page is no longer let in. Open the address that you were given."), reload(tr("Try again"))],
  broken: [tr("Sorry, this page keeps going wrong."), reload(tr("Try again"))],
};

let socket, session, pause, hasEnded;
let toldHere = ""; // in a live class, the whereabouts that this socket has sent
let [looks, isAsking] = [0, false]; // since the server was last heard, or first asked
let [failures, patience, retryAt, isUnsure, isNewPage] = [0, GIVE_UP_AFTER, 0, false, true];

function newSession() {
  isUnsure ||= Boolean(session?.outbox.some(({ content }) => content.act || content.event));
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  session = { id, outbox: [], heard: 0, sent: 0, isOpen: false, take: openSession(send, onWhole) };
}

function onWhole() {
  failures = 0;
  if (isUnsure) say(UNSURE, [tr("OK"), () => say("")]);
  isUnsure = false;
}

function send(message) {
  // A widget that asks for news need not ask again while it waits.
  const isWaiting = ({ id, content }) => id === message.id && content.poll;
  if (message.content.poll && session.outbox.some(isWaiting)) return false;
  session.outbox.push({ ...message, number: ++session.sent });
  if (socket?.isSeated) write(session.outbox.at(-1));
  return true;
}

function write(message) {
  if (!isAsking) [looks, isAsking] = [0, true];
  socket.send(JSON.stringify({ ...message, heard: session.heard }));
}

function connect() {
  const address = new URL(`${program.base}dicekit/socket`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const token = new URLSearchParams(location.search).get("token"); // A frame may have no cookies.
  if (token) address.searchParams.set("token", token);
  socket = new WebSocket(address);
  [looks, isAsking] = [0, true];
  socket.onopen = () => {
    const { notebook, edition, learner } = program;
    write({ session: session.id, isOpen: session.isOpen, isNewPage, notebook, edition, learner, language: LANGUAGE.lang });
  };
  socket.onmessage = ({ data }) => {
    [looks, isAsking] = [0, false];
    hear(JSON.parse(data));
  };
  socket.onclose = () => drop(500 + 1500 * Math.random());
}

function hear({ seated, answer, ended, pace }) {
  if (ended) return end(ended);
  if (pace) return followPace(pace);
  if (seated) {
    [socket.isSeated, session.isOpen, isNewPage, pause, toldHere] = [true, true, false, null, ""];
    session.outbox.forEach(write);
  }
  if (answer) {
    session.outbox = session.outbox.filter(({ number }) => number > session.heard);
    session.heard += 1;
    patience = GIVE_UP_AFTER;
    session.take(answer);
  }
  if (session.heard) carryOn();
}

function end(cause) {
  if (cause === "failed" && ++failures >= MOST_FAILURES) cause = "broken";
  pause = PAUSES[cause];
  drop(pause ? 2000 : 0);
  hasEnded = cause === "changed" || cause in ENDINGS;
  if (cause === "changed") location.reload();
  else if (hasEnded) halt(...ENDINGS[cause]);
  else newSession();
}

function drop(wait) {
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  [socket, retryAt] = [null, performance.now() + wait];
  haltForNow();
}

function haltForNow() {
  halt(sentences(pause ?? WAITING, PAGE.dicekitAnonymous && ON_BINDER));
}

function tellWhereabouts() {
  const here = whereabouts();
  if (JSON.stringify(here) === toldHere) return;
  toldHere = JSON.stringify(here);
  write({ here });
}

function look() {
  if (hasEnded) return;
  if (program.learner && socket?.isSeated && window.dicekitSteps?.step) tellWhereabouts();
  if (!socket) return performance.now() >= retryAt && connect();
  looks += 1;
  const isOpen = socket.readyState === WebSocket.OPEN;
  if (isAsking && looks > (isOpen ? patience : GIVE_UP_AFTER)) {
    if (isOpen) patience *= 2; // It may be a large answer on a slow network.
    drop(0);
  } else if (isAsking && looks > CUT_AFTER) {
    if (session.heard) haltForNow();
  } else if (socket.isSeated && looks === (isAsking ? 2 : PING_AFTER)) {
    write({}); // The server replies at once, even while the session is still thinking.
  }
}

if (!document.querySelector("#dk-old-browser")) {
  newSession();
  connect();
  setInterval(look, LOOK_EVERY);
  addEventListener("pagehide", () => socket?.isSeated && write({ bye: true }));
}
