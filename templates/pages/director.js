/* The director's page: tap a player, then what happened to them. */
"use strict";

const SALES = { rebuy: "Rebuy", addon: "Add-on", reenter: "Re-enter" };
const PAYMENTS = [["cash", "Cash"], ["card", "Card"], ["transfer", "Transfer"], [null, "Owes"]];
const MOST_LISTED = 150;
let chosen = null;
const tick = everySecond(() => live);
const live = pair("director", draw);

function draw(news) {
  const data = live.data;
  const [run, label] = { running: ["pause", "Pause"], paused: ["resume", "Resume"] }[data.timer.phase] || ["start", "Start"];
  tick();
  write("name", data.name);
  write("left", data.left);
  write("last", data.undo ? `Last: ${data.undo}` : "Nothing to undo");
  write("run", label);
  $("run").className = run === "pause" ? "attention" : "go";
  $("run").onclick = () => order({ do: run });
  $("run").disabled = data.timer.phase === "finished";
  $("undo").disabled = !data.undo;
  $("redo").disabled = !data.redo;
  if (news.notices) fill($("notices"), data.notices.map(notice));
  if (news.players || news.prices || "counts_only" in news) drawPlayers();
  if (chosen && (news.players || news.prices)) drawCard();
}

async function order(request) {
  const answer = await send(live, { seen: live.data.seen, ...request });
  if (!answer || live.ended) return;
  if (answer.overridable) return askReason(request, answer.error);
  toast(answer.error || answer.said, answer.error);
  if (answer.error) return;
  closeCard();
  $("find").value = "";
  drawPlayers();
}

function notice(each) {
  const act = each.command && button(each.button, () => order({ do: "notice", notice: each.key }), "attention");
  return make("div", "notice split", [make("div", "grow", [make("b", "", each.headline), each.detail]), act]);
}

function drawPlayers() {
  const { players, prices, counts_only } = live.data;
  reveal("find", players.length > 8 || $("find").value);
  if (counts_only) {
    const sales = Object.keys(prices).map((verb) => button(SALES[verb], () => order({ do: verb })));
    const out = button("One out", () => order({ do: "out" }), "danger");
    return fill($("players"), [make("div", "buttons", out), make("div", "buttons", sales)]);
  }
  const typed = searchKey($("find").value);
  const found = players.filter((each) => searchKey(each.name).includes(typed));
  const [playing, out] = [true, false].map((is) => found.filter((each) => each.playing === is));
  fill($("players"), [
    ...playing.slice(0, MOST_LISTED).map(playerRow),
    out.length > 0 && make("div", "caption", "Out"),
    ...out.slice(0, MOST_LISTED).map(playerRow),
    Math.max(playing.length, out.length) > MOST_LISTED && make("div", "caption", "Type a name to find the rest"),
    !found.length && make("div", "caption", typed ? "Nobody has that name" : "Nobody is registered yet"),
  ]);
}

function standing(player) {
  return player.playing ? player.seat?.join("-") : player.place_text;
}

function playerRow(player) {
  const line = row(null, player.name, "", player.owes && `owes ${player.owes}`, player.playing ? "" : "past", "button");
  line.append(make("span", "aside", standing(player) || ""));
  line.onclick = () => {
    chosen = { entry: player.entry, by: [], paid: "cash" };
    drawCard();
  };
  return line;
}

function drawCard() {
  const { players, prices } = live.data;
  const player = players.find((each) => each.entry === chosen.entry);
  if (!player) return closeCard();
  const table = (each) => each.seat?.[0];
  const rivals = players.filter((each) => each.playing && each !== player && table(each) === table(player));
  const sales = Object.keys(prices).filter((verb) => verb !== (player.playing ? "reenter" : "addon"));
  const facts = [standing(player), player.rebuys && `rebuys ${player.rebuys}`, player.addons && `add-ons ${player.addons}`];
  const act = (verb) => () => order({ do: verb, ...chosen });
  chosen.by = chosen.by.filter((entry) => rivals.some((each) => each.entry === entry));
  openCard(player.name, facts.filter(Boolean).join(" · "), [
    ...(player.playing ? choices("Knocked out by (if you like)", rivals.slice(0, MOST_LISTED).map(rivalChoice)) : []),
    ...(sales.length ? choices("Payment", PAYMENTS.map(paymentChoice)) : []),
    make("div", "buttons", [
      ...sales.map((verb) => button(`${SALES[verb]} ${prices[verb]}`, act(verb))),
      player.playing && button("Out", act("out"), "danger"),
    ]),
  ]);
}

function choices(title, buttons) {
  return buttons.length ? [make("div", "caption", title), make("div", "choices", buttons)] : [];
}

function rivalChoice({ entry, name }) {
  const toggle = () => {
    chosen.by = chosen.by.includes(entry) ? chosen.by.filter((each) => each !== entry) : [...chosen.by, entry];
    pressed(element, chosen.by.includes(entry));
  };
  const element = pressed(button(name, toggle, "small"), chosen.by.includes(entry));
  return element;
}

function paymentChoice([paid, label]) {
  const choose = () => {
    chosen.paid = paid;
    for (const other of element.parentNode.children) pressed(other, other === element);
  };
  const element = pressed(button(label, choose, "small"), chosen.paid === paid);
  return element;
}

function askReason(request, rule) {
  const reason = Object.assign(make("input"), { placeholder: "A reason for the log", maxLength: 200 });
  const allow = () => order({ ...request, reason: reason.value.trim() || "Director's decision" });
  chosen = null;
  openCard("Against the house rules", rule, [reason, make("div", "buttons", button("Allow it", allow, "attention"))]);
}

/* The card comes up under the finger, so the second half of a double tap must not land on it. */
function openCard(title, detail, body) {
  const head = make("div", "grow", [make("h2", "", make("bdi", "", title)), make("div", "quiet", detail)]);
  fill($("card"), [make("div", "split", [head, button("Close", closeCard, "small")]), ...body]);
  if ($("shade").hidden) $("shade").dataset.opened = steadyTime();
  reveal("shade", true);
}

function closeCard() {
  chosen = null;
  reveal("shade", false);
}

$("shade").addEventListener("click", (event) => {
  if (steadyTime() - $("shade").dataset.opened < 300) event.stopPropagation();
  else if (event.target === $("shade")) closeCard();
}, true);
addEventListener("keydown", (event) => event.key === "Escape" && closeCard());
$("undo").onclick = () => order({ do: "undo" });
$("redo").onclick = () => order({ do: "redo" });
$("find").oninput = drawPlayers;
