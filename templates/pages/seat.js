/* A player's page: their own cards, what the room is told, and the drawer with their hands and options. */
"use strict";

const TURN_CLOCK_MS = 250;
let hidden = kept("hide") === "yes";
let peeking = false;
let lastOffer = null;
let sound;
const tick = everySecond(() => live);
const live = pair("seat", render);
setInterval(() => live.data.table && drawTurnClock(live.data.table, live.now()), TURN_CLOCK_MS);

function render() {
  const { data } = live;
  tick();
  const moment = `${data.name} ${data.entry} ${data.turn}`;
  if (moment !== draft.turn) beginTurn(moment);
  const draw = `${data.name} ${data.entry} ${data.table?.number} ${data.hand?.next_draw}`;
  if (draw !== draft.draw) changeDraft({ draw, discards: [] });
  renderTable(data);
  if (data.table) drawTurnClock(data.table, live.now());
  renderNotices(data);
  renderMine();
  renderDrawer();
  offerActions(data);
}

function beginTurn(turn) {
  // Cards that are marked for a draw stay marked while the others act.
  changeDraft({ ...FRESH_DRAFT, turn, draw: draft.draw, discards: draft.discards });
  if (!live.data.hand?.buttons.length) return;
  reveal("drawer", false);
  buzz();
}

/* The buttons are drawn again only when they change, so a field keeps its keyboard through news from other tables. */
function offerActions(data) {
  const { turn, hand, deal, award, open, away, playing, buy, table } = data;
  const buttons = JSON.stringify([hand?.buttons, deal, award, open, away, playing || buy, data.reveal]);
  const status = JSON.stringify([turn, data.note, data.balance, hand?.prompt, data.may_call_clock]);
  if (lastOffer?.buttons === buttons && lastOffer.status === status) return;
  renderActions();
  // A button that stays where it was still means the same, unless it is a move in another turn.
  const labels = [...$("actions").children].map((each) => each.textContent);
  const meaning = JSON.stringify([labels, (hand?.buttons.length || award || open) && turn]);
  if (lastOffer && labels.length && lastOffer.meaning !== meaning) {
    guard(data.deals_afresh && table.winning_cards.length ? GUARD_MS.showdown : GUARD_MS.news);
  }
  lastOffer = { buttons, status, meaning };
}

/* An iPhone lets no page vibrate, so it gets a short tone. */
function buzz() {
  if (navigator.vibrate) {
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate([120, 60, 120]);
    return;
  }
  if (!sound) return;
  const tone = new OscillatorNode(sound, { frequency: 660 });
  tone.connect(new GainNode(sound, { gain: 0.1 })).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.12);
}

function renderNotices({ moved, game_news, time_out, announcement, table }) {
  const lines = { moved, game: game_news, request: table?.requests, ruling: table?.ruling, time_out, announcement };
  fill($("notices"), Object.entries(lines).map(([kind, line]) => line && make("div", kind, make("bdi", "", line))));
}

function renderMine() {
  const { table, hand, entry } = live.data;
  const mine = table?.chairs.find((chair) => chair.entry === entry);
  const cards = table?.dealt && mine ? mine.cards : [];
  const covered = hidden && !peeking && !hand?.draws.length;
  fill($("mine"), cards.map((code) => ownCard(mine, code, covered)));
  reveal("mine", table?.dealt);
  reveal("holding", table?.dealt);
  mark($("mine"), "dead", mine && !mine.live);
  mark($("mine"), "many", cards.length > 5);
  mark($("dock"), "turn", hand?.buttons.length);
  write("holding", covered && cards.length ? say("hold_to_peek") : hand?.holding ?? "");
}

function ownCard(mine, code, covered) {
  const { table, hand } = live.data;
  const up = mine.up_cards.includes(code);
  if (covered && !up) return card(FACE_DOWN);
  // With hidden cards, a touch before the draw is a peek.
  const markable = hand.most_thrown && (!hidden || hand.draws.length);
  const face = tableCard(table, code, markable ? "button" : "span");
  mark(face, "up", up);
  mark(face, "drawn", hand.drawn.includes(code));
  if (markable) pressed(face, draft.discards.includes(code)).onclick = () => toggleDiscard(code);
  return face;
}

function toggleDiscard(code) {
  const discards = toggled(draft.discards, code);
  if (discards.length > live.data.hand.most_thrown) return;
  changeDraft({ discards });
  renderMine();
  renderActions();
}

function peek(on) {
  if (peeking === on || !hidden || !live.data.timer || live.data.hand?.draws.length) return;
  peeking = on;
  renderMine();
}

function renderDrawer() {
  const { you, where, story, playing, away, buy, table } = live.data;
  if ($("drawer").hidden) return;
  const option = (label, work) => button(label, () => {
    reveal("drawer", false);
    work();
  });
  write("you", you);
  write("where", where);
  fill($("options"), [
    table?.dealt && option(say(hidden ? "show_cards" : "hide_cards"), toggleHidden),
    playing && table && option(say(away ? "i_am_back" : "sit_out"), () => act({ do: away ? "back" : "sit_out" })),
    ...buy.map(({ kind, label }) => option(label, () => act({ do: "buy", kind }))),
  ]);
  write("balance", live.data.balance);
  renderLevels();
  reveal("story-title", story.length);
  fill($("story"), story.map((line) => make("div", "", line)));
}

/* In the drawer, which gives way when it is the player's turn: another page would keep the table waiting. */
function renderLevels() {
  const { rows, rotation, timer } = live.data;
  const coming = timer.phase === "finished" ? [] : rows.slice(readClock(live.data, live.now()).index);
  const lines = coming.map((level, at) => {
    const detail = level.listed_detail && make("div", "quiet", level.listed_detail);
    return row(level.number, [level.listed, detail], level.length, "", at ? "" : "now");
  });
  fill($("levels"), lines.length ? [make("h3", "caption", say("blinds")), make("p", "quiet", rotation), ...lines] : []);
}

function toggleHidden() {
  hidden = !hidden;
  kept("hide", hidden ? "yes" : "no");
  renderMine();
}

async function openDrawer() {
  $("night").open = false;
  reveal("drawer", true);
  renderDrawer();
  const { hands = [], prizes = [] } = await deliver(live, "{}", "/hands");
  fill($("prizes"), prizes.map(({ rank, name, value }) => row(rank, name, "", value)));
  reveal("hands-title", hands.length);
  fill($("hands"), hands.map(playedHand));
}

function playedHand({ caption, change, won, cards, board, shown, results, explanations, story }) {
  const faces = (codes) => make("span", "cards", codes.map((code) => card(code)));
  const summary = make("summary", "", [
    make("div", "split", [make("span", "quiet", caption), make("b", won ? "gain" : "", change)]),
    make("div", "split", [faces(cards), faces(board)]),
    ...shown.map(shownCards),
    ...results.map((line) => make("div", "", line)),
    ...explanations.map((line) => make("div", "quiet", line)),
  ]);
  return make("details", "", [summary, ...story.map((line) => make("div", "quiet", line))]);
}

// A button that ignores taps lets them through to its row.
for (const line of [$("upper"), $("actions")]) {
  line.onclick = (event) => {
    if (!event.target.matches("button, input") && line.querySelector("button") && ignoresTaps()) showIgnored();
  };
}
$("menu").onclick = openDrawer;
$("results").onclick = openDrawer;
new ResizeObserver(fitResults).observe($("room"));
$("close").onclick = () => reveal("drawer", false);
$("mine").onpointerdown = () => peek(true);
$("mine").oncontextmenu = (event) => event.preventDefault();
for (const end of ["pointerup", "pointercancel", "blur"]) addEventListener(end, () => peek(false));
addEventListener("click", () => {
  if (navigator.vibrate || !window.AudioContext) return;
  sound = sound ?? new AudioContext();
  sound.resume();
});
