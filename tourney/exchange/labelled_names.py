"""People who stand after a label among talk: `In so far: Ana, Bo`, `Name: Ana`, or over a message."""

import re

from tourney.exchange.line_marks import bare, is_marked, unstyled
from tourney.exchange.name_cells import could_be_name
from tourney.exchange.name_headings import heads_guests, is_heading, person_role
from tourney.exchange.name_remarks import before_signs
from tourney.exchange.name_talk import is_mail_head
from tourney.exchange.named import NOT_A_NAME, NOT_COMING, Named, NameList
from tourney.exchange.prose import is_fact, is_greeting, is_remark, is_sentence, is_sign_off, is_title
from tourney.exchange.replies import heads_the_absent, says_they_do_not_come
from tourney.exchange.results.blocks import names_a_night
from tourney.formats.tables import TextRow
from tourney.text.names import tidy

_LONGEST = 50_000
_SENDER = re.compile(
    r"([^\W\d][^,:\[]{0,60}?)(?:, \[[\d./, :APM]{8,25}\]"
    r"|(?: [-—])?(?: (?:Today|Yesterday) at| [\d/]{6,10},?)? \[?\d\d?:\d\d(?: ?[AP]M)?\]?)"
)
_COMMA = re.compile(r"(?:[,;] ?(?:and |& )?| (?:and|&|und|et) )(?![^(]*\))")


def after_labels(text: str) -> NameList | None:
    """None unless all the other lines are plainly talk, or the other lines of the cards."""
    if len(text) > _LONGEST:
        return None
    lines = [(n, tidy(unstyled(line))) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(lines) < 2:
        return None
    return _senders(lines) or _cards(lines) or _among_talk(lines)


def _senders(lines: list[tuple[int, str]]) -> NameList | None:
    """A chat in which each message stands under its sender and time. A list in it comes first."""
    heads = [_SENDER.fullmatch(line) for _number, line in lines]
    if (
        not heads[0]
        or heads[1]
        or sum(map(bool, heads)) < 3
        or any(is_marked(line) and could_be_name(line) for _n, line in lines)
    ):
        return None
    found, sender = NameList(), Named("", 0)
    coming: dict[str, Named] = {}
    for head, (number, line) in zip(heads, lines, strict=True):
        if head:
            sender = Named(head[1], number)
            coming.setdefault(sender.name, sender)
        elif says_they_do_not_come(line):
            coming.pop(sender.name, None)
            found.leave_out(TextRow(number, (sender.name, line)), NOT_COMING)
        else:
            found.leave_out(TextRow(number, (line,)), NOT_A_NAME)
    for named in coming.values():
        found.add(named)
    return found


def _cards(lines: list[tuple[int, str]]) -> NameList | None:
    found = NameList()
    for number, line in lines:
        label, _colon, name = line.partition(": ")
        if person_role(label) == "name" and could_be_name(name) and not re.search("[:,|]", name):
            found.add(Named(name, number))
        else:
            found.leave_out(TextRow(number, (line,)), NOT_A_NAME)
    is_cards = len(found.names) > 1 and 4 * sum(": " in line for _n, line in lines) > 3 * len(lines)
    return found if is_cards else None


def _among_talk(lines: list[tuple[int, str]]) -> NameList | None:
    found, longest, is_signed = NameList(), 0, False
    for number, line in lines:
        label, _colon, rest = line.partition(": ")
        parts = [part for part in _COMMA.split(rest.rstrip(".!")) if part]
        names = [before_signs(bare(part)) for part in parts]
        are_names = all(could_be_name(name) and not is_sentence(name) for name in names)
        is_list = is_heading(label) or (len(names) > 2 and all(name[:1].isupper() for name in names))
        is_other = is_mail_head(line) or is_fact(line) or (is_marked(line) and not is_heading(label))
        is_signed = is_signed or is_sign_off(line)
        if rest and heads_the_absent(f"{label}:"):
            found.leave_out(TextRow(number, (line,)), NOT_COMING)
        elif names and are_names and is_list and not is_other:
            longest = max(longest, len(names))
            earlier = {each.name for each in found.names} if names_a_night(label) else set()
            for name in map(bare, parts):
                if name not in earlier:
                    found.add(Named(name, number, guest=heads_guests(label)))
        elif is_signed or _is_talk(line):
            found.leave_out(TextRow(number, (line,)), NOT_A_NAME)
        else:
            return None
    return found if longest > 2 else None


def _is_talk(line: str) -> bool:
    if is_marked(line) or (line.count(",") > 1 and not is_mail_head(line)):
        return False
    tests = (is_mail_head, is_fact, is_greeting, is_title, is_sentence, is_remark)
    return any(test(line) for test in tests) or (" " in line and line.endswith("."))
