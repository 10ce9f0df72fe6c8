/* The buttons under a player's thumb. What they have typed or marked outlives a reload. */
/* global live */
"use strict";

/* Buttons that have just taken the place of others ignore taps for a moment; a showdown is left in view longer. */
const GUARD_MS = { sizing: 350, news: 800, showdown: 2500 };
const FRESH_DRAFT = { turn: null, step: "", text: "", draw: null, discards: [], high: [], low: [], allIn: null };
let draft = { ...FRESH_DRAFT, ...JSON.parse(kept("draft") || "{}") };
let guardTimer;
let guardedUntil = 0;

function changeDraft(changes) {
  draft = { ...draft, ...changes };
  kept("draft", JSON.stringify(draft));
}

function guard(ms) {
  guardedUntil = Math.max(guardedUntil, steadyTime() + ms);
  mark($("dock"), "guarded", true);
  clearTimeout(guardTimer);
  guardTimer = setTimeout(() => mark($("dock"), "guarded", false), guardedUntil - steadyTime());
}

function tap(label, work, className) {
  return button(label, () => (steadyTime() < guardedUntil ? showIgnored() : work()), className);
}

function ignoresTaps() {
  return steadyTime() < guardedUntil || document.body.classList.contains("busy");
}

function showIgnored() {
  $("actions").animate({ transform: ["none", "translateX(-.4rem)", "translateX(.4rem)", "none"] }, 200);
  if (steadyTime() < guardedUntil) toast(say("tap_ignored"), true);
}

function goTo(step, changes = {}) {
  changeDraft({ step, ...changes });
  guard(GUARD_MS.sizing);
  renderActions();
}

async function act(request) {
  const { turn, deal } = live.data;
  const answer = await send(live, { turn, ...request });
  if (!answer) showIgnored();
  // Several people often ask for the deal at once, and all of them get it.
  const stillOffered = request.do === "deal" && live.data.deal === deal;
  const doneAnyway = ["deal", "award", "clock"].includes(request.do) && live.data.turn !== turn && !stillOffered;
  if (answer?.error && !doneAnyway) toast(answer.error, true);
}

function renderActions() {
  const [upper, lower] = actionRows(live.data);
  fill($("upper"), upper);
  fill($("actions"), lower);
}

function actionRows(data) {
  const { hand, note, award } = data;
  if (hand?.buttons.length) return turnRows(hand);
  if (award) return awardRows(award);
  const balance = !data.playing && data.balance && make("div", "balance", data.balance);
  const status = [make("div", note ? "prompt told" : "prompt", [note || hand?.prompt, balance])];
  if (data.may_call_clock && !data.away) status.push(tap(say("ask_for_clock"), () => act({ do: "clock" }), "small aside"));
  if (data.reveal) status.push(tap(data.reveal, () => act({ do: "reveal" }), "small aside"));
  if (data.away) return [status, [tap(say("i_am_back"), () => act({ do: "back" }), "go")]];
  if (data.deal) return [status, [tap(data.deal, () => act({ do: "deal" }), "go")]];
  if (data.open) return [status, [tap(data.open, () => act({ do: "open" }))]];
  return [status, data.playing ? [] : data.buy.map(buyButton)];
}

function buyButton({ kind, label }) {
  return tap(label, () => act({ do: "buy", kind }), kind ? "attention" : "");
}

function turnRows(hand) {
  if (draft.step === "all_in") {
    // The answer is not where the button that asked stood.
    const answers = [tap(say("go_all_in"), () => act(draft.allIn), "attention"), tap(say("back"), () => goTo(""))];
    return [make("div", "prompt", hand.all_in_question), answers];
  }
  const muck = hand.buttons.find((move) => move.question);
  if (draft.step === "muck" && muck) {
    const answers = [tap(say("back"), () => goTo("")), tap(muck.label, () => act({ do: "muck" }), "danger")];
    return [make("div", "prompt", muck.question), answers];
  }
  if (draft.step === "sizing" && hand.sizing) return sizingRows(hand.sizing);
  const prompt = make("div", "prompt", hand.prompt);
  if (hand.draws.length && live.data.table.dealt) {
    return [prompt, [tap(hand.draws[draft.discards.length], () => act({ do: "discard", cards: draft.discards }), "go")]];
  }
  if (hand.draws.length) return [prompt, hand.draws.map((_, amount) => tap(amount, () => act({ do: "discard", amount })))];
  return [prompt, hand.buttons.map((move) => moveButton(hand, move))];
}

function moveButton(hand, move) {
  if (move.do === "raise" && !move.amount) {
    return tap(move.label, () => goTo("sizing", { text: draft.text || chipsText(hand.sizing.least) }), "attention");
  }
  if (move.question) return tap(move.label, () => goTo("muck"), "danger");
  const tone = { fold: "danger", muck: "danger", raise: "attention" }[move.do] ?? "go";
  const element = tap(move.label, () => play({ do: move.do, amount: move.amount }, move.all_in), tone);
  element.disabled = move.do === "fold" && hand.buttons.some((other) => other.do === "check");
  return element;
}

function play(request, allIn) {
  if (allIn) goTo("all_in", { allIn: request });
  else act(request);
}

/* Only an amount that is being chosen is written here; all others come worded. */
function chipsText(chips) {
  return String(chips).replace(/\B(?=(\d{3})+$)/g, WORDS.thousands);
}

/* "1,500", "1.500" and "1.5k" are one amount. A bare "1.5" is none, and must not become 15. */
function readChips(text) {
  const short = /^(\d{1,9})(?:[.,](\d{1,3}))?\s*([km])$/i.exec(text.trim());
  if (short) return Number(short[1] + (short[2] ?? "").padEnd(/k/i.test(short[3]) ? 3 : 6, "0"));
  const digits = text.trim().replace(/[\s,.'’](?=\d{3}(\D|$))/g, "");
  return /^\d{1,15}$/.test(digits) ? Number(digits) : NaN;
}

function sizingRows({ least, most, step, all_in, sizes, is_raise }) {
  const field = Object.assign(make("input"), {
    inputMode: "decimal", enterKeyHint: "done", autocomplete: "off", ariaLabel: say("amount"), value: draft.text,
  });
  const amount = () => readChips(field.value);
  const confirm = tap("", raise, "attention wide");

  function raise() {
    if (!confirm.disabled) play({ do: "raise", amount: amount() }, amount() === all_in);
  }
  function label() {
    changeDraft({ text: field.value });
    confirm.disabled = !(amount() >= least && amount() <= most);
    if (confirm.disabled) fill(confirm, say("bet_bounds", { least: chipsText(least), most: chipsText(most) }));
    else if (amount() === all_in) fill(confirm, say("all_in_for", { chips: chipsText(all_in) }));
    else fill(confirm, say(is_raise ? "raise_to" : "bet", { chips: chipsText(amount()) }));
  }
  function set(total) {
    field.value = chipsText(Math.min(Math.max(total || least, least), most));
    label();
  }
  function choose(total) {
    if (total === all_in) play({ do: "raise", amount: total }, true);
    else set(total);
  }

  field.oninput = label;
  field.onfocus = () => field.select();
  onEnter(field, raise);
  label();
  const presets = sizes.map(([total, name]) => tap(name, () => choose(total), "small"));
  return [
    make("div", "buttons grow", [tap(say("back"), () => goTo(""), "small plain"), ...presets]),
    [tap("−", () => set(amount() - step), "step"), field, tap("+", () => set(amount() + step), "step"), confirm],
  ];
}

function toggled(list, item) {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}

/* With real cards, anyone at the table says who won. */
function awardRows({ question, players, has_low }) {
  function names(half, title) {
    const pick = (seat) => {
      changeDraft({ [half]: toggled(draft[half], seat) });
      renderActions();
    };
    const buttons = players.map(([seat, name]) => pressed(tap(name, () => pick(seat), "small"), draft[half].includes(seat)));
    return make("div", "names", [title && make("span", "quiet", title), ...buttons]);
  }
  const rows = has_low ? [names("high", say("high_half")), names("low", say("low_half"))] : [names("high")];
  const pay = tap(say("pay_the_pot"), () => act({ do: "award", seats: draft.high, low: draft.low }), "go");
  pay.disabled = !draft.high.length;
  return [make("div", "grow", [make("div", "prompt told", question), ...rows]), [pay]];
}
