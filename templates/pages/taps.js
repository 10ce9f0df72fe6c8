/* On the director's page a tap is taken, or a note beside the finger says that it was not.
   One is turned away only where another button stood a moment before. */
"use strict";

const MOVED_MS = 300;
/* For the place of a button that has just done its work. A second tap comes later than a slip of aim. */
const SAME_SPOT_MS = 700;
const LONGEST_TOUCH_MS = 500;
/* Each is how some buttons stood before a change. */
const guards = new Set();
let lastTap = null;
let tapsTaken = 0;
let ignoredTimer;
let touchTimer;
/* Drawing that waits for the finger to lift. Null while none is down. */
let afterTouch = null;

/* The same through a redraw, but not on another player's sheet. */
function meaningOf(element) {
  const sheet = element.closest("#card")?.querySelector("h2").textContent;
  return joined([sheet, (element.querySelector(".main, bdi") || element).textContent]);
}

function placeOf(element) {
  return { box: element.getBoundingClientRect(), meaning: meaningOf(element) };
}

function covers({ left, right, top, bottom }, { x, y }) {
  return left <= x && x < right && top <= y && y < bottom;
}

function keepGuard(places, ms) {
  guards.add(places);
  mark(document.documentElement, "guarded", true);
  setTimeout(() => {
    guards.delete(places);
    mark(document.documentElement, "guarded", guards.size);
  }, ms);
}

/* Call before the buttons change. They are listed from the top layer down, and the shade hides what it covers. */
function guardButtons() {
  const places = (within) => [...document.querySelectorAll(`${within} button`)].map(placeOf);
  const shade = { box: $("shade").getBoundingClientRect(), meaning: "" };
  keepGuard([...places("#missed"), ...places("#card"), shade, ...["#top", "#foot", "#side", "main"].flatMap(places)], MOVED_MS);
}

/* Until a tap elsewhere shows that the hand has gone on. */
function guardLastTap() {
  if (lastTap) keepGuard(lastTap, SAME_SPOT_MS);
}

function showNotTaken(words, spot) {
  write("ignored", say(words));
  $("ignored").style.top = `${Math.max(spot.y - 90, 64)}px`;
  mark($("ignored"), "right", spot.x > innerWidth / 2);
  reveal("ignored", true);
  clearTimeout(ignoredTimer);
  ignoredTimer = setTimeout(() => reveal("ignored", false), 2000);
}

function showSecondTap() {
  showNotTaken("second_tap_ignored", lastTap?.[0].box || { x: 0, y: 0 });
}

function hasMoved(element, spot) {
  return [...guards].some((places) => {
    const before = places.find((each) => covers(each.box, spot));
    return before?.meaning && before.meaning !== meaningOf(element);
  });
}

function judgeTap(event) {
  const element = event.target.closest("button, #shade");
  if (!element || (element.id === "shade" && element !== event.target)) return;
  const spot = { x: event.clientX, y: event.clientY };
  // A click without `detail` comes from the keyboard, which cannot miss.
  if (event.detail && hasMoved(element, spot)) {
    event.stopPropagation();
    const again = guards.has(lastTap) && covers(lastTap[0].box, spot);
    return showNotTaken(again ? "second_tap_ignored" : "tap_ignored", spot);
  }
  guards.delete(lastTap);
  // A second tap on one button is not the hand going on.
  if (lastTap?.[0].meaning !== meaningOf(element)) tapsTaken += 1;
  lastTap = event.detail ? [placeOf(element)] : null;
  reveal("ignored", false);
}

/* A browser drops a tap whose button is drawn again between the press and the lift. */
function whenUntouched(work) {
  if (afterTouch) afterTouch.push(work);
  else work();
}

function endTouchIn(ms) {
  clearTimeout(touchTimer);
  touchTimer = setTimeout(() => {
    const waiting = afterTouch || [];
    afterTouch = null;
    waiting.forEach((work) => work());
  }, ms);
}

function watchTaps() {
  addEventListener("click", judgeTap, true);
  addEventListener("keydown", () => {
    lastTap = null;
  });
  addEventListener("pointerdown", () => {
    afterTouch = afterTouch || [];
    endTouchIn(LONGEST_TOUCH_MS);
  });
  // The click comes just after the lift.
  for (const lift of ["pointerup", "pointercancel"]) addEventListener(lift, () => endTouchIn(30));
}
