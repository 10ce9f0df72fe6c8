"""English plurals, for the files that do not use `text.ngettext` yet."""


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"
