"""The dialog that Tk draws on Linux."""

import sys

import pytest

from tourney.gui.shell.files import Files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems have their own dialog")


def test_an_ending_in_capitals_is_listed_and_a_typed_name_may_have_spaces(root, tmp_path, monkeypatch):
    names = ["Big Tonys.JPG", "logo.Png", "plain.png"]
    for name in (*names, "notes.txt"):
        (tmp_path / name).touch()
    monkeypatch.setattr("tourney.gui.shell.files.ask_desktop", lambda *_question: None)
    listed = []

    def answer():
        icons, entry = ".__tk_filedialog.contents.icons", ".__tk_filedialog.contents.f2.ent"
        root.tk.setvar("::tk::dialog::file::__tk_filedialog(selectPath)", str(tmp_path))
        root.update()
        listed.extend(
            root.tk.call(icons, "get", at) for at in range(int(root.tk.call(icons, "index", "end")))
        )
        root.tk.call(entry, "insert", 0, str(tmp_path / names[0]))
        root.tk.call(".__tk_filedialog.contents.f2.ok", "invoke")

    root.after(200, answer)
    assert Files(root).several_to_open("Sponsors", {"Pictures": ".png .jpg"}) == [tmp_path / names[0]]
    assert listed == names
