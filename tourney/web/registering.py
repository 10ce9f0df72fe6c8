"""Registering from a phone: whom a few typed letters may mean, and entering the one who is tapped.

The same list of names says who is expected, and whose an entry is.
"""

from tourney.club import registration
from tourney.club.actions.asks import Answer, Answers, ChoiceAsk, Payment, Text
from tourney.club.actions.declaration import Action
from tourney.club.actions.door import REPLACE, RSVP
from tourney.club.actions.phrase import quoted
from tourney.club.name_matches import known_people, match_name
from tourney.club.roster import Person
from tourney.club.tournament import Step, Tournament
from tourney.errors import Refused
from tourney.floor.actions import entries
from tourney.floor.figures import expected
from tourney.floor.figures.ways_to_pay import way_to_enter
from tourney.floor.model.settings import Rate
from tourney.floor.model.state import State
from tourney.text import Message, _
from tourney.text.names import tidy
from tourney.views.door_words import reply_labels
from tourney.web import director_buttons
from tourney.web.director_buttons import Button, Field, Group, Sheet

PAYMENT = Payment()
NOTICES = ("at-the-door",)
"""Their button opens the list of names, where the price and the way to pay are in sight."""
PICKED = (RSVP, REPLACE)
"""Their person is picked from the list of names, and not typed as a command."""
_NAME = Text(Message("Name"), "name")
_PERSON = Text(Message("Player"), "person")
_RATE = ChoiceAsk[Rate | None](
    Message("Price"),
    {
        "usual": (None, Message("Usual", "price")),
        "guest": ("guest", Message("Guest")),
        "free": ("free", Message("Free", "price")),
    },
    "rate",
)
_MOST_OFFERED = 8
_MOST_EXPECTED = 150


def step(tournament: Tournament, answers: Answers) -> Step:
    state, roster = tournament.state, tournament.club.roster
    paid, rate = PAYMENT.value(state, answers), _RATE.value(state, answers)
    if state.settings.counts_only:
        return lambda state, ctx: entries.register_nameless(state, ctx, 1, paid)
    who = _who(state, answers)
    return lambda state, ctx: registration.register(state, ctx, roster, [who], paid, [rate])


def step_for_picked(tournament: Tournament, action: Action, entry: int, answers: Answers) -> Step:
    roster, who = tournament.club.roster, _who(tournament.state, answers)
    if action is RSVP:
        return lambda state, ctx: registration.expect(state, ctx, roster, [who])
    if entry not in tournament.state.entries:
        raise Refused(_("That player is not in this tournament."))
    return lambda state, ctx: registration.replace_player(state, ctx, roster, entry, who)


def _who(state: State, answers: Answers) -> str | int:
    """`person` is a roster id, or "new" for someone new whatever their name."""
    person = _PERSON.value(state, answers)
    who: str | int = _NAME.value(state, answers)
    if person == "new":
        who = registration.Namesake(who)
    elif person.isascii() and person.isdecimal():
        who = int(person[:18])
    elif person:
        raise Refused(_("That person is not on the roster."))
    return who


def sheet_to_pick(tournament: Tournament, action: Action, entry: int, answers: Answers) -> Sheet:
    """Before anything is typed, everyone whom it could be."""
    state, roster = tournament.state, tournament.club.roster
    typed, title = tidy(_NAME.value(state, answers)), str(action.label)
    taken = set(map(roster.canonical, state.latest))
    if action is RSVP:
        taken.update(map(roster.canonical, expected.expected(state)))
    elif entry:
        title = _("Whose is {name}'s entry?", name=state.name_of(entry))
    people = known_people(roster, state)
    if typed:
        people = _meant(tournament, typed)[0]
    buttons = [
        Button(action.name, roster.names[each.id], answers={_PERSON.key: str(each.id)})
        for each in people
        if each.id not in taken
    ][:_MOST_EXPECTED]
    usual = None
    if typed:
        new = Button(action.name, _("New player: {name}", name=typed), answers={_PERSON.key: "new"})
        buttons.append(new)
        if not people:
            usual = new
    return Sheet(
        title, fields=[Field(_NAME.key, "text", _("Name"))], groups=[Group("", buttons)], confirm=usual
    )


def sheet(tournament: Tournament, answers: Answers) -> Sheet:
    """Its `confirm` is what Enter does. There is none where the name may mean several people."""
    state = tournament.state
    payment, rate = director_buttons.field(state, PAYMENT), director_buttons.field(state, _RATE)
    assert payment and rate
    payment.value = way_to_enter(state)
    if state.settings.counts_only:
        one = Button("register", _("One more player"), note=state.money(state.settings.price("entry").total))
        return Sheet(_("Register"), fields=[payment], groups=[Group("", [one])])
    if _PERSON.value(state, answers):
        return _check_in(tournament, answers, [payment, rate])
    typed = tidy(_NAME.value(state, answers))
    people, is_sure = _meant(tournament, typed)
    buttons = [_button(tournament, person, answers) for person in people]
    usual = None
    if len(buttons) == 1 and is_sure:
        usual = buttons[0]
    if typed:
        buttons.append(_button(tournament, Person(0, typed), answers))
        if not people:
            usual = buttons[0]
    fields = [Field(_NAME.key, "text", _("Name")), payment, rate]
    return Sheet(_("Register"), fields=fields, groups=[Group("", buttons)], confirm=usual)


def _check_in(tournament: Tournament, answers: Answers, fields: list[Field]) -> Sheet:
    """For an expected player who was tapped in the list."""
    state, roster = tournament.state, tournament.club.roster
    player = _who(state, answers)
    if not isinstance(player, int) or player not in roster.people:
        raise Refused(_("That person is not on the roster."))
    name = state.player_name(player)
    buttons = [_button(tournament, roster.people[roster.canonical(player)], answers)]
    if buttons[0].do:
        buttons[0].label = _("Check in")
        buttons.append(Button(RSVP.name, _("Not coming"), "quiet", answers={"text": f"{quoted(name)} off"}))
    return Sheet(name, fields=fields, groups=[Group("", buttons)])


def _meant(tournament: Tournament, typed: str) -> tuple[list[Person], bool]:
    """Before anything is typed, those who are expected. The flag is off if any is only a near name."""
    state, roster = tournament.state, tournament.club.roster
    if not typed:
        awaited = dict.fromkeys([*expected.at_the_door(state), *expected.expected(state)])
        return [roster.people[roster.canonical(each)] for each in awaited][:_MOST_EXPECTED], False
    known = known_people(roster, state)
    begins = [person.id for person in roster.matching(typed, known)]
    match = match_name(roster, typed, known)
    found = list(dict.fromkeys([*filter(None, [match.sure]), *begins, *match.maybe]))
    found.sort(key=lambda player: _entry_of(tournament, player) != 0)
    return [roster.people[player] for player in found[:_MOST_OFFERED]], bool(begins or match.sure)


def _entry_of(tournament: Tournament, player: int) -> int:
    state = tournament.state
    return state.latest.get(registration.id_tonight(state, tournament.club.roster, player), 0)


def _button(tournament: Tournament, person: Person, answers: Answers) -> Button:
    """Someone with no id is new. One who is registered opens their card, for a rebuy or a re-entry."""
    state = tournament.state
    notes = [_price(state, tournament.club.now(), person, _RATE.value(state, answers))]
    who: dict[str, Answer] = {_PERSON.key: str(person.id or "new"), _NAME.key: person.name}
    if not person.id:
        return Button("register", _("New player: {name}", name=person.name), note=notes[0], answers=who)
    name, entry = state.player_name(person.id), _entry_of(tournament, person.id)
    if entry:
        return Button("", name, note=_("already registered"), entry=entry)
    if person.id in state.replies:
        notes.insert(0, reply_labels(state).get(person.id, ""))
    return Button("register", name, note=" · ".join(filter(None, notes)), answers=who)


def _price(state: State, now: int, person: Person, asked: Rate | None) -> str:
    terms = registration.terms_for(state, now, person, asked)
    price = state.money(state.settings.price("entry", terms.rate).total)
    if terms.lapsed:
        return _("{price}, membership has run out", price=price)
    return price
