/* The director's page and the door's: tap a player, then what happened to them.
   Buttons, menus and questions come from the computer: see tourney/web/menus.py. */
"use strict";

const ROLE = location.pathname.slice(1);
const TYPING_MS = 120;
const SHORT_MENU = 8;
const READING_MS = 1500;
const QUEUE_MS = 4000;
const lastTabs = {};
/* Whoever has been checked in keeps their row while the queue lasts, so that the next name does not move. */
const justCame = new Set();
let queueTimer;
/* The open sheet's answers so far. A player's card also has `isCard`. */
let form = null;
let looks = 0;
const tick = everySecond(() => live, (clock) => write("next-blinds", clock.phase === "finished" ? "" : clock.row.next));
const live = pair(ROLE, (news) => whenUntouched(() => draw(news)));

function draw(news) {
  const data = live.data;
  if (!data.timer) return;
  guardButtons();
  tick();
  write("name", data.name);
  write("left", data.left);
  write("left-too", data.left);
  write("pool", data.pool);
  reveal("glance", data.run && data.timer.phase !== "countdown" && data.run.do !== "start");
  $("glance").disabled = !data.pool;
  write("takings", data.takings || "");
  reveal("takings", ROLE === "door");
  reveal("run", data.run && !data.finished);
  reveal("more", data.run);
  $("register").disabled = data.finished;
  drawFoot(data);
  if (news.notices) drawNotices(data.notices);
  if (news.history) fill($("history"), lines(data.history));
  if (news.players || news.expected || news.buttons || news.cards || "counts_only" in news) drawPlayers();
  if (form?.isCard && form.drawn !== cardState(form.entry)) openCard(form.entry, form.answers);
  else if (news.seen && !form?.entering) form?.refresh?.();
}

function drawFoot(data) {
  write("last", data.last);
  $("undo").disabled = !data.undo;
  $("redo").disabled = !data.redo;
  if (!data.run) return;
  write("run", data.run.label);
  $("run").className = data.run.style;
}

/* The most urgent has a place of its own at the top, so that it is seen and moves nothing. */
function drawNotices(notices) {
  const [first] = notices;
  reveal("alert", first);
  mark($("page"), "alerting", first);
  fill($("notices"), notices.map(notice));
  if (!first) return;
  const words = [make("b", "", first.brief), notices.length > 1 && make("span", "count", `+${notices.length - 1}`)];
  fill($("alert"), [button(words, openNotices, "grow headline"), noticeButton(first)]);
}

function openNotices() {
  form = null;
  openSheet({ title: say("to_do"), body: live.data.notices.map(notice) });
}

function notice(each) {
  return make("div", "notice split", [make("div", "grow", [make("b", "", each.headline), each.detail]), noticeButton(each)]);
}

function noticeButton(each) {
  if (each.look) return button(each.button, () => openLook(each.look, each.do), "small attention");
  if (each.do) return button(each.button, () => order({ do: each.do }, each.button), "small attention");
  const request = { do: "notice", notice: each.key, answers: { command: each.command } };
  return each.command && button(each.button, () => order(request, each.button), "small attention");
}

function lines(history) {
  return history.map(([time, text]) => make("div", "line", [make("span", "quiet", time), make("span", "", text)]));
}

function drawPlayers() {
  const { players, expected, buttons, counts_only } = live.data;
  reveal("finding", players.length + expected.length > 8 || $("find").value);
  const rows = buttons.map((each) => make("div", "buttons", each.map(actionButton)));
  if (counts_only) return fill($("players"), rows);
  const typed = searchKey($("find").value);
  const found = players.filter((each) => searchKey(each.name).includes(typed));
  const came = found.filter((each) => each.playing && justCame.has(each.name));
  const playing = found.filter((each) => each.playing && !came.includes(each));
  const out = found.filter((each) => !each.playing);
  const awaited = [...expected.filter((each) => searchKey(each.name).includes(typed)), ...came];
  if (came.length) awaited.sort((one, other) => (searchKey(one.name) < searchKey(other.name) ? -1 : 1));
  const coming = awaited.slice(0, MOST_LISTED).map((each) => (each.entry ? playerRow(each) : expectedRow(each)));
  if (coming.length) coming.unshift(make("div", "caption", say("players_expected")));
  // The door is there for those who are still to come, and the director for those who play.
  const atTheDoor = ROLE === "door" && coming.length > 0;
  fill($("players"), [
    ...rows,
    ...(atTheDoor ? coming : []),
    atTheDoor && playing.length > 0 && make("div", "caption", say("players_registered")),
    ...playing.slice(0, MOST_LISTED).map(playerRow),
    ...(atTheDoor ? [] : coming),
    out.length > 0 && make("div", "caption", say("players_out")),
    ...out.slice(0, MOST_LISTED).map(playerRow),
    Math.max(playing.length, out.length, awaited.length) > MOST_LISTED && make("div", "caption", say("type_to_find_the_rest")),
    !found.length && !awaited.length && make("div", "caption", say(typed ? "nobody_has_that_name" : "nobody_is_registered")),
  ]);
}

function playerRow(player) {
  const line = rowOfPlayer(player, { showsPaid: ROLE === "door", showsAddOn: ROLE === "door" || addOnsAreOpen() });
  mark(line, "now", justCame.has(player.name));
  line.onclick = () => openCard(player.entry, {});
  return line;
}

function addOnsAreOpen() {
  return live.data.cards.playing.buttons.some((each) => each.do === "addon");
}

function expectedRow(player) {
  const line = row(null, player.name, "", "", "", "button");
  line.append(make("span", "aside", player.standing));
  line.onclick = () => {
    dropConfirmation();
    keepRow(player.name);
    openNames({ title: player.name, person: player.person });
  };
  return line;
}

function keepRow(name) {
  justCame.add(name);
  clearTimeout(queueTimer);
  queueTimer = setTimeout(letRowsGo, QUEUE_MS);
}

function letRowsGo() {
  if (form?.answers.person) {
    queueTimer = setTimeout(letRowsGo, QUEUE_MS);
    return;
  }
  justCame.clear();
  whenUntouched(() => draw({ players: true }));
}

/* The last player's must not be taken for the next one's. */
function dropConfirmation() {
  if (!$("toast").classList.contains("refused")) toast("");
}

function playerOf(entry) {
  return live.data.players.find((each) => each.entry === entry);
}

function newForm(entry, answers) {
  looks += 1;
  form = { entry, answers, subject: playerOf(entry), players: live.data.players, changed() {}, submit() {} };
  return form;
}

/* A card is drawn again only when this changes, so that work at another desk leaves it still. */
function cardState(entry) {
  return JSON.stringify([playerOf(entry), live.data.cards]);
}

function openCard(entry, answers) {
  const player = playerOf(entry);
  if (!player) return closeSheet();
  if (!form?.isCard || form.entry !== entry) dropConfirmation();
  const card = live.data.cards[player.playing ? "playing" : "out"];
  Object.assign(newForm(entry, answers), { isCard: true, drawn: cardState(entry), changed: drawButtons });
  const pays = [...card.buttons, ...player.settle].some((each) => each.do === "collect" || each.do in live.data.prices);
  const specs = card.questions.filter((each) => each.key !== "paid");
  // No way to pay is marked at first: each button names its own.
  if (pays) specs.push({ ...live.data.payment, value: "", ...(!player.owes && { label: say("next_purchase") }) });
  // The director has these under More.
  const corrections = ROLE === "door" && player.paid && make("div", "buttons corrections", live.data.corrections.map(actionButton));
  const foot = make("div");
  function drawButtons() {
    const more = { label: say("more"), look: "menu", style: "quiet" };
    const rows = [[...player.settle, more], addOnsAreOpen() ? player.with_add_on : [], card.buttons].filter((each) => each.length);
    fill(foot, rows.map((each) => make("div", "buttons", each.map(actionButton))));
  }
  drawButtons();
  const detail = joined([player.standing, player.bought, player.paid, moneyOf(player)]);
  openSheet({ title: player.name, detail, body: [corrections, ...specs.map((each) => field(form, each))], foot });
}

/* What a button will take for granted stands on it. */
function noteOf(action) {
  if (action.note) return action.note;
  const pays = action.do === "collect" || (action.do in live.data.prices && !action.look);
  const way = pays && (form?.answers.paid || action.usual);
  return live.data.payment.options.find(([word]) => word === way)?.[1];
}

function actionButton(action) {
  const note = noteOf(action);
  const element = button([make("bdi", "", action.label), note && make("small", "", note)], () => act(action), action.style);
  return action.ticked ? pressed(element, true) : element;
}

function act(action) {
  if (action.look) return openLook(action.look, action.do, form?.entry);
  if (action.entry) return openCard(action.entry, {});
  const request = { do: action.do, entry: form?.entry, answers: { ...form?.answers, ...action.answers } };
  return order(request, joined([...new Set([$("card").querySelector("h2")?.textContent, action.label])]));
}

/* Null if something else has been asked for, or the sheet closed, meanwhile. */
async function look(request) {
  const mine = ++looks;
  const sheet = await deliver(live, JSON.stringify(request), "/look");
  if (mine !== looks || live.ended) return null;
  if (sheet.error) toast(sheet.error, "refused");
  return sheet.error ? null : sheet;
}

async function openLook(at, action, entry) {
  if (at === "names") return openNames({ action, entry });
  const sheet = await look({ at, do: action, entry });
  if (!sheet) return;
  if (at === "form") return openForm(sheet, entry);
  newForm(at === "menu" ? entry : undefined, {});
  if (at === "menu" && sheet.groups.flatMap((each) => each.buttons).length > SHORT_MENU) return openTabs(sheet, entry);
  const foot = sheet.others && make("div", "buttons", sheet.others.map(actionButton));
  openSheet({ ...sheet, body: [...groups(sheet, at), make("div", at, lines(sheet.lines || []))], foot });
}

/* A long menu shows one group at a time, with the tabs under the thumb. It reopens where it was left. */
function openTabs(sheet, entry) {
  const kind = entry ? "player" : "night";
  const body = make("div", "group menu tabbed");
  const tabs = sheet.groups.map((group) => button(group.title, () => show(group), "small quiet"));
  function show(group) {
    lastTabs[kind] = group.title;
    tabs.forEach((tab, index) => pressed(tab, sheet.groups[index] === group));
    fill(body, group.buttons.map(actionButton));
  }
  show(sheet.groups.find((each) => each.title === lastTabs[kind]) || sheet.groups[0]);
  openSheet({ title: sheet.title, body, foot: make("div", "choices tabs", tabs) });
}

function groups(sheet, className) {
  return (sheet.groups || []).map(({ title, buttons }) => {
    return make("div", "field", [make("div", "caption", title), make("div", `group ${className}`, buttons.map(actionButton))]);
  });
}

function afterTyping(work) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, TYPING_MS);
  };
}

/* What the form would do is shown above its button, with the amounts. */
function openForm(sheet, entry) {
  const { confirm, fields = [], others = [] } = sheet;
  const own = newForm(entry, draftOf(confirm.do, entry, fields));
  const preview = make("div", "preview");
  own.refresh = async () => {
    const outcome = form === own && await look({ at: "preview", do: confirm.do, entry, answers: own.answers });
    if (!outcome) return;
    fill(preview, outcome.detail);
    mark(preview, "quiet", outcome.refused);
  };
  const refreshSoon = afterTyping(own.refresh);
  own.changed = () => {
    keepDraft(confirm.do, entry, own.answers);
    refreshSoon();
  };
  own.submit = () => act(confirm);
  const foot = [preview, make("div", "buttons", [...others.map(actionButton), button(confirm.label, own.submit, confirm.style)])];
  const tall = fields.some((each) => !["choice", "players"].includes(each.kind));
  openSheet({ ...sheet, body: [...lines(sheet.lines || []), ...fields.map((each) => field(own, each))], foot, tall });
  // The keyboard would hide a choice that has still to be made.
  if (!fields.some((each) => each.kind === "choice" && !own.answers[each.key])) $("card").querySelector("input")?.focus();
  own.refresh();
}

/* To register someone, unless another `action` picks from the names. With a `person`, nothing is typed. */
function openNames({ action, entry, person, title, name }) {
  const own = newForm(entry, person ? { person } : { name });
  const choices = make("div", "plain");
  const names = make("div");
  let shown = "";
  own.refresh = async () => {
    const sheet = form === own && await look({ at: "names", do: action, entry, answers: own.answers });
    if (!sheet) return null;
    $("card").querySelector("h2").textContent = sheet.title;
    if (!choices.firstChild) fill(choices, sheet.fields.filter((each) => each.kind === "choice").map((each) => field(own, each)));
    if (shown !== JSON.stringify(sheet.groups)) {
      shown = JSON.stringify(sheet.groups);
      guardButtons();
      fill(names, groups(sheet, "names"));
    }
    return sheet;
  };
  own.changed = afterTyping(() => own.entering || own.refresh());
  own.submit = async () => {
    own.entering = true;
    const sheet = await own.refresh();
    own.entering = false;
    if (sheet?.confirm) act(sheet.confirm);
    else if (sheet && own.answers.name) toast(say("tap_the_right_one"), "refused");
  };
  const input = !live.data.counts_only && !person && typedField(own, "name", { kind: "text", label: say("name") });
  openSheet({ title: title || say("register"), body: [input, choices, names], tall: true });
  if (input) Object.assign(input, { placeholder: say("name"), autocapitalize: "words" }).focus();
  own.refresh();
}

/* `what` names it, should it fail after the hand has gone on to something else.
   `seen` stays as it was through a question, so that its answer cannot fall on something else. */
async function order(asked, what) {
  const request = { seen: live.data.seen, replies: [], ...asked };
  const takesBack = ["undo", "redo", "take-back"].includes(request.do);
  // Undo and the buttons of a night without names stay where they are, and may be meant twice.
  const repeatable = takesBack || (live.data.counts_only && $("shade").hidden);
  const tap = tapsTaken;
  toast("");
  whenSheetIsLeft(null);
  const answer = await enqueue(live, request, repeatable);
  if (!answer || live.ended) return;
  const goneOn = tapsTaken !== tap;
  if (answer.error) return notCarriedOut(request, what, answer, goneOn);
  toast(answer.said, takesBack && "undone");
  dropDraft(request.do, request.entry);
  if (goneOn) return;
  if (!repeatable) guardLastTap();
  // The names stay open for the next in the queue, with the price and the way to pay back at their usual.
  if (["register", "rsvp"].includes(request.do) && !form?.answers.person) return openNames({ action: request.do });
  closeSheet();
  clearFind();
}

function clearFind() {
  if (!$("find").value) return;
  $("find").value = "";
  drawPlayers();
}

/* A name that was looked for in vain need not be typed again. */
function openRegister() {
  openNames({ name: $("find").value.trim() || undefined });
  clearFind();
}

function notCarriedOut(request, what, answer, goneOn) {
  const asks = answer.question || answer.overridable;
  const onLeft = () => noteMissed(what, answer.error, asks && ask);
  function ask() {
    const again = (more) => order({ ...request, ...more }, what);
    const own = newForm(undefined, {});
    openSheet(answer.question ? questionSheet(own, answer.question, request.replies, again) : reasonSheet(own, answer.error, again));
    whenSheetIsLeft(onLeft);
  }
  if (goneOn) return onLeft();
  if (asks) {
    guardLastTap();
    return ask();
  }
  toast(answer.error, "refused");
  const readBy = steadyTime() + READING_MS;
  if (!$("shade").hidden) whenSheetIsLeft(() => steadyTime() < readBy && onLeft());
}

function fromTheFoot(work) {
  return () => {
    form = null;
    work();
  };
}

watchTaps();
watchSheets(() => {
  form = null;
  looks += 1;
});
$("undo").onclick = fromTheFoot(() => order({ do: ROLE === "door" ? "take-back" : "undo" }, say("undo")));
$("redo").onclick = fromTheFoot(() => order({ do: "redo" }, say("redo")));
$("run").onclick = fromTheFoot(() => order({ do: live.data.run.do }, live.data.run.label));
$("more").onclick = fromTheFoot(() => openLook("menu"));
$("register").onclick = openRegister;
$("glance").onclick = () => openLook("prizes");
$("find").oninput = drawPlayers;
onEnter($("find"), () => {
  const rows = $("players").querySelectorAll(".row");
  if (rows.length === 1) rows[0].click();
  else if (!rows.length && !live.data.finished) openRegister();
});
