"""The orders of the director's and the door's pages, and how they are carried out.

Nothing is kept between a question and its answer: the order comes again, with its `replies` so far.
"""

from typing import Annotated

from msgspec import Meta, Struct, field

from tourney.club.actions import commands
from tourney.club.actions.asks import WHO, Answer, Answers, TypedAsk
from tourney.club.actions.catalogue import on_phone
from tourney.club.actions.declaration import Action, Role
from tourney.club.actions.players import ADD_ON, REBUY, REGISTER
from tourney.club.club import club_of
from tourney.club.questions import more_chips, rebuys, typed_payment, who_moves
from tourney.club.questions.asking import question_about
from tourney.club.questions.pending import tried_out
from tourney.club.questions.question import Option, Outcome, Question
from tourney.club.tournament import Step, Tournament
from tourney.errors import NeedsOverride, Refused
from tourney.floor.actions import payments, purchases
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event
from tourney.floor.model.records import METHODS, Method
from tourney.floor.model.state import State
from tourney.text import _, ngettext
from tourney.views.to_do import notices
from tourney.web import correcting, deal_on_tv, overlap, own_work, registering
from tourney.web.keys import Forbidden

RequestId = Annotated[str, Meta(min_length=1, max_length=64)]
NOTICE, COMMAND = "notice", "command"
"""To do what a notice's button offers, and a typed line. Most other orders are the name of an action."""
WITH_DEBT = "with_debt"
"""The key of the answer by which an add-on is paid together with what is owed."""
_NOT_ACTIONS = (NOTICE, COMMAND, own_work.TAKE_BACK, deal_on_tv.HIDE, *deal_on_tv.SHOW)


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    id: RequestId
    seen: str
    """How the tournament stood on the page where this was tapped."""
    do: str
    entry: int = 0
    answers: dict[str, Answer] = field(default_factory=dict)
    by: tuple[int, ...] = ()
    paid: Method | None = "cash"
    """`by` and `paid` are two answers that may also be sent outside `answers`."""
    notice: str = ""
    reason: str = ""
    replies: tuple[Answer, ...] | None = None
    """To the questions asked so far. Without it nothing is asked, as with a command."""

    def __post_init__(self) -> None:
        if self.do not in _NOT_ACTIONS and self.do not in on_phone("director"):
            raise ValueError("no such order")  # msgspec makes this a malformed request


class Unanswered(Refused):
    def __init__(self, question: Question) -> None:
        super().__init__(question.title)
        self.question = question


def require_allowed(role: Role, do: str) -> None:
    if role != "director" and do not in (own_work.TAKE_BACK, *on_phone(role)):
        raise Forbidden(_("Only the director may do that."))


def carry_out(tournament: Tournament, role: Role, order: Order) -> str:
    if role == "director":
        return _carry_out(tournament, role, order)
    if order.reason or order.by or order.answers.get("by"):
        raise Forbidden(_("Only the director may do that."))
    correcting.require_allowed(tournament.state, role, order.entry, order.answers)
    try:
        return _carry_out(tournament, role, order)
    except NeedsOverride as rule:
        raise Refused(_("{rule} Only the director can allow it.", rule=rule)) from None


def step_of(tournament: Tournament, do: str, entry: int, answers: Answers) -> Step:
    """Of an action or a typed line."""
    state = tournament.state
    if do == COMMAND:
        return commands.parse(tournament, str(answers.get("text", "")))[1]
    actions = on_phone("director")
    action, paid = actions[do], answers.get("paid")
    if action.nameless_label and state.settings.counts_only:
        line = do
        if action.sells and paid == "owes":
            line = f"{do} 1 owes"
        elif action.sells and paid in METHODS:
            line = f"{do} 1 paid {paid}"
        return commands.parse(tournament, line)[1]
    if action is REGISTER:
        return registering.step(tournament, answers)
    if action in registering.PICKED and "person" in answers and "text" not in answers:
        return registering.step_for_picked(tournament, action, entry, answers)
    if do in correcting.ORDERS and correcting.WHICH in answers:
        return correcting.step(state, action, entry, answers)
    if action is ADD_ON and WITH_DEBT in answers:
        return _add_on_with_debt(entry, paid)
    if do == "collect" and paid == "owes":
        raise Refused(_("Choose how it is paid."))
    if do == "collect" and paid in METHODS:
        action = actions[f"collect-{paid}"]
    rule = action.rule
    if rule is None:
        return commands.parse(tournament, action.command_line(state, answers))[1]
    if action.subject and WHO not in answers:
        answers = {**answers, WHO: (entry,)}
    _check_fields(state, action, answers)
    return lambda state, ctx: rule.run(state, ctx, answers)


def _add_on_with_debt(entry: int, paid: Answer | None) -> Step:
    method = next((each for each in METHODS if each == paid and each != "ticket"), None)
    if method is None:
        raise Refused(_("Choose how it is paid."))

    def both(state: State, ctx: Context) -> list[Event]:
        sale = purchases.add_on(state, ctx, [entry], method)
        return [*sale, *payments.collect_shown(state, ctx, [entry], method)]

    return both


def _check_fields(state: State, action: Action, answers: Answers) -> None:
    """A phone shows a refusal away from the form, so it has to name its field."""
    for ask in action.questions:
        if not isinstance(ask, TypedAsk):
            continue
        typed = answers.get(ask.key, "")
        if not isinstance(typed, str):
            continue  # the ask itself names the field then
        try:
            ask.read(state, typed)
        except Refused as refusal:
            if typed.strip():
                raise Refused(_("{field}: {refusal}", field=ask.label, refusal=refusal)) from None
            if ask.offered(state, answers):
                raise Refused(_('Tap one under "{field}".', field=ask.choice_label or ask.label)) from None
            raise Refused(_('Fill in "{field}".', field=ask.label)) from None


def _carry_out(tournament: Tournament, role: Role, order: Order) -> str:
    if order.do in ("undo", "redo"):
        return _take_back(tournament, order)
    if order.do == own_work.TAKE_BACK:
        return own_work.take_back(tournament, order.seen)
    if order.do == deal_on_tv.HIDE:
        return deal_on_tv.hide(tournament)
    if order.do in deal_on_tv.SHOW:
        return deal_on_tv.show(tournament, step_of(tournament, deal_on_tv.SHOW[order.do], 0, order.answers))
    overlap.unseen(tournament, order.seen)
    replies = list(order.replies or ())
    step = _answered(_first_outcome(tournament, role, order), replies)
    pending = tried_out(tournament, step, order.reason or None)
    overlap.require_apart(tournament, order.seen, pending.events)
    if order.replies is None:
        step = more_chips.shorter_stack_first(pending)
    else:
        step = _answered(question_about(pending) or step, replies)
    return tournament.perform(step, order.reason)


def _first_outcome(tournament: Tournament, role: Role, order: Order) -> Outcome:
    state, club, asks = tournament.state, club_of(tournament), order.replies is not None
    line = order.do
    if order.do == NOTICE:
        line = _offered(tournament, order)
    if line == "balance" and asks:
        return who_moves.balance(state)
    if order.do == NOTICE:
        return _typed(tournament, order, line)
    if order.do == COMMAND:
        line = str(order.answers.get("text", ""))
        if commands.parse(tournament, line)[0] in ("undo", "redo"):
            raise Refused(_("Use the button for that."))
        return _typed(tournament, order, line)

    def paying(way: str) -> Step:
        answers: dict[str, Answer] = {"paid": way}
        if order.by:  # a form may have a text of that key
            answers["by"] = order.by
        return step_of(tournament, order.do, order.entry, answers | order.answers)

    if not asks:
        return paying(order.paid or "owes")
    action = on_phone(role)[order.do]
    if (
        action is REBUY
        and role == "director"
        and "paid" not in order.answers
        and rebuys.must_ask(club, state)
    ):
        tried_out(tournament, paying("owes"), order.reason or None)
        return rebuys.question(club, state, paying)
    return paying(typed_payment.usual_payment(tournament, action))


def _typed(tournament: Tournament, order: Order, line: str) -> Outcome:
    """Only the director may order a line, so the question about rebuys can be asked."""

    def paying(way: str) -> Step:
        return commands.parse(tournament, line, way)[1]

    if order.replies is None:
        return paying("")
    state, club = tournament.state, club_of(tournament)
    if typed_payment.left_open(tournament, line) is REBUY and rebuys.must_ask(club, state):
        tried_out(tournament, paying("owes"), order.reason or None)
        return rebuys.question(club, state, paying)
    return paying(typed_payment.way_for(tournament, line))


def _answered(outcome: Outcome, replies: list[Answer]) -> Step:
    """Takes the replies that it needs off the list."""
    while isinstance(outcome, Question):
        if not replies:
            raise Unanswered(outcome)
        outcome = _follow(outcome, replies.pop(0))
    return outcome


def _follow(question: Question, reply: Answer) -> Outcome:
    for option in question.options:
        if option.word == reply:
            return option.outcome()
    pick = question.pick
    if pick and not isinstance(reply, str) and pick.accepts(reply):
        return pick.outcome(reply)
    raise Refused(_('That answer does not fit "{field}".', field=question.title))


def _take_back(tournament: Tournament, order: Order) -> str:
    """Only on the very state that was seen, or it could take back another desk's work."""
    overlap.require_current(tournament, order.seen)
    row = tournament.row_to_undo
    if order.do == "undo" and row and order.replies == ():
        people = len(overlap.players_in(tournament.state, row.events))
        if people >= overlap.MANY:
            title = ngettext("Undo this for {count} player?", "Undo this for {count} players?", people)
            undo = Option("undo", _("Undo"), lambda: _nothing, "attention")
            raise Unanswered(Question("undo", title, tournament.undoable() or "", [undo]))
    return tournament.do(order.do)


def _nothing(state: State, ctx: Context) -> list[Event]:
    return []


def _offered(tournament: Tournament, order: Order) -> str:
    """A notice may keep its key while its button changes, so the page also says what it showed."""
    for notice in notices(tournament.state, tournament.club.now()):
        shown = order.answers.get("command", notice.command)
        if notice.key == order.notice and notice.command and notice.command == shown:
            return notice.command
    raise Refused(_("That no longer needs doing."))
