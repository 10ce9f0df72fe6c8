"""A web page without tables, with its lists and headings marked as someone would type them."""

import re
from dataclasses import replace

from tourney.formats.finding import Found

_TAG = re.compile(r"(?i)<(/?)(ol|ul|li|p|div|h[1-6]|title|nav|footer)(?:\s[^<>]{0,2000})?>")
_MENU = re.compile(
    r"(?i)<ul\s[^<>]{0,200}(?:menu|nav)[^<>]{0,200}>(?:[^<]{0,300}<(?!/?ul)){0,200}+[^<]{0,300}</ul>"
)


def with_web_lists(found: Found) -> Found:
    if len(found.tables) > 1 or not found.text.lstrip().startswith("<") or "</li>" not in found.text.lower():
        return found
    from tourney.formats.web_tables import html_tables

    counts: list[int | None] = []  # of the open lists; None for one with bullets
    aside = 0

    def marked(tag: re.Match[str]) -> str:
        nonlocal aside
        name, ends = tag[2].lower(), bool(tag[1])
        if name in ("nav", "footer"):
            aside = max(0, aside - 1) if ends else aside + 1
            return "<br>" if ends else "<br>## "
        if name in ("ol", "ul"):
            counts[:] = counts[:-1] if ends else [*counts[-20:], 0 if name == "ol" else None]
            return "<br>"
        if ends:
            return tag[0]
        if aside or name[0] in "ht":
            return f"{tag[0]}## "
        if name == "li" and counts and counts[-1] is not None:
            counts[-1] += 1
            return f"{tag[0]}{counts[-1]}. "
        return f"{tag[0]}- " if name == "li" else tag[0]

    page = html_tables(_TAG.sub(marked, _MENU.sub(r"<nav>\g<0></nav>", found.text, count=20)))[-1]
    rows = tuple(row for row in page.rows if not re.fullmatch(r"##|-|\d+\.", row[0]))
    return replace(found, tables=(replace(page, rows=rows),))
