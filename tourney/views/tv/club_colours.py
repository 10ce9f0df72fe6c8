"""A theme in the club's own colours. Whatever is chosen, every word stays readable on its ground."""

from msgspec.structs import replace

from tourney.views.tv.backdrops import Veil
from tourney.views.tv.colours import contrast, is_light, mixed, readable
from tourney.views.tv.themes import Theme, load_theme

# Ratios of contrast, as the web's accessibility guidelines count them.
_TEXT, _LABEL, _LARGE = 9, 5.5, 3.5


def with_ground(theme: Theme, colour: str) -> Theme:
    """A light colour takes dark words, and the other way round. A middling one is deepened or paled."""
    if is_light(colour) != is_light(theme.background):
        other = "dark"
        if is_light(colour):
            other = "light"
        theme = replace(load_theme(other), font=theme.font)
    ground = readable(colour, theme.text, _TEXT)
    theme = replace(theme, background=ground, panel=mixed(ground, theme.text, 0.08), glow="")
    return _readable_on(theme, theme.panel)


def with_accent(theme: Theme, colour: str) -> Theme:
    return replace(theme, accent=readable(colour, theme.background, _LARGE))


def over_photo(theme: Theme, veil: Veil) -> Theme:
    theme = replace(theme, panel=mixed(veil.usual, theme.text, 0.08))
    return _readable_on(_readable_on(theme, veil.worst), theme.panel)


def _readable_on(theme: Theme, ground: str) -> Theme:
    """`ground` is the worst that words may come to stand on."""
    quiet = readable(theme.quiet, ground, min(_LABEL, contrast(theme.text, ground)))
    tones = ("accent", "attention", "urgent", "rest")
    return replace(
        theme, quiet=quiet, **{tone: readable(getattr(theme, tone), ground, _LARGE) for tone in tones}
    )
