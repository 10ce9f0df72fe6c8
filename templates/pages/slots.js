/* Draws the slots beside a television's clock. What each shows comes worded from tourney/views/tv. */
"use strict";

var LIST_TURN_MS = 10000;
var FEWEST_LINES = 3, FEWEST_PRIZES = 5;
var SQUEEZE = 0.68;

function shrink(element, share) {
  element.style.fontSize = parseFloat(getComputedStyle(element).fontSize) * share * 0.97 + "px";
}

function fitWidth(element) {
  element.style.fontSize = "";
  shrinkToWidth(element);
}

function shrinkToWidth(element) {
  if (element.scrollWidth > element.clientWidth) shrink(element, element.clientWidth / element.scrollWidth);
}

/* For text that wraps: smaller, a step at a time, until all of it is in sight. */
function fitBox(element) {
  element.style.fontSize = "";
  for (var step = 0; step < 9; step++) {
    if (element.scrollHeight <= element.clientHeight + 2 && element.scrollWidth <= element.clientWidth + 1) return;
    shrink(element, 0.92);
  }
}

function forAll(parent, selector, work) {
  [].forEach.call(parent.querySelectorAll(selector), work);
}

function picture(address, className) {
  var element = make("div", "picture " + (className || ""));
  element.style.backgroundImage = "url(" + address + ")";
  return element;
}

/* The lines whose turn it is, and "2 of 5" if there is more than one turn. */
function turnOf(lines, fitting, turn) {
  var turns = Math.ceil(lines.length / fitting) || 1, first = turn % turns * fitting;
  var counter = turns > 1 ? say("turn_counter", { number: turn % turns + 1, total: turns }) : "";
  return { lines: lines.slice(first, first + fitting), counter: counter, turns: turns };
}

function listLine(line) {
  var element = make("div", "line", [
    (line.rank || line.rest) && make("span", "rank", line.rank),
    make("span", "who", make("bdi", "", line.name)),
    line.value && make("span", "worth", line.value)
  ]);
  mark(element, "current", line.current);
  mark(element, "past", line.past);
  mark(element, "pause", line.rest);
  return element;
}

function figureOf(fact) {
  return make("div", "figure", [fact.value, fact.aside && make("small", "", fact.aside)]);
}

/* A long word or an address is made smaller, not broken. Chinese and Japanese may break anywhere. */
function wholeWords(text) {
  return text.split(/(\s+)/).map(function (word) {
    return /^[^\s\u2e80-\uffff]{9,48}$/.test(word) ? make("span", "word", word) : word;
  });
}

function slotBox(slot) {
  var parts = [slot.label && make("div", "caption", [slot.label, make("span", "counter")])];
  if (slot.form === "figure" || slot.form === "prizes") parts.push(figureOf(slot));
  var fewest = slot.form === "prizes" ? FEWEST_PRIZES : FEWEST_LINES;
  if (slot.lines) parts.push(make("div", "lines", slot.lines.slice(0, fewest).map(listLine)));
  if (slot.form === "text") parts.push(make("div", "words", wholeWords(slot.value)));
  if (slot.form === "picture" || slot.form === "code") parts.push(picture(slot.value));
  if (slot.form === "code" && slot.aside) parts.push(make("div", "address", slot.aside));
  var box = make("div", "fact as-" + slot.form, parts);
  box.setAttribute("data-shows", slot.shows);
  return box;
}

function sum(numbers) {
  return numbers.reduce(function (total, number) { return total + number; }, 0);
}

/* As column_turns.py: if not all can be read, the first slots stand still and the others take turns under them.
   Gives how many stand, and the places of those in each turn. */
function turnsOf(heights, most) {
  var standing = heights.length, groups = [[]], height = 0;
  while (standing && sum(heights.slice(0, standing)) + Math.max.apply(null, heights.slice(standing).concat(0)) > most) standing--;
  var left = most - sum(heights.slice(0, standing)), tallest = 0;
  for (var place = standing; place < heights.length; place++) {
    if (height && height + heights[place] > left) {
      groups.push([]);
      height = 0;
    }
    groups[groups.length - 1].push(place);
    height += heights[place];
    tallest = Math.max(tallest, height);
  }
  return { standing: standing, groups: groups, height: most - left + tallest };
}

/* First each slot at its least, to find a size at which all fit; then the lists share what is left. */
function drawColumn(column, all, turn) {
  var boxes = all.map(slotBox);
  fill(column, boxes);
  column.style.fontSize = "";
  forAll(column, ".figure, .caption, .address, .word", fitWidth);
  var gap = 0.5 * parseFloat(getComputedStyle(column).fontSize);
  var plan = turnsOf(boxes.map(function (box) { return box.offsetHeight + gap; }), column.clientHeight / SQUEEZE);
  function isOn(_, place) {
    return place < plan.standing || plan.groups[turn % plan.groups.length].indexOf(place) >= 0;
  }
  var slots = all.filter(isOn);
  boxes = boxes.filter(isOn);
  fill(column, boxes);
  if (plan.groups.length > 1 && plan.height > column.clientHeight) {
    shrink(column, column.clientHeight / plan.height);
    forAll(column, ".figure, .caption, .address, .word", fitWidth);
  }
  /* The room of the tallest turn is kept free, so that a list above it keeps its length. */
  var keptFree = plan.groups.length > 1 ? Math.max(0, spare() - Math.max(0, column.clientHeight - plan.height)) : 0;
  function spare() {
    return boxes.reduce(function (left, box) { return left - box.offsetHeight; }, column.clientHeight) - gaps();
  }
  function gaps() {
    return boxes.length * 0.5 * parseFloat(getComputedStyle(column).fontSize);
  }
  for (var step = 0; step < 12 && spare() < 0; step++) {
    shrink(column, 0.95);
    forAll(column, ".figure, .caption, .address, .word", fitWidth);
  }
  var lists = slots.filter(function (slot) { return slot.lines; });
  lists.sort(function (one, other) { return one.lines.length - other.lines.length; });
  lists.forEach(function (slot, served) {
    var place = slots.indexOf(slot), stands = place < plan.standing;
    var room = (spare() - (stands ? keptFree : 0)) / (lists.length - served);
    drawSlotLines(boxes[place], slot, Math.max(0, room), stands ? turn : Math.floor(turn / plan.groups.length));
  });
}

function drawSlotLines(box, slot, room, turn) {
  var holder = box.querySelector(".lines"), lines = slot.lines;
  if (!holder.firstChild) return;
  var depth = Math.max(1, Math.floor((holder.offsetHeight + room) / holder.firstChild.offsetHeight + 0.01));
  if (slot.shows === "schedule") lines = lines.slice(0, depth);
  if (slot.form === "prizes") depth = Math.ceil(lines.length / Math.ceil(lines.length / depth));
  var shown = turnOf(lines, depth, turn);
  if (shown.turns > 1) holder.style.height = depth * holder.firstChild.offsetHeight + "px";
  fill(holder, shown.lines.map(listLine));
  if (slot.form === "list") fill(box.querySelector(".counter"), shown.counter || slot.aside);
  forAll(holder, ".who", fitBox);
  forAll(holder, ".worth", fitWorth);
}

/* A prize in words may take two lines. */
function fitWorth(element) {
  var inWords = element.textContent.split(" ").length > 2;
  mark(element, "in-words", inWords);
  if (inWords) fitBox(element);
  shrinkToWidth(element);
}

/* A whole screen of one list. Says how many screenfuls it takes. */
function drawTurningList(title, lines, turn) {
  var holder = $("turning-lines");
  var rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  write("turning-title", title);
  var deepest = Math.max(1, Math.floor(holder.clientHeight / (2.6 * rem)));
  var across = Math.max(1, Math.min(Math.floor(holder.clientWidth / (16 * rem)), 3, Math.ceil(lines.length / deepest)));
  var turns = Math.ceil(lines.length / (deepest * across)) || 1;
  var depth = Math.ceil(lines.length / turns / across) || 1, shown = turnOf(lines, depth * across, turn);
  var height = Math.min(holder.clientHeight / depth, 4.4 * rem), columns = [];
  for (var column = 0; column < across; column++) {
    columns.push(make("div", "lines", shown.lines.slice(column * depth, (column + 1) * depth).map(listLine)));
  }
  fill(holder, columns);
  holder.style.fontSize = Math.min(height / 2.2, 2 * rem, holder.clientWidth / across / 17) + "px";
  forAll(holder, ".line", function (line) { line.style.height = height + "px"; });
  forAll(holder, ".who", fitBox);
  forAll(holder, ".worth", fitWidth);
  write("turning-counter", shown.counter);
  fitWidth($("turning-title").parentNode);
  return shown.turns;
}
