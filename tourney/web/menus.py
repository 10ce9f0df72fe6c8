"""What a page asks to see when it is tapped: a menu, a form, or what a form would do. Nothing is changed."""

from itertools import takewhile
from typing import Literal

from msgspec import Struct, field

from tourney.club.actions import catalogue, commands
from tourney.club.actions.asks import WHO, Answer, ChoiceAsk, Toggle
from tourney.club.actions.declaration import Action, Role
from tourney.club.actions.forms import SET_PRIZE
from tourney.club.actions.money import UNPAID
from tourney.club.actions.phrase import quoted
from tourney.club.actions.players import OUT, REGISTER, SEVERAL_OUT
from tourney.club.proposed_deal import proposed
from tourney.club.questions.deal_places import places_in_words
from tourney.club.questions.pending import tried_out
from tourney.club.questions.typed_payment import usual_payment
from tourney.club.tournament import Tournament
from tourney.errors import NeedsOverride, Refused
from tourney.floor.actions.action import Context
from tourney.floor.figures import settling
from tourney.floor.figures.handed_over import standing_payments
from tourney.floor.figures.items import items_due
from tourney.floor.model.events import DealMade, Event
from tourney.floor.model.records import METHODS, Deal
from tourney.floor.model.state import State
from tourney.text import Message, _
from tourney.text.dates import time_of_day
from tourney.views.clock_words import joined
from tourney.views.money_words import cash_held, how_shared
from tourney.views.public_lists import prize_lines
from tourney.views.public_view import view_of
from tourney.web import correcting, deal_on_tv, director_buttons, money_forms, orders, registering
from tourney.web.director_buttons import AT_THE_FOOT, Button, Field, Group, Sheet

_GROUPS = {
    "clock": Message("Clock"),
    "tables": Message("Tables"),
    "money": Message("Money"),
    "corrections": Message("Corrections"),
    "leaving": Message("Leaving"),
    "discipline": Message("Penalties"),
    "more": Message("Other"),
}
_COLLECTING = ("collect", *(f"collect-{method}" for method in METHODS))
_HISTORY_LINES = 60
_NAMED_IN_A_LINE = 6


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    at: Literal["menu", "form", "preview", "names", "accounts", "history", "prizes"]
    do: str = ""
    entry: int = 0
    answers: dict[str, Answer] = field(default_factory=dict)

    def __post_init__(self) -> None:
        known = self.do == orders.COMMAND or self.do in catalogue.on_phone("director")
        if self.at in ("form", "preview") and not known:
            raise ValueError("no such order")  # msgspec makes this a malformed request


def sheet(tournament: Tournament, role: Role, look: Look) -> Sheet:
    if look.entry and look.entry not in tournament.state.entries:
        raise Refused(_("That player is not in this tournament."))
    if look.at == "menu":
        return _menu(tournament, role, look.entry)
    if look.at == "prizes":
        return _prizes(tournament, role)
    if look.at == "names":
        for action in registering.PICKED:
            if action.name == look.do:
                orders.require_allowed(role, look.do)
                return registering.sheet_to_pick(tournament, action, look.entry, look.answers)
        return registering.sheet(tournament, look.answers)
    if look.at == "accounts":
        return _accounts(tournament.state, role)
    if look.at == "history":
        orders.require_allowed(role, look.at)
        return Sheet(_("History"), lines=history(tournament, _HISTORY_LINES))
    orders.require_allowed(role, look.do)
    if look.at == "form":
        return _form(tournament, role, look)
    correcting.require_allowed(tournament.state, role, look.entry, look.answers)
    return _preview(tournament, look)


def history(tournament: Tournament, most: int) -> list[tuple[str, str]]:
    lines = []
    for line in tournament.history(most):
        text = line.text
        if line.undone:
            text = _("Undone: {action}", action=text)
        lines.append((time_of_day(line.at), text))
    return lines


def _menu(tournament: Tournament, role: Role, entry: int) -> Sheet:
    """Only what could be done now, for this player or else for the night."""
    state = tournament.state
    selected = []
    if entry:
        selected = [entry]
    groups: dict[str, list[Button]] = {name: [] for name in _GROUPS}
    for action in catalogue.on_phone(role).values():
        if _belongs(state, action, entry) and _is_possible(tournament, action, selected):
            groups[catalogue.group_of(action)].append(_menu_button(state, action, selected))
    if role == "director" and not entry:
        if proposed(tournament):
            groups["money"].append(Button(deal_on_tv.HIDE, _("Take the deal off the TV")))
        groups["more"].append(Button("", _("History"), look="history"))
        groups["more"].append(Button(orders.COMMAND, _("Type a command"), look="form"))
    title = _("More")
    if entry:
        title = state.name_of(entry)
    return Sheet(title, groups=[Group(str(_GROUPS[name]), each) for name, each in groups.items() if each])


def _belongs(state: State, action: Action, entry: int) -> bool:
    if action in (*AT_THE_FOOT, REGISTER, OUT) or action.name in _COLLECTING:
        return False  # each has a button of its own
    if action.sells and not state.settings.offer(action.sells).on:
        return False
    if action.subject is None:
        return bool(entry) == _begins_with_a_name(action)
    return entry in action.subject.candidates(state)


def _begins_with_a_name(action: Action) -> bool:
    """Of an action that is only typed: the name is then filled in from the player's card."""
    grammar = action.grammar
    return bool(not action.rule and grammar and grammar.usage.startswith("NAME ") and not grammar.new_people)


def _is_possible(tournament: Tournament, action: Action, selected: list[int]) -> bool:
    if action.menu and action.menu.shown and not action.menu.shown(tournament.state, selected):
        return False
    if action.name == "paid-by":
        name = tournament.state.name_of(selected[0])
        return any(
            tournament.state.player_name(each.player) == name for each in standing_payments(tournament.state)
        )
    useful = [False]

    def tried(state: State, ctx: Context) -> list[Event]:
        if action.ready:
            action.ready(state, ctx, selected)
        useful[0] = _does_something(state, ctx, action, selected)
        return []

    refusal = tournament.why_not(tried)
    return useful[0] or isinstance(refusal, NeedsOverride)


def _does_something(state: State, ctx: Context, action: Action, selected: list[int]) -> bool:
    """What has still to be typed cannot be tried, and counts as possible."""
    asked = [ask for ask in action.questions if not ask.skippable]
    if action.rule is None or not all(isinstance(ask, ChoiceAsk) for ask in asked):
        return True
    choices: list[dict[str, Answer]] = [
        {ask.key: word} for ask in asked if isinstance(ask, ChoiceAsk) for word in ask.labels()
    ]
    for choice in choices or [{}]:
        try:
            return bool(action.rule.run(state, ctx, {WHO: tuple(selected), **choice}))
        except NeedsOverride:
            return True
        except Refused:
            continue
    return False


def _menu_button(state: State, action: Action, selected: list[int]) -> Button:
    button = director_buttons.button(state, action)
    if action.menu and action.menu.label:
        button.label = action.menu.label(state)
    button.ticked = any(isinstance(ask, Toggle) and ask.is_on(state, selected) for ask in action.asks)
    if action.needs_form or action.danger or action.sells or action in (SEVERAL_OUT, UNPAID):
        button.look = "form"
    if action in registering.PICKED:
        button.look = "names"
    return button


def _form(tournament: Tournament, role: Role, look: Look) -> Sheet:
    state = tournament.state
    if look.do == orders.COMMAND:
        line = Field("text", "text", _("Command"))
        return Sheet(_("Type a command"), fields=[line], confirm=Button(look.do, _("Do it"), "go"))
    action = catalogue.on_phone("director")[look.do]
    if look.do in correcting.ORDERS and look.entry:
        return correcting.form(state, role, action, look.entry)
    fields = director_buttons.fields(state, action, look.entry)
    if (
        role == "door" or look.entry in state.out
    ):  # the door records no knockouts, and who is out has no table
        fields = [each for each in fields if each.among != "table"]
    for each in fields:
        if each.key == "paid":
            each.value = usual_payment(tournament, action)
    if action is SEVERAL_OUT:
        fields.insert(
            0, Field(WHO, "players", _("Tick everyone who went out."), "table", True, value=(look.entry,))
        )
    confirm = director_buttons.button(state, action)
    confirm.style = confirm.style or "go"
    detail = ""
    if look.entry:
        detail = state.name_of(look.entry)
    if action.name in ("pay", "pay-split", "settle"):
        detail = joined(detail, cash_held(state))
    if action.rule is None and fields:
        detail = commands.Command(action).about
        fields[0].label = commands.Command(action).usage
    if look.entry and action.grammar and _begins_with_a_name(action):
        keywords = takewhile(str.islower, action.grammar.usage.split()[1:])
        fields[0].value = " ".join([quoted(state.name_of(look.entry)), *keywords, ""])
    others = [Button(do, _("Show on TV")) for do, deal in deal_on_tv.SHOW.items() if deal == action.name]
    form = Sheet(
        str(action.phone_label or action.label), detail, fields=fields, confirm=confirm, others=others
    )
    money_forms.add_figures(state, action.name, look.entry, form)
    return form


def _preview(tournament: Tournament, look: Look) -> Sheet:
    try:
        step = orders.step_of(tournament, look.do, look.entry, look.answers)
    except Refused as refusal:
        return Sheet("", str(refusal), refused=True)
    preview, state = tournament.try_out(step), tournament.state
    if preview.refusal is None:
        for made in tried_out(tournament, step, None).every(DealMade):
            if made.deal and made.deal.amounts:
                return Sheet("", _deal_preview(state, made.deal, preview.text))
    return Sheet("", preview.text, refused=preview.refusal is not None)


def _deal_preview(state: State, deal: Deal, said: str) -> str:
    if len(deal.amounts) > _NAMED_IN_A_LINE:  # the line of the history names only the first few
        said = " · ".join(f"{state.name_of(each)} {state.money(sum_)}" for each, sum_ in deal.amounts.items())
    if deal.play_on:
        return said
    return joined(said, _("Places: {places}", places=places_in_words(state, deal)))


def _prizes(tournament: Tournament, role: Role) -> Sheet:
    state = tournament.state
    view = view_of(state, tournament.club.now())
    lines = [(each.rank, joined(each.value, each.name)) for each in prize_lines(view.prizes)]
    sheet = Sheet(_("Prize pool {amount}", amount=view.prize_pool), how_shared(state), lines=lines)
    if role == "director" and _is_possible(tournament, SET_PRIZE, []):
        sheet.others = [_menu_button(state, SET_PRIZE, [])]
    return sheet


def _accounts(state: State, role: Role) -> Sheet:
    """Everyone with whom money has still to change hands."""
    groups = []
    for gap in settling.gaps(state):
        if role == "director" or gap.kind == "collect":
            buttons = [
                Button("", state.player_name(player), note=state.money(amount), entry=state.latest[player])
                for player, amount in gap.amounts.items()
                if player in state.latest
            ]
            groups.append(Group(f"{gap.title} · {state.money(gap.total)}", buttons))
    if role != "director":
        return Sheet(_("Money"), groups=groups)
    items = [
        Button("", state.player_name(player), note=prize.item_text, entry=state.latest[player])
        for player, prize in items_due(state).items()
    ]
    if items:
        groups.append(Group(_("To hand over"), items))
    return Sheet(_("Money"), cash_held(state), groups=groups)
