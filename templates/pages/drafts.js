/* What was typed in a form that was closed unsent. It is for an interruption: a figure from an hour ago misleads. */
"use strict";

const DRAFT_MS = 2 * 60 * 1000;
const drafts = new Map();

/* A choice among payments or seats is made afresh, as what is on offer may have changed. */
function draftOf(action, entry, fields) {
  const draft = drafts.get(`${action} ${entry}`);
  if (!draft || Date.now() - draft.at > DRAFT_MS) return {};
  const answers = { ...draft.answers };
  for (const { key, kind, several, options } of fields) {
    if (kind === "choice" && (several || !options.some(([word]) => word === answers[key]))) delete answers[key];
  }
  return answers;
}

function keepDraft(action, entry, answers) {
  drafts.set(`${action} ${entry}`, { answers, at: Date.now() });
}

function dropDraft(action, entry) {
  drafts.delete(`${action} ${entry}`);
}
