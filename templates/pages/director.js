/* The director's page: tap a player, then what happened to them.
   Its buttons and questions come from the computer: see tourney/web/director_buttons.py. */
"use strict";

const MOST_LISTED = 150;
/* The open card: its player, the answers so far, and the button whose form is shown, if any. */
let chosen = null;
const tick = everySecond(() => live);
const live = pair("director", draw);

function draw(news) {
  const data = live.data;
  tick();
  write("name", data.name);
  write("left", data.left);
  write("last", data.last);
  write("run", data.run.label);
  $("run").className = data.run.style;
  $("run").onclick = () => order({ do: data.run.do });
  $("run").disabled = data.timer.phase === "finished";
  $("undo").disabled = !data.undo;
  $("redo").disabled = !data.redo;
  if (news.notices) fill($("notices"), data.notices.map(notice));
  if (news.players || news.buttons || "counts_only" in news) drawPlayers();
  if (!chosen || !(news.players || news.cards)) return;
  // A form is not drawn again, as that would take the keyboard away.
  if (!chosen.form) drawCard();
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
  const { players, buttons, counts_only } = live.data;
  reveal("find", players.length > 8 || $("find").value);
  const rows = buttons.map((each) => make("div", "buttons", each.map(actionButton)));
  if (counts_only) return fill($("players"), rows);
  const typed = searchKey($("find").value);
  const found = players.filter((each) => searchKey(each.name).includes(typed));
  const playing = found.filter((each) => each.playing);
  const out = found.filter((each) => !each.playing);
  fill($("players"), [
    ...playing.slice(0, MOST_LISTED).map(playerRow),
    out.length > 0 && make("div", "caption", say("players_out")),
    ...out.slice(0, MOST_LISTED).map(playerRow),
    Math.max(playing.length, out.length) > MOST_LISTED && make("div", "caption", say("type_to_find_the_rest")),
    !found.length && make("div", "caption", say(typed ? "nobody_has_that_name" : "nobody_is_registered")),
    ...rows,
  ]);
}

function playerRow(player) {
  const owes = player.owes && say("player_owes", { amount: player.owes });
  const line = row(null, player.name, "", owes, player.playing ? "" : "past", "button");
  line.append(make("span", "aside", player.standing));
  line.onclick = () => {
    chosen = { entry: player.entry, answers: {} };
    drawCard();
  };
  return line;
}

function chosenPlayer() {
  return live.data.players.find((each) => each.entry === chosen.entry);
}

function drawCard() {
  const player = chosenPlayer();
  if (!player) return closeCard();
  const card = live.data.cards[player.playing ? "playing" : "out"];
  const before = chosen.answers;
  chosen.answers = {};
  openCard(player.name, joined([player.standing, player.bought]), [
    ...card.questions.flatMap((question) => field(question, before[question.key])),
    make("div", "buttons", card.buttons.map(actionButton)),
  ]);
}

function actionButton(action) {
  return button(action.label, () => (action.form ? drawForm(action) : give(action)), action.style);
}

function give(action) {
  return order({ do: action.do, entry: chosen?.entry, answers: chosen?.answers });
}

function drawForm(action) {
  const before = chosen?.answers || {};
  chosen = { entry: chosen?.entry, answers: {}, form: action };
  openCard(action.label, chosenPlayer()?.name, [
    ...action.form.flatMap((question) => field(question, before[question.key])),
    make("div", "buttons", button(action.label, () => give(action), action.style || "go")),
  ]);
  // The form, too, comes up under the finger.
  $("shade").dataset.opened = steadyTime();
}

/* Each kind of field keeps its answer in chosen.answers, starting from the one given before. */
function field(question, before) {
  if (question.kind === "players") return playersField(question, before || []);
  if (question.kind === "choice") return choiceField(question, before || question.options[0][0]);
  return typedField(question);
}

function choices(title, buttons) {
  if (!buttons.length) return [];
  return [make("div", "caption", title), make("div", "choices", buttons)];
}

function isAmong(player, among, subject) {
  if (among === "table") return player.playing && player.seat?.[0] === subject?.seat?.[0];
  return among === "anyone" || player.playing === (among === "playing");
}

function playersField({ key, label, among, several }, before) {
  const { answers } = chosen;
  const subject = chosenPlayer();
  const offered = live.data.players.filter((each) => each !== subject && isAmong(each, among, subject));
  const entries = offered.slice(0, MOST_LISTED).map((each) => each.entry);
  const buttons = entries.map((entry, index) => button(offered[index].name, () => toggle(entry), "small"));
  function answer(picked) {
    answers[key] = picked;
    buttons.forEach((element, index) => pressed(element, picked.includes(entries[index])));
  }
  function toggle(entry) {
    if (answers[key].includes(entry)) answer(answers[key].filter((each) => each !== entry));
    else if (several) answer([...answers[key], entry]);
    else answer([entry]);
  }
  answer(before.filter((entry) => entries.includes(entry)));
  return choices(label, buttons);
}

function choiceField({ key, label, options }, before) {
  const { answers } = chosen;
  const buttons = options.map(([word, text]) => button(text, () => answer(word), "small"));
  function answer(word) {
    answers[key] = word;
    buttons.forEach((element, index) => pressed(element, options[index][0] === word));
  }
  answer(before);
  return choices(label, buttons);
}

function typedField({ key, kind, label }) {
  const { answers } = chosen;
  const input = Object.assign(make("input"), { maxLength: 200, inputMode: kind === "number" ? "decimal" : "text" });
  input.setAttribute("aria-label", label);
  input.oninput = () => { answers[key] = input.value; };
  return [make("div", "caption", label), input];
}

function askReason(request, rule) {
  const reason = Object.assign(make("input"), { placeholder: say("reason_for_the_log"), maxLength: 200 });
  const allow = () => order({ ...request, reason: reason.value.trim() || say("usual_reason") });
  chosen = null;
  openCard(say("against_the_rules"), rule, [reason, make("div", "buttons", button(say("allow_it"), allow, "attention"))]);
}

/* The card comes up under the finger, so the second half of a double tap must not land on it. */
function openCard(title, detail, body) {
  const head = make("div", "grow", [make("h2", "", make("bdi", "", title)), make("div", "quiet", detail)]);
  fill($("card"), [make("div", "split", [head, button(say("close_card"), closeCard, "small")]), ...body]);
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
