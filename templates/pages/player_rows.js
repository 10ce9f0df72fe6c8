/* One player's row in the list on the director's page and the door's. */
"use strict";

function moneyOf(player) {
  if (player.gets) return say("player_gets", { amount: player.gets });
  return player.owes && say("player_owes", { amount: player.owes });
}

/* The add-on's mark goes under the name, where it takes no width from the seat. */
function rowOfPlayer(player, { showsPaid, showsAddOn }) {
  const money = moneyOf(player);
  const line = row(null, player.name, "", money, player.playing || money ? "" : "past", "button");
  mark(line, "gets", player.gets);
  const addOn = showsAddOn && player.playing && player.addons > 0 && make("span", "marks", say("has_add_on"));
  const paid = showsPaid && !money && player.paid && make("span", "aside", player.paid);
  fill(line, [
    make("span", "who", [line.querySelector(".main"), addOn]),
    make("span", "stack", [line.querySelector(".end"), paid, make("span", "aside", player.standing)]),
  ]);
  return line;
}
