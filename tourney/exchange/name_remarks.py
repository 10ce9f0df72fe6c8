"""Whether a line from a chat is a name with a remark after it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from tourney.exchange.named import NOT_COMING, Named, NameList
from tourney.exchange.replies import says_they_do_not_come
from tourney.formats.reading import LeftOut
from tourney.formats.tables import TextRow
from tourney.text.names import LONGEST_NAME, search_key

_REMARK_BEGINS = re.compile(r"\s[-–—/=]|[-–—]\s|\s?[(\[（+:：?？!！]|\s\d+\s|\s\d[\d-]{6,}")
_HARMLESS = re.compile(
    r"\W*((me|eu|yo|ich|host|ok|paid|pago|pagou|pagado|bezahlt|da tra|pix|feito|venmo|cash|confirmed"
    r"|confirmad[oa]|late|later|spater|tarde|atrasad[oa]|mais|mas|chego|chega|llego|llega|kommt|komme)\b\W*)+"
)


def says_they_come(remark: str) -> bool:
    """Such as "paid" or "(me)". Any other remark may say that they do not."""
    return "?" not in remark and _HARMLESS.fullmatch(search_key(remark)) is not None


def drop_remarks(found: NameList) -> None:
    """For where nobody can be asked."""
    parts = names_and_remarks([[each.name for each in found.names]])
    kept: list[Named] = []
    for named in found.names:
        name, remark = parts[named.name]
        who, said = _name_and_remark(named.name)
        if says_they_do_not_come(said):
            kept = [each for each in kept if each.name != who]  # their last word counts
            found.leave_out(TextRow(named.line, (named.name,)), NOT_COMING)
            continue
        kept.append(replace(named, name=name))
        if remark and remark != named.contact:
            found.cells_left_out.append(LeftOut(named.line, 0, remark))
    found.names = kept


def names_and_remarks(lists: Sequence[Sequence[str]]) -> dict[str, tuple[str, str]]:
    """By line. What tells two people of one list apart is no remark, as in "Mike (tall)"."""
    parts = {line: _name_and_remark(line) for lines in lists for line in lines}
    remarks = Counter(remark for _name, remark in parts.values())
    shared = set()
    for lines in lists:
        names = Counter(parts[line][0] for line in set(lines))
        shared |= {name for name, count in names.items() if count > 1}
    for line, (name, remark) in parts.items():
        is_nickname = bool(re.fullmatch(r"\W*[^\W\d]\w*\W*", remark)) and not remark.islower()
        may_be_the_name = (re.match(r"(?!x\d)[^\W\d]", remark) or is_nickname) and remarks[remark] == 1
        if name in shared or may_be_the_name:
            parts[line] = line, ""
    return parts


def _name_and_remark(line: str) -> tuple[str, str]:
    name = name_before_remark(line, lambda _name: False) or line
    return name, line.removeprefix(name).strip()


def name_before_remark(line: str, is_known: Callable[[str], bool]) -> str:
    """The name in `Maja +1`, `Nils - paid` or `Sven kan inte`. Empty if the line looks like a name alone."""
    line = line[: 4 * LONGEST_NAME]
    if is_known(line):
        return ""
    head = before_signs(line)
    words = head.split()
    for count in reversed(range(1, len(words) + 1)):
        name, rest = " ".join(words[:count]), words[count:]
        # More words that end in a capitalised one are a surname: Erik van Dam.
        if name != line and is_known(name) and not (rest and rest[-1][0].isupper()):
            return name
    if words and words[0][0].isupper() and words[-1].islower():
        first_small = next(index for index, word in enumerate(words) if word.islower())
        return " ".join(words[:first_small])
    if head != line and any(map(str.isalpha, head)):
        return head
    return ""


def before_signs(line: str) -> str:
    """Up to the first dash, bracket, plus or emoji."""
    sign = _REMARK_BEGINS.search(line)
    if sign:
        line = line[: sign.start()]
    for index, letter in enumerate(line):
        if unicodedata.category(letter) == "So":
            return line[:index].strip()
    return line.strip()
