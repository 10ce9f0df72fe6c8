"""Plain text is of regular weight on every launch, whatever fonts the computer has."""

import os
import subprocess
import sys

import pytest

from tourney.gui.widgets import system

LAUNCH = """
from tourney.gui.widgets.root import Root
from tourney.gui.widgets.theme import face
root = Root()
print(*(root.tk.call("font", "measure", face(100, bold), "The quick brown fox") for bold in (False, True)))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only on Linux are the fonts copied to ~/.fonts")
def test_text_is_regular_where_roboto_stands_in_for_every_missing_font(root, tmp_path):
    if not system.has_smooth_fonts(root):
        pytest.skip("this Tk cannot use Roboto")
    config = tmp_path / "fonts.conf"
    config.write_text("<fontconfig><dir>~/.fonts</dir><cachedir>~/.cache</cachedir></fontconfig>")
    env = {**os.environ, "HOME": str(tmp_path), "FONTCONFIG_FILE": str(config)}
    first, second = (subprocess.check_output([sys.executable, "-c", LAUNCH], env=env) for _launch in (1, 2))
    regular, medium = map(int, first.split())
    assert first == second and regular < medium
