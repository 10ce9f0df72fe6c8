"""What stands around a typed list of people without being part of it: a mail's head, talk, other lists."""

import re
from collections.abc import Iterator, Sequence

from tourney.exchange.line_marks import bare, is_marked
from tourney.exchange.name_cells import is_whole_name
from tourney.exchange.name_headings import heading_words, is_heading
from tourney.exchange.name_remarks import before_signs
from tourney.exchange.named import A_TITLE, DROPPED_OUT, NOT_A_NAME, Named, NameList, joined
from tourney.exchange.prose import is_fact, is_greeting, is_phrase, is_sentence, is_sign_off, is_title
from tourney.exchange.reposts import dropped_out
from tourney.formats.tables import TextRow

_RECIPIENTS = "to|b?cc|an|para|à|aan|till"
_MAIL_HEAD = re.compile(
    rf"(?i)(?:({_RECIPIENTS})|from|sent|date|subject|von|gesendet|betreff|de|asunto|assunto|objet) ?: "
)
_ADDRESS = re.compile(r'(?:"([^"]{1,120})"|([^\s,;:<>"][^,;:<>"]{0,120})) ?<([^<>@\s]{1,99}@[^<>\s]{1,99})>')
_OTHER_THINGS = re.compile(
    r"(\w+ )?(rules|notes|schedule|dates|payouts|prizes|blinds|structure|food|links|regeln|reglas|regras)"
    r"|where|when|venue|location|to ?do|(what )?to bring"
)
_LONGEST_HEAD = 50_000
_LONGEST_LIST = 2_000


def recipients(text: str) -> NameList | None:
    """Those to whom a mail was sent, if the text is only its head."""
    if len(text) > _LONGEST_HEAD:
        return None
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    heads = [_MAIL_HEAD.match(line) for _number, line in lines]
    if not any(heads) or not all(head or "@" in line for head, (_n, line) in zip(heads, lines, strict=True)):
        return None
    found, is_to = NameList(), False
    for head, (number, line) in zip(heads, lines, strict=True):
        is_to = bool(head[1]) if head else is_to
        for quoted, plain, address in _ADDRESS.findall(line if is_to else ""):
            found.add(Named((quoted or plain).strip("' "), number, contact=address))
        rest = _ADDRESS.sub("", line).strip() if is_to else line
        if not is_to or "@" in rest:
            found.leave_out(TextRow(number, (rest,)), NOT_A_NAME)
    return found if found.names else None


def is_mail_head(line: str) -> bool:
    return bool(_MAIL_HEAD.match(line))


def without_talk(rows: Sequence[TextRow], found: NameList) -> Sequence[TextRow]:
    for row in _around_a_list(rows):
        found.leave_out(row, NOT_A_NAME)
    for row in dropped_out(rows):
        found.leave_out(row, DROPPED_OUT)
    if len(rows) <= _LONGEST_LIST:
        paragraphs = _paragraphs([row for row in rows if row.line not in found.lines_left_out])
        for row in _titles(paragraphs):
            found.leave_out(row, A_TITLE)
        for row in _prose(paragraphs):
            found.leave_out(row, NOT_A_NAME)
    return [row for row in rows if row.line not in found.lines_left_out]


def _around_a_list(rows: Sequence[TextRow]) -> Iterator[TextRow]:
    """A letter's head, greeting and signature, sections on other things, and talk under a numbered list."""
    marked = [n for n, row in enumerate(rows) if is_marked(row[0])]
    is_mail = sum(is_mail_head(row[0]) for row in rows[:8]) > 1
    is_signed = is_other = False
    for index, row in enumerate(rows):
        text = joined(row.cells)
        if text.startswith("#") or text.endswith(":") or is_heading(text):
            is_other = index > 0 and bool(_OTHER_THINGS.fullmatch(heading_words(text)))
        elif is_other and row.line > rows[index - 1].line + 1 and not rows[index - 1][0].startswith("#"):
            is_other = False
        is_signed = is_signed or (index >= len(rows) - 3 and is_sign_off(text))
        is_below = len(marked) > 2 and index > marked[-1] and not is_heading(text)
        is_wordy = is_phrase(text) or re.search(r" [a-z]+ [$€£]?\d", text) or is_title(text)
        is_head = is_mail and index < 8 and is_mail_head(text)
        is_closing = is_below and (is_wordy or _is_talk(row))
        if is_signed or is_other or is_head or is_closing or is_greeting(text) or is_fact(text):
            yield row


def _paragraphs(rows: Sequence[TextRow]) -> list[list[TextRow]]:
    paragraphs: list[list[TextRow]] = []
    for row in rows:
        if not paragraphs or row.line > paragraphs[-1][-1].line + 1:
            paragraphs.append([])
        paragraphs[-1].append(row)
    return paragraphs


def _is_talk(row: TextRow) -> bool:
    text = bare(row[0])
    if is_heading(text) or text.endswith(":"):
        return False  # it says what the next lines are
    return is_sentence(before_signs(text))


def _prose(paragraphs: Sequence[Sequence[TextRow]]) -> Iterator[TextRow]:
    """Beside a list, paragraphs with no name in them; and after it, a sentence with its signature."""
    talk = [
        [_is_talk(row) or (rows is paragraphs[0] and is_title(row[0])) for row in rows] for rows in paragraphs
    ]
    is_double_spaced = all(len(rows) == len(rows[0].cells) == 1 for rows in paragraphs)
    if is_double_spaced or not any(2 * sum(own) < len(own) for own in talk):
        return
    for rows, own in zip(paragraphs, talk, strict=True):
        is_signed = rows is paragraphs[-1] and own == [True, False] and rows[0].cells[-1].endswith((".", "!"))
        if len(paragraphs) > 1 and (all(own) or is_signed):
            yield from (row for row in rows if not is_heading(row[0]) and not row[0].endswith(":"))


def _titles(paragraphs: Sequence[Sequence[TextRow]]) -> Iterator[TextRow]:
    """Among whole names, a single word that begins a group heads it, if every group begins so."""
    groups = [rows for rows in paragraphs if len(rows) > 1]
    is_headed = all(
        (" " not in rows[0][0] or is_heading(rows[0][0]))
        and len(rows[0].cells) == 1
        and all(is_whole_name(before_signs(bare(row[0]))) for row in rows[1:])
        for rows in groups
    )
    if len(groups) > 1 and is_headed:
        yield from (rows[0] for rows in groups if not is_heading(rows[0][0]))
