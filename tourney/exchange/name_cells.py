"""Whether a cell holds a person's name, or else a detail, an id, or a word that stands for nobody."""

import re
from collections.abc import Sequence

STATUS_WORDS = (
    "paid|unpaid|not paid|owes|yes|no|y|n|x|true|false|cash|card|transfer|ticket|confirmed|maybe|late|in|ok"
    "|ja|nein|nej|oui|non|bezahlt|member|guest|n/a|none|null"
)
_DETAIL = re.compile(
    rf"{STATUS_WORDS}|[\d\W_]*(?:usd|eur|gbp|kr|chf|[ap]m|t[\d:.+]+z?)?[\W_]*|https?://.*", re.I
)
_CONTACT = re.compile(r"[^@\s]+@[^@\s]+\.\w+|\+?\(?\d[\d ()/\-]{6,}\d")
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[/-]\d\d?[/-]\d{2,4}")
_NO_PERSON = re.compile(
    r"(?i)(level|round|week|game|table|break)\b ?\d*|.*\b(cup|open|freezeout|tournament"
    r"|championship)( \W?\d+)?"
)
_NOBODY = re.compile(
    r"\W*(open|empty|free|vacant|available|reserved|tb[adc]|frei|libre|livre|vaga)"
    r"( seat| spot)?\W*|~.+~"
    r"|pizza|drinks|snacks|expenses|collected|balance|cash box",
    re.I,
)
_OF_AN_APP = re.compile(
    r"you|você|vous|(group |community |gruppen-?)?admin|admin\w* d\w+ (groupe|grupo)|member|organi[sz]er"
    r"|moderator|(event )?host|message|add (friend|members|participants)|\d+ mutual friends?|online"
    r"|last seen .*|hey there! i am using whatsapp\.?|at (work|school|the gym)|group ·.*",
    re.I,
)
PARTICLE = re.compile(
    "v[ao]n|de[rnl]?|della|d[aiou]|d[ao]s|l[ae]s?|los|te[rn]?|'t|het|op|zu|af|[ae]l|b[ei]n|bint|ibn|the|[ye]"
)


def is_contact(cell: str) -> bool:
    return len(cell) < 200 and bool(_CONTACT.fullmatch(cell)) and not _DATE.fullmatch(cell)


def could_be_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not is_contact(cell) and not _DETAIL.fullmatch(cell[:200])


def is_whole_name(text: str) -> bool:
    words = [word for word in text.split() if not PARTICLE.fullmatch(word)]
    return 1 < len(words) < 5 and all(word[0].isupper() for word in words) and not re.search(r"[\d@]", text)


def is_no_person(name: str) -> bool:
    return bool(_NO_PERSON.fullmatch(name))


def is_nobody(name: str) -> bool:
    """An empty seat, a name that is struck out, or a line of the accounts."""
    return bool(_NOBODY.fullmatch(name))


def is_of_an_app(text: str) -> bool:
    """What an app shows among the members of a group, such as "You" and "Group admin"."""
    return bool(_OF_AN_APP.fullmatch(text))


def is_more_than_a_name(name: str) -> bool:
    """It still holds the marks or the figures of the line that it stood in."""
    return bool(re.search(r"[<>{}|=]|: |\w@\w+\.|\b\d[\d.,]* .*\b\d|\d{3}-\d{4}", name))


def is_id(text: str) -> bool:
    """Such as `7`, `P001` or `8f3a2c`; not a screen name such as `ace99`."""
    if " " in text:
        return False
    is_counted = re.fullmatch(r"(?i)(\w|id|usr|user|player|member|plr)?[-_#]?\d+", text)
    return bool(is_counted) or (len(text) > 2 and len(re.findall(r"\d+", text[:100])) > 1)


def unlike_people(names: Sequence[str]) -> list[str]:
    """Ids or leftovers of the file's markup. One odd name may be somebody's whim, but most cannot."""
    odd = [name for name in names if is_id(name) or is_more_than_a_name(name) or re.match(r"\d+, ", name)]
    odd = [name for name in odd if not re.fullmatch(r"[A-Z][a-z]*[1-9]\d{0,2}", name)]  # typed, as "P7" is
    if 2 * len(odd) > len(names):
        return odd
    return [
        name for name in names if re.search(r"\]\(|</\w+>|https?://|[a-z]{3}[A-Z]\w+ \w+[a-z][A-Z]", name)
    ]


def rank_as_names(values: Sequence[str]) -> tuple[bool, int, bool]:
    """Of several columns with a heading for names, the highest holds the people."""
    own = set(values)
    return not unlike_people(list(own)), len(own), 2 * sum(map(is_whole_name, own)) > len(own)
