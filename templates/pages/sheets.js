/* The sheet that comes up over the director's page. */
"use strict";

let leavingSheet = false;
let onSheetClosed = null;
let onSheetLeft = null;

/* The head and the foot stay put while the body scrolls. A `tall` sheet keeps its field above the keyboard. */
function openSheet({ title, detail, body, foot, tall }) {
  leaveSheet();
  const words = make("div", "grow", [make("h2", "", make("bdi", "", title)), make("div", "quiet detail", detail)]);
  const head = make("div", "split", [words, button(say("close_card"), cancelSheet, "small")]);
  fill($("card"), [head, make("div", "body", body), make("div", "foot", foot)]);
  mark($("card"), "tall", tall);
  if (!history.state?.sheet && !leavingSheet) history.pushState({ sheet: true }, "");
  reveal("shade", true);
}

function leaveSheet() {
  guardButtons();
  onSheetLeft?.();
  onSheetLeft = null;
}

/* For when it is replaced, or dismissed other than by its own Close. */
function whenSheetIsLeft(work) {
  onSheetLeft = work;
}

function hideSheet() {
  if (!$("shade")) return;
  leaveSheet();
  reveal("shade", false);
  fill($("card"), []);
  onSheetClosed();
}

function closeSheet() {
  hideSheet();
  if (!history.state?.sheet || leavingSheet) return;
  leavingSheet = true;
  history.back();
}

function cancelSheet() {
  onSheetLeft = null;
  closeSheet();
}

function watchSheets(onClosed) {
  onSheetClosed = onClosed;
  // Going back would also scroll the list to where it was when the sheet came up.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    if (!leavingSheet) hideSheet();
    // Another sheet may have come up while the browser was still going back.
    else if (!$("shade").hidden) history.pushState({ sheet: true }, "");
    leavingSheet = false;
  });
  addEventListener("click", (event) => {
    if (event.target === $("shade")) closeSheet();
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") cancelSheet();
  });
}
