import pytest
from PIL import Image

from tourney.errors import Refused
from tourney.gui.player_screen import pictures
from tourney.gui.player_screen.line_breaks import even_lines, filled_lines
from tourney.views.tv.colours import ink_on, rgb
from tourney.views.tv.qr_codes import qr_code
from tourney.views.tv.themes import BUILT_IN, load_theme


def contrast(*colours):
    def luminance(colour):
        parts = [part / 255 for part in rgb(colour)]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_built_in_colour_is_readable_on_every_ground(name):
    theme = load_theme(name)
    least = 7 if name == "high-contrast" else 3  # WCAG's bounds: enhanced, and for large text
    for ink in (theme.text, theme.quiet, theme.accent, theme.attention, theme.urgent, theme.rest):
        assert contrast(ink, theme.background) >= max(least, 4.5)
        assert contrast(ink, theme.glow or theme.background) >= least
        assert contrast(ink, ink_on(ink)) >= least
    assert contrast(theme.attention, theme.panel) >= max(least, 4.5)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_clubs_theme_gives_only_what_differs(tmp_path, encoding):
    path = tmp_path / "club.toml"
    path.write_bytes('# Café\r\nbase = "light"\r\naccent = "Crimson"\r\n'.encode(encoding))
    theme = load_theme(str(path))
    assert (theme.accent, theme.background) == ("#dc143c", load_theme("light").background)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('accent = "greenish"', 'accent must be a colour such as "#3ecf8e", not "greenish"'),
        ("accent = #ff0000", "not valid TOML.*line 1"),
        ('acent = "red"', '"acent" is not one of'),
        ("text = 5", "text must be text in quotes"),
        ('base = "pink"', "base must be dark, light, high-contrast or felt"),
        pytest.param("a = " + "[" * 20_000, "not valid TOML", id="deep"),
        pytest.param("#" * 70_000, "too large", id="large"),
        (None, "cannot be opened"),
    ],
)
def test_a_bad_theme_is_refused_with_its_cause(tmp_path, text, cause):
    path = tmp_path / "club.toml"
    if text:
        path.write_text(text)
    with pytest.raises(Refused, match=cause):
        load_theme(str(path))


def test_a_white_photo_leaves_the_clock_readable(tmp_path):
    Image.new("RGB", (40, 90), "white").save(tmp_path / "windows.jpg")
    theme = load_theme("dark")
    backdrop = pictures.backdrop_strip(160, 90, 0, 90, tmp_path / "windows.jpg", theme.background)
    assert backdrop.size == (160, 90)
    assert contrast(theme.text, f"rgb{backdrop.getpixel((80, 45))}") >= 4.5


def test_a_yellow_photo_darkens_to_amber_and_not_olive(tmp_path):
    Image.new("RGB", (40, 90), "yellow").save(tmp_path / "sun.png")
    strip = pictures.backdrop_strip(16, 9, 0, 9, tmp_path / "sun.png", load_theme("dark").background)
    red, green, blue = strip.getpixel((8, 4))
    assert blue < green < 0.8 * red


def test_an_address_is_never_broken_but_chinese_is():
    address = "secretary@riverside-poker.example"
    assert filled_lines(f"Write to {address} today", 16) == ["Write to", address, "today"]
    assert even_lines(f"To {address}", 2) == ["To", address]
    assert filled_lines("请勿在牌桌上使用手机", 5) == ["请勿在牌桌", "上使用手机"]


def test_the_phone_code_is_the_addresss_matrix_in_whole_pixels():
    import segno

    address = "http://192.168.1.20:8080/"
    rows = [list(row) for row in segno.make_qr(address, error="l").matrix_iter(border=2)]
    image = qr_code(len(rows) * 4, address)
    drawn = [
        [int(image.getpixel((4 * x, 4 * y + 3)) == 0) for x in range(len(rows))] for y in range(len(rows))
    ]
    assert drawn == rows
