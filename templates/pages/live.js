/* Keeps a page's data current, and draws it as text. ES5 only: televisions keep their browsers for years.
   The server puts WORDS and PLAIN_LETTERS in front of this file: see tourney/web/files.py. */
"use strict";

var SILENCE_MS = 10000;
var LONGEST_STREAM = 2000000;

function $(id) {
  return document.getElementById(id);
}

/* Children that are not elements become text, so a name can never be markup. */
function make(tag, className, children) {
  var element = document.createElement(tag);
  if (className) element.className = className;
  return fill(element, children);
}

function fill(element, children) {
  while (element.firstChild) element.removeChild(element.firstChild);
  [].concat(children).forEach(function (child) {
    if (child && child.nodeType) element.appendChild(child);
    else if (child || child === 0) element.appendChild(document.createTextNode(child));
  });
  return element;
}

function write(id, text) {
  var changed = $(id).textContent !== text;
  if (changed) $(id).textContent = text;
  return changed;
}

function reveal(id, shown) {
  if (shown) $(id).removeAttribute("hidden");
  else $(id).setAttribute("hidden", "");
}

function mark(element, className, on) {
  if (on) element.classList.add(className);
  else element.classList.remove(className);
}

function row(lead, main, aside, end, className, tag) {
  return make(tag || "div", "row " + (className || ""), [
    lead !== null && make("span", "lead", lead),
    make("span", "main", make("bdi", "", main)),
    aside && make("span", "aside", aside),
    end && make("span", "end", end)
  ]);
}

/* One of the fixed words, with its slots filled: say("last_hand", { result: line }). */
function say(key, slots) {
  return WORDS[key].replace(/\{(\w+)\}/g, function (slot, name) { return slots[name]; });
}

/* The phrases that are not empty, side by side. */
function joined(phrases) {
  return phrases.filter(Boolean).join(" · ");
}

/* Without case or accents, for finding a name as the computer does. */
function searchKey(text) {
  if (text.normalize) text = text.normalize("NFKD");
  var letters = text.toLowerCase().split("").map(function (letter) {
    return letter in PLAIN_LETTERS ? PLAIN_LETTERS[letter] : letter;
  });
  return letters.join("").replace(/\s+/g, " ").trim();
}

/* Reads what this browser keeps under a name, or with a value writes it. Some keep nothing. */
function kept(name, value) {
  try {
    if (value !== undefined) localStorage.setItem("tourney." + name, value);
    return localStorage.getItem("tourney." + name) || "";
  } catch (error) {
    return value || "";
  }
}

function steadyTime() {
  if (window.performance && performance.now) return performance.now();
  return Date.now();
}

/* `data` is the page as last heard. `onChange(news)` gets the parts that changed; `onEnd` why it is over. */
function Live(path, key, onChange, onEnd) {
  var live = this;
  this.data = {};
  this.path = path;
  this.key = key;
  this.onChange = onChange;
  this.onEnd = onEnd;
  this.offset = 0;
  this.failures = 0;
  // A browser allows only six connections to one address, so a page out of sight gives its own up.
  document.addEventListener("visibilitychange", function () {
    if (document.hidden) live.hangUp();
    else live.connect();
  });
  window.addEventListener("online", function () { live.connect(); });
  this.connect();
}

/* The computer's time. The phone's own is never read, as it may be anything. */
Live.prototype.now = function () {
  return steadyTime() + this.offset;
};

Live.prototype.hangUp = function () {
  clearTimeout(this.timer);
  if (this.request) {
    this.request.onreadystatechange = null;
    this.request.abort();
  }
  this.request = null;
};

Live.prototype.connect = function () {
  var live = this, request = new XMLHttpRequest(), read = 0;
  this.hangUp();
  if (this.ended) return;
  this.request = request;
  request.open("GET", this.path);
  if (this.key) request.setRequestHeader("Authorization", "Bearer " + this.key);
  request.onreadystatechange = function () {
    if (request.readyState < 3) return;
    var text = request.responseText, end = text.lastIndexOf("\n") + 1;
    if (request.status === 200 && end > read) {
      var lines = text.slice(read, end - 1).split("\n");
      read = end;
      lines.forEach(function (line) { live.hear(JSON.parse(line)); });
    }
    if (live.request !== request) return;
    if (request.readyState === 4) live.fail(request.status, reasonIn(text));
    else if (read > LONGEST_STREAM) live.connect();
  };
  request.send();
  this.listen();
};

Live.prototype.listen = function () {
  var live = this;
  clearTimeout(this.timer);
  this.timer = setTimeout(function () { live.fail(0, ""); }, SILENCE_MS);
};

Live.prototype.hear = function (news) {
  if (news.ended) return this.end(news.ended);
  this.offset = news.now - steadyTime();
  this.failures = 0;
  this.listen();
  this.warn("");
  delete news.now;
  for (var part in news) this.data[part] = news[part];
  if (!Object.keys(news).length) return;
  document.title = this.data.name ? this.data.name + " – tourney" : "tourney";
  this.idle(this.data.timer ? "" : say("no_tournament"));
  if (this.data.timer) this.onChange(news);
};

Live.prototype.fail = function (status, reason) {
  var live = this;
  if (status === 401) return this.end(reason);
  this.hangUp();
  this.warn(reason || say("connection_lost"));
  // A room of phones must not all come back in the same instant.
  this.failures += 1;
  var wait = Math.min(this.failures, 6) * 500 * (0.5 + Math.random());
  this.timer = setTimeout(function () { live.connect(); }, wait);
};

Live.prototype.end = function (reason) {
  this.ended = true;
  this.data = {};
  this.hangUp();
  this.warn("");
  this.idle(reason);
  fill($("page"), []);
  if (this.onEnd) this.onEnd();
};

Live.prototype.idle = function (text) {
  write("idle", text);
  reveal("idle", text);
  reveal("page", !text);
};

Live.prototype.warn = function (text) {
  write("lost", text);
  reveal("lost", text);
  mark(document.documentElement, "lost", text);
};

function reasonIn(text) {
  try {
    return JSON.parse(text).error || "";
  } catch (error) {
    return "";
  }
}
