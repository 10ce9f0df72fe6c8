/* What only a television does: the club's colours and pictures, pages that take turns, and moments. */
"use strict";

var CLOCK_TURN_MS = 30000, NEW_LEVEL_MS = 20000, MOMENT_MS = 7000;
var SPONSOR_PLACES = ["sponsors", "large-sponsors", "list-sponsors"];
var THEME_RULES = [
  [".tv body, .tv.rest #time, .tv.ending #next, .tv .away #next", "color", "text"],
  [".tv .caption, .tv .figure small, .tv #next, .tv .rank, .tv .past .worth, .tv .address, .tv .counter, " +
    ".tv #badge, .tv #club, .tv #list-club, .tv #time-of-day, .tv #tabs a", "color", "quiet"],
  [".tv #level, .tv #strip-level, .tv .as-list .caption, .tv #turning-title, .tv #offer, .tv .won #ante, " +
    ".tv #tabs a.chosen", "color", "accent"],
  [".tv #ante, .tv .won #level, .tv .won #game, .tv #next.holds, .tv.stopped #level, .tv .notice b, " +
    ".tv .as-list .worth, .tv #turning-lines .worth, .tv #moment-detail", "color", "attention"],
  [".tv.rest #level, .tv .away #blinds, .tv .line.pause span", "color", "rest"],
  [".tv.stopped #time", "color", "quiet"],
  [".tv.ending #time", "color", "urgent"],
  [".tv #bar, .tv #strip, .tv #stage .fact.as-list, .tv #turning-lines .line:nth-child(odd), .tv #moment, " +
    ".tv .row, .tv #tabs, .tv #sound, .tv input", "background-color", "panel"],
  [".tv #progress, .tv #moment.final_table", "background-color", "accent"],
  [".tv.rest #progress", "background-color", "rest"],
  [".tv.stopped #progress, .tv .notice.loud, .tv #moment.bubble", "background-color", "attention"],
  [".tv.ending #progress, .tv .notice.urgent", "background-color", "urgent"],
  [".tv .notice", "background-color", "tint"],
  [".tv .line.current, .tv #turning-lines .lines .line.current, .tv .row.now", "background-color", "current"],
  [".tv #moment.final_table div", "color", "on_accent"],
  [".tv .notice.loud, .tv #moment.bubble div", "color", "on_attention"],
  [".tv .notice.urgent", "color", "on_urgent"]
];
var dressedFor = "", rulesAdded = 0, touched = false;
var moments = { latest: null, over: 0 };
var rotation = { page: "", since: null, last: -1, screenfuls: 1 };

/* A phone on its side is laid out like one too. */
function isTv() {
  return Math.min(innerWidth, innerHeight) >= 600 || (innerWidth > innerHeight && innerWidth >= 560);
}

/* Nobody can scroll it, so its lists turn by themselves. Many televisions claim a touch screen, so only a
   real touch tells of a tablet; and its clock is the television's all the same. */
function isOnTheWall() {
  return isTv() && innerHeight > 500 && (!touched || !location.hash || location.hash === "#clock");
}

function ticked(look, part) {
  return !isTv() || look.hidden.indexOf(part) < 0;
}

/* Old televisions know no CSS variables, so the theme becomes rules. */
function dress(look) {
  var wanted = JSON.stringify([look, isTv()]), theme = look.theme, body = document.body.style;
  mark(document.documentElement, "tv", isTv());
  mark(document.documentElement, "upright", innerHeight > innerWidth);
  if (wanted === dressedFor) return;
  dressedFor = wanted;
  var sheet = $("tv-styles").sheet;
  for (; rulesAdded; rulesAdded--) sheet.deleteRule(sheet.cssRules.length - 1);
  THEME_RULES.forEach(function (rule) {
    sheet.insertRule(rule[0] + "{" + rule[1] + ":" + theme[rule[2]] + "}", sheet.cssRules.length);
    rulesAdded += 1;
  });
  body.background = isTv() ? background(look) : "";
  body.fontFamily = isTv() && theme.font ? JSON.stringify(theme.font) + ", sans-serif" : "";
  fill($("badge"), look.logo ? picture(look.logo) : look.club);
  write("club", look.logo ? look.club : "");
  mark($("view-clock"), "with-logo", look.logo);
  SPONSOR_PLACES.forEach(function (id) {
    fill($(id), look.sponsors.map(function (address) { return picture(address); }));
  });
  fill($("list-logo"), look.logo ? picture(look.logo) : []);
  write("list-club", look.club);
  mark($("page"), "with-list-head", look.logo || look.club || look.sponsors.length);
  mark($("view-clock"), "sponsored", look.sponsors.length);
  reveal("badge", look.logo || look.club);
}

function background(look) {
  var theme = look.theme;
  if (look.backdrop) return theme.background + " url(" + look.backdrop + ") center / cover fixed";
  if (theme.glow) return "radial-gradient(" + theme.glow + "," + theme.background + ") fixed";
  return theme.background;
}

function turnSponsors(turn) {
  SPONSOR_PLACES.forEach(function (id) {
    var all = $(id).children;
    [].forEach.call(all, function (sponsor, place) { mark(sponsor, "on", place === turn % all.length); });
  });
}

/* On a break the clock needs less room, and people have time to look. Gives the sponsor's share of the width. */
function placeSponsor(data, clock, moment) {
  var large = isOnTheWall() && onABreak(clock) && data.look.sponsors.length > 0 && !moment && !data.on_air;
  mark($("view-clock"), "large-sponsor", large);
  return large && innerWidth > innerHeight ? 0.38 : 0;
}

function onABreak(clock) {
  return clock.row.is_break && (clock.phase === "running" || clock.phase === "paused");
}

/* Only what happens while the page is open, so that a reload or an undo replays nothing. */
function momentShowing(moment, now) {
  var at = moment ? moment.at : 0;
  if (moments.latest === null || at < moments.latest) moments.over = Math.max(moments.latest, at);
  moments.latest = Math.max(moments.latest, at);
  return isOnTheWall() && at > moments.over && now - at < MOMENT_MS ? moment : null;
}

function drawMoment(moment) {
  var worded = moment && moment.headline;
  var confetti = Boolean(moment) && moment.kind === "winner";
  reveal("moment", worded);
  mark($("face"), "with-moment", worded);
  mark($("stage"), "celebrating", confetti);
  if (confetti !== Boolean($("confetti").firstChild)) fill($("confetti"), confetti ? pieces(60) : []);
  if (!worded) return;
  $("moment").className = moment.kind;
  write("moment-headline", moment.headline);
  write("moment-detail", moment.detail);
}

function pieces(count) {
  var made = [];
  while (made.length < count) {
    var piece = make("i");
    piece.style.left = 100 * Math.random() + "%";
    piece.style.animationDelay = 3 * Math.random() + "s";
    made.push(piece);
  }
  return made;
}

/* The list whose turn it is between two turns of the clock, or "". Around a new level the clock stays. */
function rotatedList(data, clock, now, moment) {
  var lists = data.look.rotating.filter(function (name) { return data[name].length; });
  var played = clock.row.minutes * MINUTE - clock.left;
  var needed = moment || (clock.phase === "running" && (played < NEW_LEVEL_MS || (clock.left && clock.left <= MINUTE)));
  if (rotation.since === null) rotation.since = now;
  var age = now - rotation.since;
  if (rotation.page && (needed || lists.indexOf(rotation.page) < 0 || age >= LIST_TURN_MS * rotation.screenfuls)) {
    rotation.page = "";
    rotation.since = now;
  } else if (!rotation.page && lists.length && !needed && age >= CLOCK_TURN_MS) {
    rotation.last = (rotation.last + 1) % lists.length;
    rotation.page = lists[rotation.last];
    rotation.since = now;
  }
  return rotation.page;
}

document.addEventListener("touchstart", function () { touched = true; });
