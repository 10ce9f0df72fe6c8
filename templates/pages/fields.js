/* The fields of a sheet. Each keeps its answer in `form.answers`, and calls `form.changed` or `form.submit`.
   `form.subject` is the player whom the sheet is for, among `form.players`. */
"use strict";

const MOST_LISTED = 150;

function field(form, spec) {
  if (spec.kind === "players") return playersField(form, spec);
  if (spec.kind === "choice") return choiceField(form, spec);
  if (spec.kind === "each") return eachField(form, spec);
  return make("label", "field", [make("div", "caption", spec.label), typedField(form, spec.key, spec)]);
}

function isAmong(player, among) {
  return among === "anyone" || player.playing === (among !== "out");
}

/* Whoever has just been moved may have played the hand at their old table: `moved` lists those. */
function sharesTable(player, subject) {
  const [theirs, own] = [player, subject].map((each) => [each?.seat?.[0], ...(each?.moved || [])]);
  return theirs.some((table) => own.includes(table));
}

function playersField(form, { key, label, among, several, value }) {
  const { answers, subject } = form;
  const box = make("div", "choices names");
  const all = form.players.filter((each) => isAmong(each, among) && (key === "who" || each.entry !== subject?.entry));
  answers[key] = (answers[key] || value || []).filter((entry) => all.some((each) => each.entry === entry));
  function toggle(entry, element) {
    const on = !answers[key].includes(entry);
    const others = several ? answers[key].filter((each) => each !== entry) : [];
    answers[key] = on ? [...others, entry] : others;
    if (!several) [...box.children].forEach((each) => pressed(each, false));
    pressed(element, on);
    form.changed();
  }
  function chip({ entry, name, seat, standing }) {
    const elsewhere = among === "table" && subject?.seat && seat?.[0] !== subject.seat[0];
    const element = button([name, elsewhere && make("small", "", standing)], () => toggle(entry, element), "small");
    return pressed(element, answers[key].includes(entry));
  }
  const near = all.filter((each) => among !== "table" || sharesTable(each, subject) || answers[key].includes(each.entry));
  const rest = all.filter((each) => !near.includes(each));
  const more = button(say("someone_else"), () => more.replaceWith(...rest.map(chip)), "small quiet");
  fill(box, [...near.map(chip), rest.length > 0 && more]);
  return all.length > 0 && make("div", "field", [make("div", "caption", label), box]);
}

function choiceField(form, { key, label, options, several, value }) {
  const chosen = () => (several ? form.answers[key].split(" ").filter(Boolean) : [form.answers[key]]);
  const buttons = options.map(([word, text]) => button(text, () => choose(word), "small"));
  function show() {
    buttons.forEach((element, index) => pressed(element, chosen().includes(options[index][0])));
  }
  function choose(word) {
    const others = several ? chosen().filter((each) => each !== word) : [];
    form.answers[key] = (several && chosen().includes(word) ? others : [...others, word]).join(" ");
    show();
    form.changed();
  }
  if (value && !form.answers[key]) form.answers[key] = value;
  if (several && !form.answers[key]) form.answers[key] = "";
  show();
  return make("div", "field", [make("div", "caption", label), make("div", several ? "choices ticks" : "choices", buttons)]);
}

function typedField(form, key, { kind, label, value }) {
  const input = Object.assign(make("input"), { maxLength: 200, autocomplete: "off", spellcheck: false });
  if (value && !form.answers[key]) form.answers[key] = value;
  input.value = form.answers[key] || "";
  input.inputMode = kind === "text" ? "text" : "decimal";
  input.setAttribute("aria-label", label);
  // Typing replaces a figure that the form came up with, and does not run on from it.
  if (kind !== "text") input.onfocus = input.onclick = () => input.select();
  input.oninput = () => {
    input.onfocus = input.onclick = null;
    form.answers[key] = input.value;
    form.changed();
  };
  onEnter(input, () => {
    const inputs = [...$("card").querySelectorAll("input")];
    const next = inputs[inputs.indexOf(input) + 1];
    if (next) next.focus();
    else form.submit();
  });
  return input;
}

function eachField(form, { label, options }) {
  const rows = options.slice(0, MOST_LISTED).map(([key, name]) => {
    return make("label", "split each", [make("bdi", "grow", name), typedField(form, key, { label: name })]);
  });
  return make("div", "field", [make("div", "caption", label), ...rows]);
}
