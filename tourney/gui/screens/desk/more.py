"""The More menu: all that is done to a player less often."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Concatenate, ParamSpec

from tourney.floor.actions import corrections, discipline, entries, payments, purchases, seating
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event
from tourney.floor.model.records import METHODS, Method
from tourney.floor.model.state import State
from tourney.gui.screens.desk import busts, buying, counting, floor_calls, players, registering
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.screen import ScreenHost
from tourney.gui.widgets import MenuItem, WhyNot

P = ParamSpec("P")


def items(app: ScreenHost, chosen: list[int]) -> list[MenuItem]:
    menu = PlayerMenu(app, chosen)
    state = menu.state
    nameless = (("Put the last one out back in", "reinstate"), ("Withdraw one and refund", "withdraw 1"))
    return [
        *(menu.command(*each) for each in nameless if state.settings.counts_only),
        MenuItem("Money", items=menu.money()),
        MenuItem("Correct a bust", items=menu.corrections()),
        MenuItem("Leaving", items=menu.leaving()),
        MenuItem("Penalty and clock", items=menu.discipline()),
        MenuItem("Several out on one hand…", partial(busts.several, app, chosen), why_not=menu.not_under_way),
        menu.panel("Move…", floor_calls.move, menu.not_in, "M"),
        MenuItem("Count chips…", partial(counting.count_chips, app, chosen), "C", menu.over),
        MenuItem(
            "Bonus chips…",
            partial(buying.bonus, app, chosen),
            why_not=app.why_not(purchases.give_chips, chosen, 1),
        ),
        menu.toggle("Guest", entries.mark_guest, bool(chosen) and state.entries[chosen[0]].guest),
        menu.act("Draw seats again" if state.drawn else "Draw seats", seating.draw),
        *([] if state.entries else [menu.counts_only()]),
        MenuItem("Rules and prices…", app.edit_rules, "Ctrl+E"),
    ]


class PlayerMenu:
    def __init__(self, app: PanelHost, chosen: list[int]) -> None:
        self.app, self.chosen = app, chosen
        self.state = state = app.require_tournament().state
        self.one = chosen[0] if len(chosen) == 1 else 0
        self.not_one = None if self.one else "Select one player first."
        self.over = "The tournament is over." if state.finished else None
        self.not_under_way = self.over or (None if state.started else "The tournament has not started.")
        self.not_in = self.not_one or (
            f"{state.name_of(self.one)} is out." if self.one in state.out else None
        )

    def act(
        self,
        text: str,
        action: Callable[Concatenate[State, Context, P], list[Event]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> MenuItem:
        return MenuItem(
            text,
            lambda: self.app.act(action, *args, **kwargs),
            why_not=self.app.why_not(action, *args, **kwargs),
        )

    def command(self, text: str, line: str) -> MenuItem:
        return MenuItem(
            text, partial(self.app.do, line), why_not=self.app.require_tournament().preview(line).refusal
        )

    def for_one(self, text: str, action: Callable[[State, Context, int], list[Event]]) -> MenuItem:
        return self.act(text, action, self.one) if self.one else MenuItem(text, why_not=self.not_one)

    def panel(
        self, text: str, show: Callable[[PanelHost, int], None], why_not: WhyNot, key: str = ""
    ) -> MenuItem:
        return MenuItem(text, partial(show, self.app, self.one), key, self.not_one or why_not)

    def toggle(
        self, text: str, action: Callable[[State, Context, list[int], bool], list[Event]], now: bool
    ) -> MenuItem:
        return replace(self.act(text, action, self.chosen, not now), ticked=now)

    def counts_only(self) -> MenuItem:
        now = self.state.settings.counts_only
        return replace(self.act("Count players, without names", registering.count_only, not now), ticked=now)

    def paid_by(self, method: Method, debt: int) -> MenuItem:
        """With nothing owed, it corrects how the last payment was made."""
        last = self.one and not debt and buying.last_payment(self.state, self.one)
        if last and last.method != method:
            text = f"{buying.PAID_BY[method]} instead"
            return MenuItem(text, lambda: self.app.act(payments.change_method, self.one, method))
        return self.act(buying.PAID_BY[method], payments.collect, self.chosen, method)

    def money(self) -> list[MenuItem]:
        debt = self.one and players.owed(self.state, self.state.entries[self.one].player)
        return [
            *(self.paid_by(method, debt) for method in METHODS),
            self.panel("Paid a part…", buying.part_payment, None if debt > 0 else "Nothing is owed."),
            self.for_one("Has not paid after all", payments.mark_unpaid),
            replace(self.act("Rebuy", purchases.rebuy, self.chosen), key="R"),
            replace(self.act("Re-enter", entries.reenter, self.chosen), key="E"),
            MenuItem("Add-ons…", partial(buying.add_ons, self.app), "A", self.over),
            self.panel("Purchases and refunds…", buying.account, None, "Enter"),
        ]

    def corrections(self) -> list[MenuItem]:
        nobody_out = None if self.state.out else "Nobody is out."
        never_out = self.not_one or self.app.why_not(corrections.credit_knockout, self.one, ())
        return [
            self.for_one("Reinstate: was never out", corrections.reinstate),
            self.panel("Wrong player: swap the name…", busts.swap, nobody_out),
            self.panel("Went out earlier or later…", busts.missed, nobody_out),
            self.panel("Change who did it…", busts.credit, never_out),
        ]

    def leaving(self) -> list[MenuItem]:
        absent = bool(self.chosen) and self.state.entries[self.chosen[0]].absent
        return [
            self.act("Withdraw and refund", entries.withdraw, self.chosen),
            self.toggle("No-show: blind the stack off", entries.mark_absent, absent),
            self.panel("Forfeit the stack…", floor_calls.forfeit, self.not_under_way or self.not_in),
            self.panel("Disqualify…", floor_calls.disqualify, self.not_under_way or self.not_in),
        ]

    def discipline(self) -> list[MenuItem]:
        return [
            self.panel("Penalty or warning…", floor_calls.penalise, self.not_under_way or self.not_in),
            self.for_one("End the penalty", discipline.end_penalty),
            self.for_one(f"Call the clock: {discipline.SECONDS_TO_ACT} seconds", discipline.call_clock),
        ]
