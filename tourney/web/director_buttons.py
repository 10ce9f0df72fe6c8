"""The buttons, fields and sheets of the director's phone, made from the declared actions."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from msgspec import Struct

from tourney.club.actions import games
from tourney.club.actions.asks import WHO, Answer, Ask, ChoiceAsk, PlayerAsk, TypedAsk, WayToPay
from tourney.club.actions.clock import PAUSE, RESUME, START
from tourney.club.actions.declaration import Action
from tourney.club.actions.each_player import EachPlayer
from tourney.club.actions.undoing import REDO, UNDO
from tourney.club.questions.question import Question
from tourney.floor.figures import cutoffs
from tourney.floor.figures.ways_to_pay import usual_method
from tourney.floor.model.state import State
from tourney.text import _
from tourney.text.alphabets import name_order

AT_THE_FOOT = (START, PAUSE, RESUME, UNDO, REDO)


class Field(Struct, omit_defaults=True):
    key: str
    kind: Literal["players", "choice", "text", "number", "each"]
    label: str
    among: str = ""
    several: bool = False
    options: tuple[tuple[str, str], ...] = ()
    """Of a choice, each answer with its label. Of "each", every player's key with their name."""
    value: Answer = ""
    """The answer that it starts from."""


class Button(Struct, omit_defaults=True):
    do: str
    label: str
    style: str = ""
    look: str = ""
    """The sheet that it opens. Without one it acts at once, on the answers of its own sheet."""
    note: str = ""
    entry: int = 0
    """Without `do`, it opens this player's card."""
    answers: dict[str, Answer] | None = None
    usual: str = ""
    """The way to pay that counts unless another is chosen."""
    ticked: bool = False


class Card(Struct):
    """What comes up when a player is tapped."""

    questions: list[Field]
    buttons: list[Button]


class Group(Struct):
    title: str
    buttons: list[Button]


class Sheet(Struct, omit_defaults=True):
    title: str
    detail: str = ""
    fields: Sequence[Field] = ()
    groups: Sequence[Group] = ()
    lines: Sequence[tuple[str, str]] = ()
    confirm: Button | None = None
    others: Sequence[Button] = ()
    """Beside `confirm`."""
    refused: bool = False


def cards(state: State, now: int, actions: Iterable[Action]) -> dict[str, Card]:
    """For a player who is in, and for one who is out. What is seldom needed is left to the menu."""
    quick = _quick(state, now, actions)
    if state.finished:
        # The runner-up may yet rebuy, but the winner has nothing to buy.
        return {"playing": Card([], []), "out": _card(state, quick, "out")}
    return {standing: _card(state, quick, standing) for standing in ("playing", "out")}


def rows_of_buttons(state: State, now: int, actions: Collection[Action]) -> list[list[Button]]:
    """For a night without names, and for one whose hands are counted."""
    busts, sales = [], []
    for action in _quick(state, now, actions):
        if action.nameless_label and state.settings.counts_only:
            nameless = Button(action.name, str(action.nameless_label), _style(action))
            if action.sells:
                sales.append(nameless)
            else:
                busts.append(nameless)
    turns = [button(state, action) for action in actions if action in games.needed_tonight(state)]
    return [row for row in (busts, sales, turns) if row]


def clock_button(phase: str) -> Button:
    if phase == "running":
        return Button(PAUSE.name, str(PAUSE.label), "attention")
    if phase == "paused":
        return Button(RESUME.name, str(RESUME.label), "go")
    return Button(START.name, str(START.label), "go")


def button(state: State, action: Action) -> Button:
    label = str(action.phone_label or action.label)
    if action.sells:
        price = state.money(state.settings.price(action.sells).total)
        label = _("{action} {price}", action=label, price=price)
    return Button(action.name, label, _style(action))


def fields(state: State, action: Action, entry: int = 0) -> list[Field]:
    every = [field(state, ask, entry) for ask in action.questions]
    return [each for each in every if each]


def field(state: State, ask: Ask[object], entry: int = 0) -> Field | None:
    if isinstance(ask, PlayerAsk):
        return Field(ask.key, "players", str(ask.label), ask.among, ask.several)
    if isinstance(ask, ChoiceAsk):
        options = tuple(ask.labels().items())
        usual = options[0][0]
        if isinstance(ask, WayToPay):
            usual = usual_method(state)
        return Field(ask.key, "choice", str(ask.label), options=options, value=usual)
    if isinstance(ask, EachPlayer):
        names = [(ask.key_of(each), state.name_of(each)) for each in state.playing]
        names.sort(key=lambda pair: name_order(pair[1]))
        return Field(ask.key, "each", str(ask.label), options=tuple(names))
    if not isinstance(ask, TypedAsk):
        return None
    offered = ask.offered(state, {WHO: (entry,)})
    if offered:
        return Field(ask.key, "choice", str(ask.choice_label or ask.label), options=tuple(offered.items()))
    if ask.numeric:
        return Field(ask.key, "number", str(ask.label))
    return Field(ask.key, "text", str(ask.label))


def asked(question: Question) -> dict[str, object]:
    """As the page draws it."""
    names, several = {}, False
    if question.pick:
        names, several = question.pick.names, question.pick.several
    return {
        "title": question.title,
        "text": question.text,
        "names": list(names.items()),
        "several": several,
        "options": [(each.word, each.label, each.kind) for each in question.options],
    }


def _quick(state: State, now: int, actions: Iterable[Action]) -> list[Action]:
    """Busts, and what is on sale now."""
    quick = []
    for action in actions:
        if action.sells:
            wanted = cutoffs.is_open(state, now, action.sells)
        else:
            wanted = bool(action.nameless_label) and state.started
        if wanted:
            quick.append(action)
    return quick


def _card(state: State, actions: list[Action], standing: str) -> Card:
    theirs = [each for each in actions if each.subject and each.subject.among in (standing, "anyone")]
    shared = {each.key: each for action in theirs for each in fields(state, action)}
    # Someone who is out has no table.
    questions = [each for each in shared.values() if standing == "playing" or each.among != "table"]
    questions.sort(key=lambda each: each.kind != "players")
    theirs.sort(key=lambda action: action.danger)
    return Card(questions, [button(state, action) for action in theirs])


def _style(action: Action) -> str:
    if action.danger:
        return "danger"
    return ""
