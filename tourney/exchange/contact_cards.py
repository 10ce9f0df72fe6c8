"""The cards that a phone exports (.vcf), as a table with a row for each."""

import quopri
import re

from tourney.formats.tables import TextTable, rows_from

_HEADINGS = {"FN": "Name", "NICKNAME": "Nickname", "EMAIL": "Email", "TEL": "Phone", "NOTE": "Notes"}
_OF_THE_FILE = ("BEGIN", "END", "VERSION", "PRODID", "REV", "UID")
_FIELD = re.compile(r"(?:\w+\.)?([\w-]+)([^:]*):(.*)")


def table_of_cards(text: str) -> TextTable:
    """Fields that the roster has no place for follow under no heading, so they are told as left out."""
    unfolded = re.sub(r"\r?\n[ \t]|=\r?\n(?==)", "", text)
    rows = [list(_HEADINGS.values())]
    for card in re.split("(?im)^BEGIN:VCARD", unfolded)[1:]:
        fields: dict[str, list[str]] = {}
        for field in filter(None, map(_FIELD.match, card.splitlines())):
            key, options, value = field.groups()
            if "QUOTED-PRINTABLE" in options.upper():
                value = quopri.decodestring(value.encode()).decode(errors="replace")
            if key.upper() not in _OF_THE_FILE:
                fields.setdefault(key.upper(), []).append(
                    re.sub(r"\\([,;])", r"\1", value.replace("\\n", " "))
                )
        last, _semicolon, given = fields.pop("N", [""])[0].partition(";")
        fields["FN"] = fields.get("FN", [" ".join([*given.split(";")[:2], last])])[:1]
        rows.append([*(", ".join(fields.pop(key, [])) for key in _HEADINGS), ", ".join(fields)])
    return TextTable(rows_from(enumerate(rows)), has_keys=True)
