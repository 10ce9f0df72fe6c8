"""No choice of colours or pictures makes the player screen unreadable."""

from itertools import product

import pytest
from PIL import Image, ImageDraw

from tourney.views.tv.backdrops import toned_down, veil_for
from tourney.views.tv.backing import backed
from tourney.views.tv.club_layouts import Arranged
from tourney.views.tv.colours import contrast
from tourney.views.tv.look import look_from
from tourney.views.tv.options import NameAndLogo, ScreenOptions
from tourney.views.tv.themes import BUILT_IN

NAVY, GOLD = "#0b2545", "#f2b705"
COLOURS = NAVY, GOLD, "black", "white", "gray", "red", "lime", "blue", "#999999"


def theme_of(**options):
    return look_from(ScreenOptions(**options), NameAndLogo("", ""), Arranged())[0].theme


def test_navy_and_gold_are_kept_as_chosen():
    theme = theme_of(theme="light", ground=NAVY, accent=GOLD)
    assert (theme.background, theme.accent) == (NAVY, GOLD)


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_word_can_be_read_on_any_ground(name):
    for ground, accent in product(("", *COLOURS), COLOURS):
        theme = theme_of(theme=name, ground=ground, accent=accent)
        assert min(contrast(ink, theme.background) for ink in (theme.text, theme.quiet)) >= 4.5
        for ink in (theme.accent, theme.attention, theme.urgent, theme.rest):
            assert contrast(ink, theme.background) >= 3, (ground, accent)


@pytest.mark.parametrize("name", ["dark", "light"])
def test_a_picture_is_veiled_no_more_than_it_needs_and_labels_stand_out_from_it(tmp_path, name):
    for colour in (NAVY, "white", "black"):
        path, picture = tmp_path / f"{colour}.png", Image.new("RGBA", (40, 30), colour)
        picture.save(path)
        theme = theme_of(theme=name, accent=GOLD, backdrop=str(path))
        toned = toned_down(picture, theme.background, veil_for(path, theme.background).share)
        behind = "#" + bytes(toned.getpixel((5, 5))).hex()
        assert contrast(theme.quiet, behind) >= 5 and contrast(theme.accent, behind) >= 3
        if (name, colour) == ("dark", NAVY):
            assert behind == NAVY


def test_only_a_logo_that_would_be_lost_gets_a_plate():
    letters, badge = Image.new("RGBA", (200, 200)), Image.new("RGBA", (200, 200))
    ImageDraw.Draw(letters).rectangle((20, 90, 180, 110), "black")
    ImageDraw.Draw(badge).ellipse((2, 2, 198, 198), NAVY, GOLD, 8)
    plated = backed(letters, "#0b1012")
    assert plated.getpixel((plated.width // 2, 1)) == (255, 255, 255, 255)
    assert backed(letters, "#f7f6f1") is letters
    assert backed(badge, "#0b1012") is backed(badge, "#f7f6f1") is badge
