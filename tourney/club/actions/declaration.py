"""How an action of the director is declared. The Desk, the commands and the phone are made from these."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from tourney.club.actions.asks import WHO, Answers, Ask, PlayerAsk, Text
from tourney.club.actions.call import Call
from tourney.club.actions.rule import Rule
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event
from tourney.floor.model.settings import PurchaseKind
from tourney.floor.model.state import State
from tourney.text import Message

Menu = Literal["more", "money", "corrections", "leaving", "discipline", "clock"]
"""The Desk's More menu, its four submenus, and the window's Clock menu."""

Role = Literal["director", "door"]
DIRECTOR: tuple[Role, ...] = ("director",)
DOOR_TOO: tuple[Role, ...] = ("director", "door")

_WORDS = Text(Message("The rest of the command"))


class Grammar(Struct, frozen=True):
    """A command that is richer than its asks. Capitals in `usage` stand for what is typed."""

    usage: str
    read: Callable[[Call], list[Event]]
    new_people: bool = False
    """Its names are completed from the roster, not from the tournament."""


class InMenu(Struct, frozen=True):
    menu: Menu
    position: int = 1000
    """Lower comes first."""
    label: Callable[[State], str] | None = None
    """For a line whose words change."""
    shown: Callable[[State, Sequence[int]], bool] | None = None
    """For a line that is not always there. It is given the entries selected."""


class Form(Struct, frozen=True):
    """The words of the panel that is made from the asks. `title` may have the slot `{names}`."""

    title: Message
    text: Message
    confirm: Message


class Action(Struct, frozen=True, eq=False):
    name: str
    """Its command word, and what a phone orders. It is the same in every language."""
    label: Message
    rule: Rule | None = None
    """An action that has only a `grammar` asks for the rest of its command, as text."""
    about: Message | None = None
    """A sentence for the lists of commands. Without it, the action is not a command."""
    grammar: Grammar | None = None
    spellings: tuple[str, ...] = ()
    menu: InMenu | None = None
    key: str = ""
    form: Form | None = None
    ready: Callable[[State, Context, Sequence[int]], object] | None = None
    """Raises `Refused` if there is no point in opening its panel for the entries selected."""
    roles: tuple[Role, ...] = DIRECTOR
    phone: bool = True
    phone_label: Message | None = None
    nameless_label: Message | None = None
    """Where players are only counted, its command word alone does it for one. This is that button."""
    sells: PurchaseKind | None = None
    """The phone adds the price, and leaves it out on a night that sells none."""
    danger: bool = False

    @property
    def asks(self) -> tuple[Ask[object], ...]:
        if self.rule:
            return self.rule.asks
        if self.grammar and self.grammar.usage:
            return (_WORDS,)
        return ()

    @property
    def subject(self) -> PlayerAsk[object] | None:
        """The ask for the players whom it is done to."""
        for ask in self.asks:
            if isinstance(ask, PlayerAsk) and ask.key == WHO:
                return ask
        return None

    @property
    def questions(self) -> list[Ask[object]]:
        """All that is asked beside whom it is for."""
        return [ask for ask in self.asks if ask.key != WHO]

    @property
    def needs_form(self) -> bool:
        return not all(ask.skippable for ask in self.questions)

    def command_line(self, state: State, answers: Answers) -> str:
        """What carries out an action that has no `rule`."""
        return f"{self.name} {_WORDS.value(state, answers)}"


class Topic(Struct):
    """The actions of one file, in the order of the lists of commands."""

    actions: list[Action] = []

    def add(self, action: Action) -> Action:
        self.actions.append(action)
        return action
