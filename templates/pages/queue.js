/* The director's orders go one at a time, in the order of their taps.
   One that is not carried out after the hand has gone on stays in sight until it is tapped. */
"use strict";

const DOUBLE_TAP_MS = 400;
const waitingOrders = new Set();
const missed = [];
let latestOrder = {};
let queue = Promise.resolve();

/* Null for a second tap. A `repeatable` order may be meant twice, though not at once. */
async function enqueue(live, request, repeatable) {
  const text = JSON.stringify({ ...request, seen: "" });
  const atOnce = latestOrder.text === text && steadyTime() - latestOrder.at < DOUBLE_TAP_MS;
  if (repeatable ? atOnce : waitingOrders.has(text)) {
    showSecondTap();
    return null;
  }
  latestOrder = { text, at: steadyTime() };
  waitingOrders.add(text);
  mark(document.body, "sending", true);
  const mine = queue.then(() => deliver(live, JSON.stringify({ id: randomText(), ...request })));
  queue = mine;
  const answer = await mine;
  waitingOrders.delete(text);
  mark(document.body, "sending", queue !== mine);
  return answer;
}

/* `resume` asks its question again. */
function noteMissed(what, why, resume) {
  missed.push({ text: say("not_done", { what, why }), resume });
  drawMissed();
}

function drawMissed() {
  guardButtons();
  const [first] = missed;
  fill($("missed"), first && button([first.text, missed.length > 1 && ` +${missed.length - 1}`], () => {
    missed.shift();
    drawMissed();
    first.resume?.();
  }));
}
