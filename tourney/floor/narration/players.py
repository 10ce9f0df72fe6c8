"""The facts of what happens to players and their chips."""

from collections.abc import Sequence

from tourney.floor.figures.items import items_won
from tourney.floor.figures.persons import busts_of
from tourney.floor.figures.places import ranks
from tourney.floor.model import events as ev
from tourney.floor.model.penalty import Penalty, from_note
from tourney.floor.model.records import Bust
from tourney.floor.narration.change import Change
from tourney.floor.phrases.facts import Fact, Place, Signed, joined, list_of, phrase

_MOST_BUSTS_TOLD = 6


def went_out(change: Change, first: ev.Busted) -> Fact:
    if change.after.settings.counts_only and first.busts[-1].cause == "out":
        left = len(change.after.playing)
        return phrase("bust.nameless", out=len(change.before.playing) - left, left=left)
    return busted(change, [bust for event in change.every(ev.Busted) for bust in event.busts])


def busted(change: Change, busts: Sequence[Bust]) -> Fact:
    places = _places(change, {bust.entry for bust in busts})
    # A hand that is ranked again can hold the bust of someone who has re-entered since, which has no place.
    placed = [bust for bust in reversed(busts) if bust.entry in places]
    if len(placed) > _MOST_BUSTS_TOLD:
        return phrase("bust.many", count=len(placed))
    return joined(_bust(change, bust, change.name(bust.entry), places[bust.entry]) for bust in placed)


def _places(change: Change, entries: set[int]) -> dict[int, Fact]:
    places: dict[int, Fact] = {}
    for rank, tied in ranks(change.after):
        for entry in tied:
            if entry not in entries:
                continue
            if len(tied) > 1:
                places[entry] = phrase("place.tied", place=Place(rank))
            else:
                places[entry] = Place(rank)
        if len(places) == len(entries):
            break
    return places


def _bust(change: Change, bust: Bust, name: Fact, place: Fact) -> Fact:
    told = phrase(f"bust.{bust.cause}", name=name, place=place)
    if bust.by:
        told = phrase("bust.by", bust=told, names=change.names(bust.by))
    if bust.estimated:
        told = phrase("bust.chips_estimated", bust=told, chips=bust.removed)
    elif bust.removed:
        told = phrase("bust.chips_removed", bust=told, chips=bust.removed)
    if bust.reason:
        told = phrase("bust.reason", bust=told, reason=bust.reason)
    prize = items_won(change.after).get(change.name(bust.entry).id)
    # The text of a share of an item is in one language, so a tie does not store it.
    if prize and isinstance(place, Place):
        told = phrase("bust.wins", bust=told, item=prize.item)
    return told


def corrected(change: Change, busts: Sequence[Bust]) -> Fact:
    if len(busts) > 1:
        return phrase("bust.swapped", names=change.names(bust.entry for bust in busts))
    [now] = busts
    was = change.before.busts_by_id[now.id]
    if was.entry != now.entry:
        name = phrase("bust.instead", name=change.name(now.entry), other=change.name(was.entry))
        places = _places(change, {now.entry})
        return joined(_bust(change, now, name, place) for place in places.values())
    if now.by:
        told = phrase("knockout.by", name=change.name(was.entry), names=change.names(now.by))
    else:
        told = phrase("knockout.by_nobody", name=change.name(was.entry))
    theirs = busts_of(change.before, was.entry)
    if len(theirs) > 1:
        return phrase("knockout.which", knockout=told, number=theirs.index(was) + 1, total=len(theirs))
    return told


def marked(change: Change, mark: ev.Marked) -> Fact:
    names = change.names(event.entry for event in change.every(ev.Marked))
    penalty = mark.penalty or from_note(mark.note or "")
    if penalty:
        return _penalised(names, penalty)
    return phrase(_mark_key(mark), names=names)


def _mark_key(mark: ev.Marked) -> str:
    match mark:
        case ev.Marked(note=""):
            return "penalty.served"
        case ev.Marked(pinned=True):
            return "mark.pinned"
        case ev.Marked(pinned=False):
            return "mark.unpinned"
        case ev.Marked(absent=True):
            return "mark.absent"
        case ev.Marked(absent=False):
            return "mark.arrived"
        case ev.Marked(guest=True):
            return "mark.guest"
    return "mark.member"


def _penalised(names: Fact, penalty: Penalty) -> Fact:
    if penalty.hands:
        told = phrase("penalty.hands", names=names, count=penalty.hands)
    else:
        told = phrase("penalty.warning", names=names)
    if penalty.reason:
        return phrase("penalty.reason", penalty=told, reason=penalty.reason)
    return told


def chips_counted(change: Change, event: ev.Counted) -> Fact:
    stacks = (phrase("stack", name=change.name(entry), chips=chips) for entry, chips in event.stacks.items())
    return phrase("counts", stacks=list_of(stacks))


def coloured_up(event: ev.ColouredUp) -> Fact:
    if event.values:
        values = list_of(phrase("colour_up.value", value=value) for value in event.values)
        told = phrase("colour_up", values=values)
    else:
        told = phrase("chips.corrected")
    if event.change:
        return phrase("chips.change", action=told, chips=Signed(event.change))
    return told


def clock_called(change: Change, event: ev.ClockCalled) -> Fact:
    if event.entry:
        return phrase("clock_called", name=change.name(event.entry))
    return phrase("clock_called.off")
