/* The sheets that ask before an order is carried out. `own` is their form, and `again` sends the order with the answer. */
"use strict";

function questionSheet(own, { title, text, names, several, options }, replies, again) {
  const reply = (answer) => again({ replies: [...replies, answer] });
  let body = [];
  let buttons = options.map(([word, label, kind]) => button(label, () => reply(word), kind));
  if (several) {
    own.players = names.map(([entry, name]) => ({ entry, name }));
    body = playersField(own, { key: "picked", among: "anyone", several });
    buttons = [button(say("next"), () => reply(own.answers.picked), "go"), ...buttons];
  } else {
    buttons = [...names.map(([entry, name]) => button(name, () => reply([entry]))), ...buttons];
  }
  return { title, detail: text, body: [body, make("div", "group answers", buttons)].flat() };
}

function reasonSheet(own, rule, again) {
  own.submit = () => again({ reason: own.answers.reason?.trim() || say("usual_reason") });
  const body = field(own, { key: "reason", kind: "text", label: say("reason_for_the_log") });
  const foot = make("div", "buttons", button(say("allow_it"), own.submit, "attention"));
  return { title: say("against_the_rules"), detail: rule, body, foot };
}
