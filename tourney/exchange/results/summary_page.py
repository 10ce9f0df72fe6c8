"""The Tournament Director's summary page: its history tells who entered, went out and was paid."""

import html
import re
from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal

from tourney.exchange.days import Order, day_from, order_shown, written_in
from tourney.exchange.results.numbers import number_in
from tourney.exchange.results.records import Finisher, PastNight
from tourney.text import _, ngettext
from tourney.text.dates import day_text
from tourney.text.names import tidy

_TIME = r"\d\d?:\d\d(?::\d\d)?(?: ?[apAP][mM])?"
_DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}"
_STAMPED = re.compile(rf"(?<!\d)({_TIME},? {_DATE}|{_DATE},? {_TIME}):? (.+)")
_ENTERED = re.compile(r"(.+?) (?:has )?bought[- ]in\b.*")
_RANKED = re.compile(r"ranked (\d{1,5})\w*(?:.*?received (\D{0,4}\d[\d.,]*\d|\D{0,4}\d))?(.*)")
_NO_NAME = re.compile(r"(?i)(the )?tournament( director)?( -)?( summary| export| results)?")
_UNDONE = re.compile(r"\bund(?:o|one|id)\b|\bunbusted|\bremoved from the tournament", re.IGNORECASE)


@dataclass
class _History:
    players: dict[str, Finisher] = field(default_factory=dict)
    busts: list[tuple[str, str, tuple[str, ...]]] = field(default_factory=list)
    """When, who and by whom."""
    still_in: set[str] = field(default_factory=set)
    pot: Decimal | None = None
    unread: list[str] = field(default_factory=list)


def read_summary(text: str, order: Order | None, notes: list[str]) -> PastNight | None:
    """None for any other text."""
    if not re.search("bought[- ]in", text):
        return None
    plain = re.sub(r"(?i)<(?:br|/p|/div|/?tr|/?table|/li)\b[^<>]*>", "\n", text)
    lines = (tidy(html.unescape(line[:500])) for line in re.sub(r"<[^<>]*>", " ", plain).splitlines())
    stamped = [(found[1], found[2]) for found in map(_STAMPED.search, lines) if found]
    if (
        stamped
        and "bought" in stamped[-1][1]
        and "bought" not in stamped[0][1]
        and "ended" in str(stamped[:20])
    ):
        stamped.reverse()
    history = _History()
    for line, (when, said) in enumerate(stamped, 1):
        _take(history, line, when, said)
    if not history.players:
        return None
    _place(history)
    paid = sum(each.prize or 0 for each in history.players.values())
    if history.pot is not None and paid != history.pot:
        notes.append(
            _("Its pot is {pot}, but its prizes total {paid}.", pot=str(history.pot), paid=str(paid))
        )
    if history.unread:
        notes.append(
            ngettext(
                '{count} line of its history was left out: "{text}".',
                '{count} lines of its history were left out, such as "{text}".',
                len(history.unread),
                text=history.unread[0][:80],
            )
        )
    title = re.search(r"(?is)<title>([^<]{1,200})<", text)
    night = PastNight("", None, list(history.players.values()))
    if title and not _NO_NAME.fullmatch(title[1].strip()):
        night.name = tidy(html.unescape(title[1]))
    started = next((when for when, said in stamped if "started" in said), stamped[0][0])
    date_night(
        night,
        started,
        order or order_shown(filter(None, (written_in(when) for when, _said in stamped))),
        notes,
    )
    return night


def date_night(night: PastNight, stamp: str, order: Order | None, notes: list[str]) -> None:
    """The program writes the month first unless it is set otherwise."""
    written = written_in(stamp)
    if written:
        night.day = day_from(written, order)
        if night.day and written.either_way and not order:
            notes.append(
                _("{text} was read month first, as {day}.", text=written.text, day=day_text(night.day))
            )


def _take(history: _History, line: int, when: str, said: str) -> None:
    entered = _ENTERED.fullmatch(said)
    if _UNDONE.search(said):
        _undo(history, said)
    elif entered and entered[1] not in history.players:
        history.players[entered[1]] = Finisher(entered[1], line, rebuys=0, addons=0, knockouts=0, out_by=())
        history.still_in.add(entered[1])
    elif said.startswith("Total pot: "):
        history.pot = number_in(said.partition(": ")[2])
    else:
        name = _name_at_start(history, said)
        if name:
            _take_for(history, history.players[name], when, said[len(name) :].strip())
        elif not re.match(r"(?i)tournament|round|level|break|clock|tables?\b", said):
            history.unread.append(said)


def _name_at_start(history: _History, said: str) -> str:
    ends = [found.start() for found in re.finditer(r"[ ,']|$", said)]
    return next((said[:end] for end in reversed(ends) if said[:end] in history.players), "")


def _take_for(history: _History, player: Finisher, when: str, said: str) -> None:
    ranked = _RANKED.match(said)
    if ranked:
        player.place = int(ranked[1]) or None
        if ranked[2] and not re.match(r" ?(points?|pts)", ranked[3]):
            player.prize = number_in(ranked[2])
    elif re.match(r"re-?bought|re-?entered|bought[- ]in|(purchased|bought) a rebuy", said):
        player.rebuys = (player.rebuys or 0) + 1
        history.still_in.add(player.name)
    elif re.search(r"add(ed)?[- ]?on", said):
        player.addons = (player.addons or 0) + 1
    elif re.match(r"(was |has )?(busted|knocked out|eliminated)", said):
        by = (
            _name_at_start(history, part) for part in re.split(r", and |, | and ", said.partition(" by ")[2])
        )
        whole = _name_at_start(history, said.partition(" by ")[2])
        history.busts.append((when, player.name, tuple(dict.fromkeys(filter(None, [whole, *by])))))
        history.still_in.discard(player.name)
    elif not re.search("moved|seated|paid", said):
        history.unread.append(f"{player.name} {said}")


def _undo(history: _History, said: str) -> None:
    starts = [0, *(found.end() for found in re.finditer(" ", said))]
    name = next(filter(None, (_name_at_start(history, said[start:]) for start in starts)), "")
    player, own = history.players.get(name), [bust for bust in history.busts if bust[1] == name]
    if player and own and "bust" in said.lower():
        history.busts.remove(own[-1])
        history.still_in.add(name)
    elif player and player.rebuys and "rebuy" in said.lower():
        player.rebuys -= 1
        if own:
            history.still_in.discard(name)
    elif player and player.addons and re.search("(?i)add-?on", said):
        player.addons -= 1
    elif player and re.search("(?i)buy-?in|removed", said):
        del history.players[name]
        history.still_in.discard(name)
    else:
        history.unread.append(said)


def _place(history: _History) -> None:
    """Those whom no line ranks are placed by when they went out, the last first."""
    hits = Counter(name for _when, _loser, by in history.busts for name in by)
    for player in history.players.values():
        player.knockouts = hits[player.name]
    last = {loser: (order, when, by) for order, (when, loser, by) in enumerate(history.busts)}
    gone = [name for name in last if name in history.players and name not in history.still_in]
    left = [player for player in history.players.values() if player.name not in gone]
    if len(left) == 1:
        left[0].place = left[0].place or 1
    for place, name in enumerate(sorted(gone, key=last.__getitem__, reverse=True), len(left) + 1):
        player = history.players[name]
        player.place, player.out_by = player.place or place, last[name][2]
