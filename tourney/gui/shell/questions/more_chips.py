"""Several went out on one hand. The host knows who had more chips, but seldom how many."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from tourney.errors import Refused
from tourney.floor.actions import eliminations
from tourney.floor.actions.eliminations import Loser
from tourney.floor.model import events as ev
from tourney.floor.model.records import Bust
from tourney.floor.model.state import State
from tourney.gui.shell.questions.pending import Pending
from tourney.gui.widgets import Button, Panel, Picker, on_key, px
from tourney.text import _, listed


def ask(pending: Pending) -> bool:
    state = pending.before
    busted = pending.every(ev.Busted)
    if len(busted) != 1 or state.settings.counts_only or pending.every(ev.Bought):
        return False
    busts = [bust for bust in busted[0].busts if bust.entry in state.playing]
    if any(bust.stack is not None for bust in busts) or not _chips_decide(state, busts):
        return False
    _Ranking(pending, sorted(busts, key=lambda bust: bust.id)).ask_next()
    return True


def _chips_decide(state: State, busts: Sequence[Bust]) -> bool:
    """Hand-for-hand, players at different tables tie whatever they had."""
    if state.hand_for_hand is None:
        return len(busts) > 1
    at_table = Counter(bust.seat.table for bust in busts if bust.seat)
    return max(at_table.values(), default=0) > 1


class _Ranking:
    """Asks for the most chips among those left, until one at most is left."""

    def __init__(self, pending: Pending, busts: Sequence[Bust], ranks: dict[int, int] | None = None) -> None:
        self._pending, self._busts, self._ranks = pending, busts, ranks or {}
        self._left = [bust.entry for bust in busts if bust.entry not in self._ranks]
        self._names = {entry: pending.before.name_of(entry) for entry in self._left}

    def ask_next(self) -> None:
        if len(self._left) == 2:
            self._ask_of_two()
        elif self._left[1:]:
            self._ask_of_many()
        else:
            losers = [Loser(bust.entry, by=bust.by, chip_rank=self._rank(bust.entry)) for bust in self._busts]
            self._pending.carry_out(partial(eliminations.eliminate, losers=losers))

    def _rank(self, entry: int) -> int:
        return self._ranks.get(entry, len(self._busts))

    def _had_most(self, entries: Sequence[int]) -> None:
        ranks = self._ranks | dict.fromkeys(entries, len(self._ranks) + 1)
        _Ranking(self._pending, self._busts, ranks).ask_next()

    def _ask_of_two(self) -> None:
        text = _("Whoever began the hand with more finishes higher. With the same, they share the place.")
        panel = self._pending.app.panel(_("Who had more chips?"), text, width=480)
        for key, entry in zip("12", self._left, strict=True):
            choose = partial(self._choose, panel, entry)
            Button(panel.body, self._names[entry], choose, key=key, height=44).pack(fill="x", pady=(0, px(8)))
            on_key(panel, choose, f"<Key-{key}>")
        panel.confirm_with(_("The same"), partial(self._had_most, self._left), "plain")

    def _choose(self, panel: Panel, entry: int) -> None:
        self._had_most([entry])
        panel.close()

    def _ask_of_many(self) -> None:
        text = _(
            "Of {names}, at the start of the hand. Tick several if they had the same.",
            names=listed(self._names.values(), most=6),
        )
        panel = self._pending.app.panel(_("Who had the most chips?"), text)
        picker = Picker(panel.body, self._names, multiple=True, lines=min(5, len(self._left)))
        picker.pack(fill="x")

        def go_on() -> None:
            if not picker.values:
                raise Refused(_("Tick whoever had the most."))
            self._had_most(picker.values)

        panel.confirm_with(_("Next"), go_on)
        panel.add_button(_("All the same"), partial(self._had_most, self._left))
