/* A player's page: the table, their own cards, and their move when it is their turn. */
"use strict";

const PIPS = { c: "♣", d: "♦", h: "♥", s: "♠" };
const TEXT_STYLE = "\uFE0E";
const FACE_DOWN = "??";
const DOUBLE_TAP_MS = 400;
let hidden = kept("hide") === "yes";
let turn = null;
let discards = [];
let sizingSince = null;
let lastResults = { number: 0, lines: [] };
const tick = everySecond(() => live);
const live = pair("seat", render);

function render(news) {
  const { hand, results } = live.data;
  tick();
  if (hand && results.length) lastResults = { number: hand.number, lines: results };
  const moved = (hand?.turn ?? 0) !== turn;
  if (moved) beginTurn(hand);
  renderTable(hand);
  renderMine();
  // An amount that is being typed outlives changes at other tables.
  if (moved || "deal" in news || !sizingSince) renderActions();
}

function beginTurn(hand) {
  turn = hand?.turn ?? 0;
  discards = [];
  sizingSince = null;
  if (hand?.may.length && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

function card(code, tag = "span") {
  if (!code) return make(tag, "card gap");
  if (code === FACE_DOWN) return make(tag, "card back");
  const rank = code[0].replace("T", "10");
  const suit = code[1];
  const face = make(tag, `card ${suit}`, [make("span", "", rank), make("span", "", PIPS[suit] + TEXT_STYLE)]);
  face.setAttribute("aria-label", say(`card_${suit}`, { rank }));
  return face;
}

function renderTable(hand) {
  reveal("felt", hand);
  reveal("no-hand", !hand && live.data.can_be_dealt_in);
  if (!hand) {
    fill($("seats"), []);
    fill($("story"), []);
    return;
  }
  const { words } = live.data;
  const hasBoard = hand.seats.every((each) => each.cards.length <= 2);
  fill($("board"), hasBoard ? [0, 1, 2, 3, 4].map((index) => card(hand.board[index])) : []);
  write("pot", words.pot);
  fill($("seats"), hand.seats.map((each, index) => seatRow(hand, each, words.seats[index])));
  fill($("story"), storyLines(hand).reverse().map((line) => make("div", "", line)));
}

function storyLines(hand) {
  if (lastResults.number === hand.number) return [...hand.story];
  return [...lastResults.lines.map((result) => say("last_hand", { result })), ...hand.story];
}

function seatRow(hand, each, words) {
  const lead = each.seat === hand.button ? make("span", "dealer", say("dealer_button")) : each.seat;
  const line = row(lead, each.name, words.bet, words.stack);
  mark(line, "now", each.seat === hand.to_act);
  mark(line, "past", !each.live);
  if (each.seat !== hand.you && each.cards.some((code) => code !== FACE_DOWN)) {
    line.querySelector(".main").after(make("span", "cards", each.cards.map((code) => card(code))));
  }
  return line;
}

function renderMine() {
  const { hand, words, you, where, stack, note, results } = live.data;
  const mine = hand?.seats.find((each) => each.seat === hand.you);
  write("you", you);
  write("where", where);
  write("stack", stack);
  write("hide", say(hidden ? "show_cards" : "hide_cards"));
  reveal("hide", mine);
  fill($("mine"), (mine?.cards ?? []).map(ownCard));
  mark($("mine"), "two", mine?.cards.length === 2);
  mark($("mine"), "dead", mine && !mine.live);
  mark($("dock"), "turn", hand?.may.length);
  mark($("prompt"), "told", results.length);
  const lines = hand && hand.phase !== "over" ? [words.prompt] : results;
  fill($("prompt"), [...lines, note].filter(Boolean).map((line) => make("div", "", line)));
}

function ownCard(code) {
  const shown = hidden ? FACE_DOWN : code;
  if (!live.data.hand.may.includes("discard")) return card(shown);
  const face = pressed(card(shown, "button"), discards.includes(code));
  face.onclick = () => toggleDiscard(code);
  return face;
}

function toggleDiscard(code) {
  if (discards.includes(code)) discards = discards.filter((each) => each !== code);
  else if (discards.length < live.data.hand.most_discards) discards.push(code);
  renderMine();
  renderActions();
}

async function act(request) {
  const answer = await send(live, { turn, ...request });
  // Several people often ask for the deal at once, and all of them get it.
  const dealtAnyway = request.do === "deal" && !live.data.deal;
  if (answer?.error && !dealtAnyway) toast(answer.error, true);
}

function renderActions() {
  fill($("actions"), actions());
  document.querySelector("main").style.paddingBottom = `${$("dock").offsetHeight + 16}px`;
}

function actions() {
  const { hand, deal, bets } = live.data;
  if (sizingSince && bets) return sizer();
  if (deal) return make("div", "buttons", button(deal, () => act({ do: "deal" }), "go"));
  if (hand?.may.length) return make("div", "buttons", hand.may.map(moveButton));
  return [];
}

function moveButton(kind) {
  const { hand, words } = live.data;
  const label = words.buttons[kind];
  if (kind === "discard") return button(words.draws[discards.length], () => act({ do: kind, cards: discards }), "go");
  if (kind === "fold" || kind === "muck") return button(label, () => act({ do: kind }), "danger");
  if (kind !== "raise") return button(label, () => act({ do: kind }), "go");
  const [least, most] = hand.raise_bounds;
  if (least === most) return button(label, () => act({ do: kind, amount: least }), "attention");
  return button(label, () => showSizer(true), "attention");
}

function showSizer(on) {
  sizingSince = on ? steadyTime() : null;
  renderActions();
}

/* Only an amount that is being chosen is written here; all others come worded. */
function chipsText(chips) {
  return chips.toLocaleString(document.documentElement.lang, { numberingSystem: "latn" });
}

/* Only separators between thousands are passed over: "1.5" is no amount, and must not become 15. */
function readChips(text) {
  const digits = text.trim().replace(/[\s,.’](?=\d{3}(\D|$))/g, "");
  return /^\d{1,15}$/.test(digits) ? Number(digits) : NaN;
}

function sizer() {
  const { hand, bets } = live.data;
  const [least, most] = hand.raise_bounds;
  const step = Math.max(bets.chip, readClock(live.data, live.now()).row.big_blind);
  const field = Object.assign(make("input"), { inputMode: "numeric", autocomplete: "off", ariaLabel: say("amount") });
  const amount = () => readChips(field.value);
  const confirm = button("", raise, "attention");

  function raise() {
    if (steadyTime() - sizingSince > DOUBLE_TAP_MS) act({ do: "raise", amount: amount() });
  }
  function label() {
    confirm.disabled = !(amount() >= least && amount() <= most);
    if (confirm.disabled) fill(confirm, say("bet_bounds", { least: chipsText(least), most: chipsText(most) }));
    else fill(confirm, say(hand.is_bet_into ? "raise_to" : "bet", { chips: chipsText(amount()) }));
  }
  function set(total) {
    field.value = chipsText(Math.min(Math.max(total || least, least), most));
    label();
  }

  field.oninput = label;
  field.onfocus = () => field.select();
  set(least);
  return [
    make("div", "buttons", bets.sizes.map(([total, name]) => button(name, () => set(total), "small"))),
    make("div", "buttons", [button("−", () => set(amount() - step)), field, button("+", () => set(amount() + step))]),
    make("div", "buttons", [button(say("back"), () => showSizer(false)), confirm]),
  ];
}

$("hide").onclick = () => {
  hidden = !hidden;
  kept("hide", hidden ? "yes" : "no");
  renderMine();
};
