/* The public page's lists: seats, blinds, prizes and standings. */
"use strict";

var STANDINGS = ["bracket", "chip_counts", "results", "standings", "knockouts"];

/* A title and its rows, or nothing if there are no rows. */
function titled(title, rows, className) {
  if (!rows.length) return [];
  return [make("h2", "", title), make("div", "list " + (className || ""), rows)];
}

function orNote(parts, note) {
  if (parts.length) return parts;
  return make("p", "empty", note);
}

function drawSeats(data, me, choose) {
  var typed = searchKey($("find").value);
  function matches(each) {
    return !typed || searchKey(each.name).indexOf(typed) >= 0;
  }
  var rows = data.seating.filter(matches).map(function (each) {
    var isMe = each.name === me;
    var line = row(null, each.name, "", each.value, isMe ? "now" : "", "button");
    line.onclick = function () { choose(isMe ? "" : each.name); };
    return line;
  });
  data.waiting.filter(matches).forEach(function (each) {
    rows.push(row(null, each.name, each.value, ""));
  });
  if (typed) {
    data.results.filter(matches).forEach(function (each) {
      rows.push(row(null, each.name, say("finished_in", { place: each.rank }), "", "past"));
    });
  }
  fill($("seats"), rows);
  write("seats-hint", seatsHint(data, rows.length));
}

function seatsHint(data, found) {
  if (data.timer.phase === "finished") return say("tournament_over");
  if (!data.seating.length) return say("no_seats");
  if (!found) return say("nobody_here");
  return say("tap_your_name");
}

function drawBlinds(data, clock) {
  var rows = data.rows.map(function (level, index) {
    var detail = level.listed_detail && make("div", "caption", level.listed_detail);
    var line = row(level.number, [level.listed, detail], level.length, "");
    mark(line, "pause", level.is_break);
    mark(line, "now", index === clock.index);
    mark(line, "past", index < clock.index);
    return line;
  });
  if (data.rotation) rows.unshift(make("p", "quiet", data.rotation));
  fill($("view-blinds"), titled(say("blinds"), rows).concat(listRows(data, "rules", null)));
}

function listRows(data, list, me) {
  /* A few places read from the top down, not across columns. */
  var short = list !== "rules" && data[list].length <= 10;
  return titled(data.titles[list], data[list].map(function (each) {
    return row(each.rank || null, each.name, "", each.value, each.name === me ? "now" : "");
  }), short ? "ranking" : "");
}

function drawPrizes(data) {
  fill($("view-prizes"), orNote(listRows(data, "prizes", null), say("no_prizes")));
}

function drawStandings(data, me) {
  var parts = [];
  STANDINGS.forEach(function (list) {
    parts = parts.concat(listRows(data, list, me));
  });
  fill($("view-standings"), orNote(parts, say("nobody_out")));
}
