"""How events change the field: entries, what they bought and paid, and the order of busts."""

from collections.abc import Iterable

from msgspec.structs import asdict, replace

from tourney.floor.model import events as ev
from tourney.floor.model.apply_tables import unseat
from tourney.floor.model.penalty import from_note
from tourney.floor.model.records import Bust, Payment, Purchase
from tourney.floor.model.state import Entry, Record, State


def enter(state: State, event: ev.Entered) -> None:
    entry = Entry(event.entry, event.player)
    earlier = state.entries.get(state.latest.get(event.player, 0))
    if earlier:
        entry = replace(entry, previous=earlier.id, reentries=earlier.reentries + 1, guest=earlier.guest)
    state.entries[entry.id] = entry
    state.latest[entry.player] = state.last_id["entry"] = entry.id
    state.playing[entry.id] = state.unseated[entry.id] = None


def withdraw(state: State, entry: int) -> None:
    for purchase in state.purchases_for(entry):
        refund(state, purchase.id)
    _leave(state, entry)
    for bust in state.busts_naming(entry):
        if bust.entry == entry:
            del state.busts_by_id[bust.id]
    credited = state.busts_naming(entry)
    correct_busts(state, [replace(b, by=tuple(by for by in b.by if by != entry)) for b in credited])
    gone = state.entries.pop(entry)
    if gone.player in state.qualifiers:
        state.declined[gone.player] = None
    if gone.previous:
        state.latest[gone.player] = gone.previous
    else:
        del state.latest[gone.player]


def buy(state: State, purchase: Purchase) -> None:
    state.purchases[purchase.id] = purchase
    state.last_id["purchase"] = purchase.id
    _note_early_bird(state, purchase)
    _add_to_trail(state, state.entries[purchase.entry].player, purchase)
    _tally(state, purchase, 1)


def refund(state: State, purchase: int) -> None:
    _tally(state, state.purchases.pop(purchase), -1)


def reprice(state: State, purchases: Iterable[Purchase]) -> None:
    for purchase in purchases:
        _tally(state, purchase, 1)
        _tally(state, state.purchases[purchase.id], -1)
        state.purchases[purchase.id] = purchase


def pay(state: State, payment: Payment) -> None:
    state.payments.append(payment)
    _add_to_trail(state, payment.player, payment)
    totals = state.paid_in
    if payment.winnings:
        totals = state.paid_out
    totals[payment.player] = totals.get(payment.player, 0) + payment.amount


def mark(state: State, event: ev.Marked) -> None:
    marks = {name: value for name, value in asdict(event).items() if value is not None and name != "entry"}
    if "note" in marks:
        marks["penalty"] = from_note(marks.pop("note"))
    state.entries[event.entry] = replace(state.entries[event.entry], **marks)


def bust(state: State, event: ev.Busted) -> None:
    for each in event.busts:
        state.busts_by_id.pop(each.id, None)
    following = []
    if event.before:
        following = _take_busts_from(state, event.before)
    for each in event.busts:
        record_bust(state, each)
        state.last_id["bust"] = max(state.next_id("bust") - 1, each.id)
        _knock_out(state, each)
    state.busts_by_id.update((each.id, each) for each in following)


def correct_busts(state: State, busts: Iterable[Bust]) -> None:
    corrected = {bust.id: bust for bust in busts}
    replaced = [state.busts_by_id[id] for id in corrected if id in state.busts_by_id]
    were_out = [bust.entry for bust in replaced if not bust.rebuy]
    for bust in replaced:
        record_bust(state, corrected[bust.id])
    final = {bust.entry: bust for bust in corrected.values() if not bust.rebuy}
    rebought = {bust.entry for bust in corrected.values() if bust.rebuy}
    for entry in were_out:
        if entry in rebought:
            state.entries[entry] = replace(state.entries[entry], chips=0)
        if entry not in final:
            _come_back(state, entry)
    for each in final.values():
        _knock_out(state, each)


def reinstate(state: State, entry: int) -> None:
    del state.busts_by_id[state.out[entry].id]
    _come_back(state, entry)


def record_bust(state: State, bust: Bust) -> None:
    state.busts_by_id[bust.id] = bust
    for entry in (bust.entry, *bust.by):
        _add_to_trail(state, state.entries[entry].player, bust)


def _add_to_trail(state: State, player: int, record: Record) -> None:
    state.trails[player] = (record, state.trails.get(player))


def _take_busts_from(state: State, first: int) -> list[Bust]:
    """Removes this bust and all later ones, and returns them in order."""
    taken: list[Bust] = []
    while not taken or taken[-1].id != first:
        taken.append(state.busts_by_id.popitem()[1])
    return taken[::-1]


def _note_early_bird(state: State, purchase: Purchase) -> None:
    """The log does not tell early-bird chips from another bonus: they are the first of the size then set."""
    if purchase.kind in ("entry", "reentry") and not state.started:
        state.early_birds[purchase.entry] = 0
    awaited = state.early_birds.get(purchase.entry) == 0
    if awaited and purchase.kind == "bonus" and purchase.chips == state.settings.early_chips:
        state.early_birds[purchase.entry] = purchase.id


def _tally(state: State, purchase: Purchase, sign: int) -> None:
    entry = state.entries[purchase.entry]
    state.spent[entry.player] = state.spent.get(entry.player, 0) + sign * purchase.price.total
    rebuys, addons = entry.rebuys, entry.addons
    if purchase.kind == "rebuy":
        rebuys += sign
    elif purchase.kind == "addon":
        addons += sign
    chips = max(0, entry.chips + sign * purchase.chips)
    state.entries[entry.id] = replace(entry, chips=chips, rebuys=rebuys, addons=addons)


def _knock_out(state: State, bust: Bust) -> None:
    if bust.rebuy:
        state.entries[bust.entry] = replace(state.entries[bust.entry], chips=0)
    else:
        _leave(state, bust.entry)
        state.out[bust.entry] = bust


def _leave(state: State, entry: int) -> None:
    unseat(state, entry)
    for collection in (state.playing, state.unseated, state.moves):
        collection.pop(entry, None)
    if state.clock_called and state.clock_called[0] == entry:
        state.clock_called = None


def _come_back(state: State, entry: int) -> None:
    """Someone who had a seat goes ahead of those still waiting for their first."""
    del state.out[entry]
    state.playing[entry] = None
    if state.settings.counts_only:
        # Nobody has a seat, so there is no queue to rebuild.
        state.unseated[entry] = None
    else:
        state.unseated = {entry: None, **state.unseated}
