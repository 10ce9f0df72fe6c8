/* Draws the table on a player's page, turned so that their own seat is at the foot. */
"use strict";

const PIPS = { c: "♣", d: "♦", h: "♥", s: "♠" };
const TEXT_STYLE = "\uFE0E";
const FACE_DOWN = "??";
const HURRY_MS = 10000;

function card(code, tag = "span") {
  if (!code) return make(tag, "card gap");
  if (code === FACE_DOWN) return make(tag, "card back");
  const rank = code[0].replace("T", "10");
  const suit = code[1];
  const face = make(tag, `card ${suit}`, [make("b", "", rank), make("i", "", PIPS[suit] + TEXT_STYLE)]);
  face.setAttribute("aria-label", say(`card_${suit}`, { rank }));
  return face;
}

/* At a showdown, the cards that won are lit, with a blue bar for the low, and the rest dimmed. */
function tableCard(table, code, tag) {
  const face = card(code, tag);
  mark(face, "lit", table.high_cards.includes(code));
  mark(face, "low", table.low_cards.includes(code));
  mark(face, "dim", table.winning_cards.length && !table.winning_cards.includes(code));
  return face;
}

function shownCards({ name, cards }) {
  return make("div", "shown", [name && make("bdi", "", name), make("span", "cards", cards.map((code) => card(code)))]);
}

function renderTable({ table, entry, last_hand, last_cards, playing }) {
  reveal("table", table);
  if (!table) return;
  const own = table.chairs.findIndex((chair) => chair.entry === entry);
  const [near, ...others] = [...table.chairs.slice(Math.max(own, 0)), ...table.chairs.slice(0, Math.max(own, 0))];
  const plates = others.map((chair) => plate(table, chair));
  const aSide = Math.max(0, Math.floor((plates.length - (plates.length > 6 ? 2 : 1)) / 2));
  fill($("near"), near ? plate(table, near, own >= 0) : []);
  fill($("left"), plates.slice(0, aSide).reverse());
  fill($("across"), plates.slice(aSide, plates.length - aSide));
  fill($("right"), plates.slice(plates.length - aSide));
  mark($("table"), "short", !aSide);
  mark($("table"), "no-board", !table.board_size);

  const slots = table.dealt || table.board.length ? table.board_size : 0;
  fill($("board"), Array.from({ length: slots }, (_, index) => tableCard(table, table.board[index])));
  write("caption", table.caption || table.title);
  write("stage", table.stage);
  write("pot", table.results.length ? "" : table.pot_text);
  fill($("pots"), table.results.length ? [] : table.pots.map((pot) => make("div", "", [pot.title, make("b", "", pot.text)])));
  let lines = table.results;
  let shown = [];
  if (table.phase === "waiting" && table.dealt && playing) lines = [say("no_hand")];
  else if (!lines.length && !table.board.length && !table.pots.length && table.phase !== "showdown") {
    [lines, shown] = [[last_hand], last_cards];
  }
  const legend = [make("span", "high", say("high_half")), make("span", "low", say("low_cards"))];
  fill($("legend"), table.low_cards.length ? legend : []);
  fill($("results"), [
    ...lines.map((line) => make("div", "", withWholeHands(line))),
    ...shown.map(shownCards),
    ...table.explanations.map((line) => make("div", "explanation", line)),
  ]);
  mark($("results"), "told", table.results.length);
  fitResults();
}

/* A line must not break inside "7-6-5-3-A". */
function withWholeHands(line) {
  return line.split(/((?:\w{1,2}-){2,}\w{1,2})/).map((part, at) => (at % 2 ? make("span", "whole", part) : part));
}

/* A long result takes the caption's room, then smaller type, and at last ends on a whole line. A tap shows it all. */
function fitResults() {
  const results = $("results");
  const overflows = () => results.scrollHeight > results.clientHeight + 1;
  $("middle").className = "";
  results.style.webkitLineClamp = "";
  const steps = results.matches(".told") ? ["no-caption", "small-type"] : [];
  for (const step of steps) mark($("middle"), step, overflows());
  if (!overflows()) return;
  const lines = Math.floor(results.clientHeight / parseFloat(getComputedStyle(results).lineHeight));
  results.style.webkitLineClamp = Math.max(1, lines);
}

function plate(table, chair, own) {
  const known = chair.cards.some((code) => code !== FACE_DOWN);
  const cards = own ? [] : chair.cards.map((code) => tableCard(table, code));
  const label = make("div", "plate", [
    make("bdi", "name", chair.name),
    make("div", "stack", chair.stack_text),
    chair.seat === table.button && make("span", "dealer", say("dealer_button")),
    chair.seat === table.to_act && table.deadline && make("span", "timer"),
  ]);
  // The words for a hand that is shown are too long for a seat; the result has the winner's.
  const shown = chair.live && known && !chair.cards.includes(FACE_DOWN) && ["showdown", "over"].includes(table.phase);
  const says = shown || chair.won || chair.says === chair.drew ? "" : chair.says;
  const drew = chair.live && chair.drew && make("span", "drew", chair.drew);
  const element = make("div", "chair", [
    make("div", known ? "cards" : "cards down", [...cards, !own && drew]),
    label,
    make("div", "says", [says && make("span", "", says), chair.bet_text && make("b", "", chair.bet_text)]),
  ]);
  mark(element, "now", chair.seat === table.to_act);
  mark(element, "folded", table.number ? !chair.live : chair.away);
  mark(element, "won", chair.won);
  mark(element, "all-in", chair.all_in);
  mark(element, "many", known && cards.length > 3);
  return element;
}

function drawTurnClock(table, now) {
  const timer = document.querySelector(".timer");
  if (!timer) return;
  const left = Math.max(0, table.deadline - now);
  timer.textContent = Math.ceil(left / 1000);
  timer.style.setProperty("--left", `${Math.min(100, left / (table.seconds * 10))}%`);
  mark(timer, "hurry", left <= HURRY_MS);
}
