/* The page for everyone: the clock, and tabs that a thumb or a remote control's arrows turn. */
"use strict";

var VIEWS = ["clock", "seats", "blinds", "prizes", "standings"];
var TURN_MS = 6000;
var CALLED_LINGERS_MS = 5000;
var LEFT_KEY = 37, RIGHT_KEY = 39, OK_KEY = 13;
var COUNTED = ["next_break", "registration", "rebuys_end"];
var PHONE_FACTS = ["players", "average", "next_break", "registration", "rebuys_end", "rebuys", "bounties", "prizes"];
var LISTS_OF_TAB = { seats: ["seating"], blinds: ["schedule", "rules"], prizes: ["prizes"], standings: STANDINGS };
var pageOn = {}, clockTurns = 0;
var me = kept("me"), drawnFor = null, resting;
var tick = everySecond(function () { return live; }, draw);
var live = new Live("/api/public", "", redraw);

function view() {
  return VIEWS[Math.max(0, VIEWS.indexOf(location.hash.slice(1)))];
}

function redraw() {
  drawnFor = null;
  tick();
}

function draw(clock) {
  var data = live.data, now = live.now(), shown = view();
  var moment = momentShowing(data.moment, now), lists = turningLists(data, clock, now, moment);
  if (lists.length) shown = "turning";
  var page = [shown, lists].join();
  /* The clock's page goes on from where it was left, so that its own lists get to their ends. */
  if (page !== pageOn.page) pageOn = { page: page, since: now, first: shown === "clock" ? clockTurns : 0 };
  var turn = pageOn.first + Math.floor(Math.max(0, now - pageOn.since) / LIST_TURN_MS);
  var moveTurn = Math.floor(now / TURN_MS);
  if (shown === "clock") clockTurns = pageOn.first + Math.round(Math.max(0, now - pageOn.since) / LIST_TURN_MS);
  if (data.moves.length <= movesAtOnce()) moveTurn = 0;
  var counted = countedFacts(data, clock);
  var state = [page, clock.index, clockText(clock.shown).length, !clock.left, moment && moment.at, moveTurn,
    isTv() && turn, drawCalled(data.timer), Object.keys(counted).map(function (key) { return counted[key].label; })].join();
  var afresh = state !== drawnFor;
  drawnFor = state;
  listen(data, clock, now);
  if (afresh) drawView(data, clock, shown, moveTurn);
  if (afresh) turnSponsors(shown === "clock" ? turn : clockTurns + turn);
  if (afresh && lists.length) rotation.screenfuls = drawTurning(data, lists, turn);
  if (shown !== "clock") return;
  drawFace(data, clock);
  drawTable(data, now);
  write("time-of-day", ticked(data.look, "time") ? timeOfDay(data, now) : "");
  if (afresh) {
    drawMoment(moment);
    placeColumns(data.left.share, data.right.share, placeSponsor(data, clock, moment));
    drawSides(data, counted, turn);
    fitFace();
  }
  Object.keys(counted).forEach(function (key) {
    forAll($("stage"), '[data-shows="' + key + '"] .figure', function (figure) {
      figure.firstChild.nodeValue = counted[key].value;
    });
  });
}

/* The lists that a television shows in the place of the tab, if any. */
function turningLists(data, clock, now, moment) {
  if (!isOnTheWall()) return [];
  var names = LISTS_OF_TAB[view()] || [rotatedList(data, clock, now, moment || data.on_air)];
  return names.filter(function (name) { return name && data[name].length; });
}

/* Several lists follow one another, each for as many turns as it has screenfuls. */
function drawTurning(data, lists, turn) {
  function drawList(name, itsTurn) {
    if (name === "bracket" && data.bracket_pages.length) return drawBracket(data, itsTurn);
    return drawTurningList(data.titles[name], name === "seating" ? data.seating.concat(data.waiting) : data[name], itsTurn);
  }
  var counts = lists.map(function (name) { return drawList(name, 0); });
  var total = counts.reduce(function (sum, count) { return sum + count; }), at = 0;
  for (turn %= total; turn >= counts[at]; at++) turn -= counts[at];
  drawList(lists[at], turn);
  return total;
}

function timeOfDay(data, now) {
  var minutes = Math.floor(now / MINUTE) + data.utc_offset, hour = data.hours[Math.floor(minutes / 60) % 24];
  return hour.replace("{}", twoDigits(minutes % 60));
}

function drawView(data, clock, shown, turn) {
  dress(data.look);
  VIEWS.forEach(function (name) {
    reveal("view-" + name, name === shown);
    mark($("tab-" + name), "chosen", name === view());
  });
  reveal("turning", shown === "turning");
  reveal("strip", shown !== "clock");
  reveal("list-head", shown !== "clock");
  fitWidth($("list-club"));
  if (shown === "seats") drawSeats(data, me, chooseMe);
  if (shown === "blinds") drawBlinds(data, clock);
  if (shown === "prizes") drawPrizes(data);
  if (shown === "standings") drawStandings(data, me);
  if (shown !== "clock") return;
  write("name", data.name);
  $("name").style.fontSize = "";
  if (isTv()) fitBox($("name"));
  fill($("notices"), notices(data, clock, turn));
  if (isTv()) forAll($("notices"), ".move div", fitWidth);
  fill($("chips"), clock.phase === "finished" || !ticked(data.look, "chips") || (isTv() && data.on_air) ? [] : data.chips.map(chip));
  mark($("view-clock"), "crowded", $("notices").childNodes.length > 2);
}

function chooseMe(name) {
  me = kept("me", name);
  redraw();
}

function drawFace(data, clock) {
  var lines = data.winner ? winnerLines(data.winner) : playLines(data, clock);
  ["level", "time", "blinds", "ante", "offer", "game", "next"].forEach(function (id) { write(id, lines[id] || ""); });
  mark($("face"), "won", data.winner);
  mark($("face"), "away", saysWhenBack(clock));
  mark($("next"), "holds", blindsHold(data, clock));
  reveal("bar", !data.winner);
  $("progress").style.width = (100 * clock.progress).toFixed(1) + "%";
}

function blindsHold(data, clock) {
  var underWay = clock.phase === "running" || clock.phase === "paused";
  return underWay && clock.index === data.rows.length - 1 && !clock.left && !clock.hands;
}

function playLines(data, clock) {
  var next = ticked(data.look, "next") ? clock.row.next : "";
  if (next && clock.phase === "countdown") next = say("cards_in_the_air") + " " + timeOfDay(data, data.timer.starts_at);
  var lines = {
    level: joined([clock.title, data.badge]),
    time: clock.hands || clockText(clock.shown),
    blinds: clock.row.blinds,
    ante: clock.row.ante_text,
    game: joined([clock.row.game, data.timer.next_game]),
    offer: clock.row.is_break ? data.addon_offer : "",
    next: blindsHold(data, clock) ? say("blinds_hold") : next
  };
  if (saysWhenBack(clock)) {
    lines.blinds = backAt(data, clock);
    lines.ante = data.colour_up;
    lines.next = clock.row.strip;
  }
  return lines;
}

function saysWhenBack(clock) {
  return isOnTheWall() && onABreak(clock);
}

function backAt(data, clock) {
  if (clock.phase !== "running") return say("on_a_break");
  var back = data.timer.at + clock.passed + clock.left;
  for (var index = clock.index + 1; index < data.rows.length; index++) {
    if (!data.rows[index].is_break) return say("back_at", { time: timeOfDay(data, back) });
    back += data.rows[index].minutes * MINUTE;
  }
  return say("on_a_break");
}

function winnerLines(winner) {
  return { level: winner.title, blinds: winner.names, ante: winner.prize, game: winner.chop, next: winner.others };
}

/* The figures that change by the second, which the page works out by itself. */
function countedFacts(data, clock) {
  if (data.winner) return {};
  var counted = { registration: registration(data.timer, clock) };
  var pause = nextBreak(data, clock), rebuys = timeLeft(data.rebuys_close_s, data.timer, clock);
  if (pause) counted.next_break = pause;
  if (rebuys > 0) counted.rebuys_end = { label: say("rebuys_end_in"), value: clockText(rebuys) };
  return counted;
}

/* A phone has the same figures whatever the television's layout. */
function drawSides(data, counted, turn) {
  var depth = data.depths[readClock(data, live.now()).row.depth_key];
  var shown = isTv() ? data.left.slots.concat(data.right.slots).map(function (slot) { return slot.shows; }) : PHONE_FACTS;
  var together = counted.rebuys_end && counted.rebuys_end.value === counted.registration.value && shown.indexOf("registration") >= 0;
  function current(slot) {
    var fact = COUNTED.indexOf(slot.shows) < 0 ? slot : counted[slot.shows];
    if (together && slot.shows === "rebuys_end") return null;
    if (together && slot.shows === "registration") fact = { label: say("both_end_in"), value: fact.value };
    if (!fact || (slot.form === "code" && !isOnTheWall())) return null;
    if (slot.form !== "figure") return slot;
    var aside = slot.shows === "average" ? depth : fact.aside;
    return { form: "figure", shows: slot.shows, label: fact.label, value: fact.value, aside: aside };
  }
  if (isTv()) {
    drawColumn($("facts"), data.left.slots.map(current).filter(Boolean), turn);
    drawColumn($("pool"), data.right.slots.map(current).filter(Boolean), turn);
    return;
  }
  var slots = PHONE_FACTS.map(function (key) {
    var fact = data.facts[key] || counted[key];
    return fact && current({ form: "figure", shows: key, label: fact.label, value: fact.value, aside: fact.aside });
  });
  $("facts").style.fontSize = "";
  fill($("facts"), slots.filter(Boolean).map(slotBox));
  forAll($("facts"), ".figure", fitWidth);
}

function placeColumns(left, right, sponsor) {
  var upright = innerHeight > innerWidth, scale = upright ? 0.96 / (left + right || 1) : 1;
  function percent(share) {
    return isTv() ? 100 * share + "%" : "";
  }
  $("facts").style.width = percent(left * scale);
  $("pool").style.width = percent(right * scale);
  var before = left && !upright ? left + 0.03 : 0, after = right && !upright ? right + 0.03 : 0;
  var width = sponsor * (1 - before - after);
  $("face").style.left = percent(before);
  $("face").style.right = percent(after + (width && width + 0.02));
  $("large-sponsors").style.right = percent(after);
  $("large-sponsors").style.width = percent(width || 1);
  mark($("face"), "alone", !left && !right);
}

function nextBreak(data, clock) {
  var wait = untilBreak(data.rows, clock);
  if (wait === null) return null;
  return { label: say("next_break_in"), value: clockText(wait) };
}

function registration(timer, clock) {
  var closed = { label: say("registration"), value: say("registration_closed") };
  if (!timer.registration_open) return closed;
  if (timer.registration_closes_s === null) return { label: say("registration"), value: say("registration_open") };
  var left = timeLeft(timer.registration_closes_s, timer, clock);
  if (left <= 0) return closed;
  return { label: say("late_entry_ends_in"), value: clockText(left) };
}

/* The seconds were rounded up when they were sent; this keeps them in step with the level's own. */
function timeLeft(seconds, timer, clock) {
  var rounding = Math.ceil(timer.remaining / 1000) * 1000 - timer.remaining;
  return seconds * 1000 - rounding - clock.passed;
}

/* Says whether the notice is on. */
function drawCalled(timer) {
  var left = timer.called_s * 1000 - (live.now() - timer.at);
  var on = timer.called_s !== null && left > -CALLED_LINGERS_MS;
  reveal("called", on);
  write("called", on ? timer.called + ": " + clockText(left) : "");
  return on;
}

function aboutPlayer(sentence, className) {
  var name = make("b", "", make("bdi", "", sentence.name));
  return make("div", "notice " + (className || ""), make("div", "", [sentence.before, name, sentence.after]));
}

/* A television has room for a whole final table. */
function movesAtOnce() {
  return isOnTheWall() ? 9 : 6;
}

function movesOfTurn(moves, turn) {
  var turns = Math.ceil(moves.length / movesAtOnce()) || 1;
  var atOnce = Math.ceil(moves.length / turns);
  var first = (turn % turns) * atOnce;
  return moves.slice(first, first + atOnce);
}

function notices(data, clock, turn) {
  var shown = [];
  if (data.announcement) shown.push(make("div", "notice loud", data.announcement));
  data.seating.forEach(function (seat) {
    if (seat.name === me) shown.push(aboutPlayer({ name: me, after: " · " + seat.value }, "own"));
  });
  if (data.colour_up && !saysWhenBack(clock)) shown.push(make("div", "notice", data.colour_up));
  movesOfTurn(data.moves, turn).forEach(function (move) { shown.push(aboutPlayer(move, "move")); });
  if (data.next_waiting) shown.push(aboutPlayer(data.next_waiting));
  return shown;
}

function chip(face) {
  var element = make("span", "chip", face.label);
  element.style.backgroundColor = face.colour;
  var rgb = getComputedStyle($("chips").appendChild(element)).backgroundColor.match(/\d+/g) || [0, 0, 0];
  var brightness = 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2];
  element.style.color = brightness > 150 ? "#0b1012" : "#fff";
  element.style.borderColor = brightness > 215 ? "#2c5a86" : "#fff";
  return element;
}

/* Whatever is too tall or too wide for its place is made smaller, never cut. */
function fitFace() {
  var face = $("face"), lines = [].slice.call(face.children);
  function fitLines() {
    lines.forEach(fitWidth);
    if (live.data.winner) fitBox($("blinds"));
    forAll($("moment"), "div", fitBox);
  }
  face.style.fontSize = "";
  fitLines();
  for (var step = 0; step < 4 && isTv(); step++) {
    var boxes = lines.map(function (line) { return line.getBoundingClientRect(); });
    boxes = boxes.filter(function (box) { return box.width; });
    var height = boxes[boxes.length - 1].bottom - boxes[0].top;
    if (height <= face.clientHeight) return;
    shrink(face, face.clientHeight / height);
    fitLines();
  }
}

/* On a television the tabs fade until the remote is touched. */
function stir() {
  mark($("page"), "resting", false);
  clearTimeout(resting);
  resting = setTimeout(function () { mark($("page"), "resting", view() === "clock" || isOnTheWall()); }, 8000);
}

window.addEventListener("resize", redraw);
window.addEventListener("hashchange", function () {
  redraw();
  stir();
  var current = document.querySelector("#view-blinds:not([hidden]) .now");
  window.scrollTo(0, current ? Math.max(0, current.offsetTop - window.innerHeight / 2) : 0);
});
document.addEventListener("keydown", function (event) {
  var step = 0;
  if (event.keyCode === LEFT_KEY) step = VIEWS.length - 1;
  if (event.keyCode === RIGHT_KEY) step = 1;
  if (event.keyCode === OK_KEY && event.target === document.body && isTv()) $("sound").click();
  var typing = event.target === $("find") && $("find").value;
  if (step && !event.altKey && !event.metaKey && !typing) {
    location.replace("#" + VIEWS[(VIEWS.indexOf(view()) + step) % VIEWS.length]);
  }
});
["keydown", "mousemove", "touchstart"].forEach(function (name) { document.addEventListener(name, stir); });
$("sound").addEventListener("click", function () { switchSound(live.data.look); });
$("find").addEventListener("input", redraw);
stir();
