"""What is written around a name on its line: a chat's stamp, styling, a number or bullet, and figures."""

import re

from tourney.exchange.name_cells import STATUS_WORDS, could_be_name, is_contact
from tourney.exchange.prose import is_title
from tourney.exchange.replies import answer_in, heads_the_absent, says_they_do_not_come

_MARK = re.compile(
    r"(?i:seat|platz|player|table) ?#?\d\d? ?[:.)–-]\s*"
    r"|(?!\d\d?[.:]\d\d)[#(]?\d{1,5}\s*[.):\-–]+\s*|#\d{1,5}\s+"  # a number, but no time of day
    r"|=?\d{1,4}(?:st|nd|rd|th|º|°)(?: place)?[-–:.) =]+"  # a place
    r"|[🥇🥈🥉]\s*|\d\ufe0f?\u20e3\s*"  # a medal, or a digit as an emoji
    r"|(?:[-*] )?\[[ xX]\] |> |[-–—*•·◦▪‣+✓✔✅☑]\ufe0f?\s*"  # a box, a quotation or a bullet
)
_MESSAGE = re.compile(
    r"(\[\d[\d/.\-, :]{3,22}(?:\s?[AP]M)?\]|\d[\d/.]{5,9},? [\d:]{4,8}(?:\s?[AP]M)? -) ([^:]+): ?", re.I
)
_ADDRESS = r"(?:[-–:] )?(?:<|\(|(?<=\s))([^<>()@\s]{1,99}@[^<>()\s]{1,99}\.\w{2,20})[>)]?"
_PHONE = r"(?<![\w-])(\+?\(?\d[\d ()\-]{6,20}\d)\b"
_HARMLESS_STATUS = rf"(?!(?:maybe|no)\b)(?:{STATUS_WORDS})"
_AFTERTHOUGHT = re.compile(
    rf"(?: \({_HARMLESS_STATUS}\)| [-–] {_HARMLESS_STATUS}| (?:(?:not |un)?paid|owes)"
    r"| ?[✓✔✅☑👍💰💵][\ufe0f🏻-🏿]?)$",
    re.I,
)
_FIGURE = re.compile(
    r"[-+−]?(?:[A-Z]{0,2}[$€£¥] ?)?\d+(?:[.,\u00a0]\d+)*(?: ?[$€£¥₫]| ?(?i:pts?|points?|pkt)\b)?"
)
_FIGURES_BEGIN = re.compile(
    r"(?:[:=]| [-–—(]"
    r"|(?<! \d)(?<! \d\d),|,(?!\d{3}\b)"  # a comma, but not the one in 1,200
    r"| (?=\d{1,3},\d{3}\b)"  # a space before 1,200
    r"| (?=[$€£¥]|\d[\d.,]* ?(?:[$€£¥₫]|(?i:pts?|points?)\b))"  # a space before money or points
    r")\s*(?:won )?(?=[-+−]?[A-Z]{0,2}[$€£¥]? ?\d)"
)


def stamp_of(line: str) -> str:
    """When a copied chat message was sent."""
    message = _MESSAGE.match(line)
    return message[1] if message else ""


def without_stamp(line: str) -> str:
    """What a copied chat message says."""
    return _MESSAGE.sub("", line, count=1)


def unstamped(line: str, beside_a_list: bool = False) -> str:
    """Of a copied chat message: the item of a list that it holds, or else whoever sent it."""
    message = _MESSAGE.match(line)
    if not message:
        return line
    said = line[message.end() :]
    if (is_marked(said) and could_be_name(said)) or said.endswith(":"):
        return said
    with_sender = f"{message[2]} ({re.sub('[,;]', '', said)})"
    if says_they_do_not_come(said) and " is " not in said:  # not of someone else
        return with_sender
    if beside_a_list and answer_in(said, is_set_apart=True) != "yes":
        return f"{with_sender}:"  # it leads in to the list, or is talk about it
    return said if is_title(said) else message[2]


def unstyled(line: str) -> str:
    """Without the bold, italics and links of Markdown or a chat."""
    line = re.sub(r"\[([^\[\]]{2,120})\]\([^() ]{1,300}\)", r"\1", line)
    return re.sub(r"(?<![\w*])(\*{1,3}|_{1,2})(?=[^\s*_])([^*_]{1,200})(?<! )\1(?![\w*])", r"\2", line)


def is_marked(line: str) -> bool:
    return bool(_MARK.match(line))


def after_lead_in(line: str) -> str:
    """The names of "Playing tonight: Ana, Bo"."""
    lead_in, colon, names = line.rpartition(": ")
    if (
        colon
        and names.lstrip('"')[:1].isalpha()
        and not re.search(": |[,;]", lead_in)
        and not heads_the_absent(lead_in)
    ):
        return names
    return line


def bare(line: str) -> str:
    """Without its number or bullet, and without a "paid", a tick or points after it."""
    mark = _MARK.match(line)
    if mark:
        line = line[mark.end() :]
    line = re.sub(rf"{_ADDRESS}|^(?:@|~ ?)(?=\w[^~]*$)", "", line)
    figures = _FIGURES_BEGIN.search(line[:300])
    if figures and could_be_name(line[: figures.start()]) and not is_title(line):
        line = line[: figures.start()]
    return _AFTERTHOUGHT.sub("", line.strip(" ,;")).strip()


def contacts_in(cell: str) -> list[str]:
    """The whole cell, or the addresses and phone numbers after a name."""
    if is_contact(cell):
        return [cell]
    found = (address or phone for address, phone in re.findall(f"{_ADDRESS}|{_PHONE}", cell[:300]))
    return [each for each in found if is_contact(each) and re.search(r"@|^[+0(]|\d-\d{3}|\d{9}", each)]


def has_figures(line: str) -> bool:
    return bool(_FIGURES_BEGIN.search(re.sub(r"\+?\(?\d[\d ()\-]{8,}\d", "", line[3:300])))  # not a phone's


def name_and_figures(line: str) -> tuple[str, list[str]]:
    """Of `Ana: $50, 12 pts`, or of `Ana 12`."""
    begin = _FIGURES_BEGIN.search(line) or re.search(r" (?=[1-9][\d.,]*$)", line)
    if not begin:
        return _AFTERTHOUGHT.sub("", line).strip("*_ "), []
    return line[: begin.start()].strip("*_-–:. "), _FIGURE.findall(line[begin.end() :])
