"""Linux has no file dialog of its own for Tk to call, so Tk's is given the app's colours."""

import tkinter as tk
from tkinter import ttk

from tourney.gui.widgets import theme
from tourney.gui.widgets.theme import font, px

_HIDE_DOT_FILES = """
auto_load ::tk::dialog::file::
set ::tk::dialog::file::showHiddenBtn 1
set ::tk::dialog::file::showHiddenVar 0
"""

# Tk forgets the highlighted folder when OK takes the focus, and then chooses the folder above it.
# So a highlighted folder goes into the Selection field, and OK takes what stands there.
_HIGHLIGHTED_FOLDER_COUNTS = """
proc ::tourney_folder_highlighted {dialog} {
    set icons $dialog.contents.icons
    foreach item [$icons selection get] {
        ::tk::dialog::file::chooseDir::ListBrowse $dialog [$icons get $item]
    }
}
proc ::tourney_folder_accepted {dialog} {
    set folder [$dialog.contents.f2.ent get]
    if {[file pathtype $folder] eq "absolute" && [file isdirectory $folder]} {
        ::tk::dialog::file::chooseDir::Done $dialog [file normalize $folder]
    } else {
        ::tk::dialog::file::chooseDir::OkCmd $dialog
    }
}
bind TkChooseDir <Map> {
    bind %W.contents.icons <<ListboxSelect>> [list ::tourney_folder_highlighted %W]
    %W.contents.f2.ok configure -command [list ::tourney_folder_accepted %W]
}
"""

# Tk tells capitals from small letters in an ending, and would hide a camera's PHOTO.JPG.
_ENDINGS_IN_ANY_CASE = r"""
auto_load ::tk::FDGetFileTypes
rename ::tk::FDGetFileTypes ::tourney_file_types
proc ::tk::FDGetFileTypes {kinds} {
    lmap kind [::tourney_file_types $kinds] {
        lassign $kind name patterns
        foreach pattern $patterns {
            set letters [lmap letter [split $pattern ""] {
                expr {[string is alpha $letter] ? "\[$letter[string toupper $letter]\]" : $letter}
            }]
            lappend patterns [join $letters ""]
        }
        list $name $patterns
    }
}
"""

# Where several files may be chosen, Tk splits what is typed at each space.
_A_TYPED_NAME_STAYS_WHOLE = """
rename ::tk::dialog::file::ActivateEnt ::tk::dialog::file::ActivateWords
proc ::tk::dialog::file::ActivateEnt {dialog} {
    upvar ::tk::dialog::file::[winfo name $dialog] data
    set typed [$data(ent) get]
    if {$typed ne "" && [file exists [file join $data(selectPath) $typed]]} {
        VerifyFileName $dialog $typed
    } else {
        ActivateWords $dialog
    }
}
"""


def dress_dialogs(window: tk.Misc) -> None:
    style = ttk.Style(window)
    if window.tk.call("tk", "windowingsystem") != "x11" or style.theme_use() == "clam":
        return
    style.theme_use("clam")
    edges = dict.fromkeys(("bordercolor", "lightcolor", "darkcolor"), theme.LINE)
    style.configure(".", background=theme.PANEL, foreground=theme.TEXT, font=font(), **edges)
    style.configure(".", troughcolor=theme.PANEL, arrowcolor=theme.QUIET, focuscolor=theme.GO)
    style.map(".", background=[("active", theme.RAISED)], foreground=[("disabled", theme.FAINT)])
    style.configure("TEntry", fieldbackground=theme.CONTROL, insertcolor=theme.GO, padding=px(4))
    # Later versions of Tk take the colours of the list of files from this style.
    style.configure("Treeview", background=theme.CONTROL, fieldbackground=theme.CONTROL)
    for name in ("TButton", "TMenubutton", "TScrollbar"):
        style.configure(name, background=theme.CONTROL, relief="flat", gripcount=0)
        style.map(name, background=[("active", theme.RAISED)])
    style.map("TCheckbutton", background=[("active", theme.PANEL)])
    for dialog in ("TkFDialog", "TkChooseDir"):
        window.option_add(f"*{dialog}*Menu.background", theme.CONTROL)
        window.option_add(f"*{dialog}*Menu.foreground", theme.TEXT)
    window.tk.eval(_HIDE_DOT_FILES)
    window.tk.eval(_HIGHLIGHTED_FOLDER_COUNTS)
    window.tk.eval(_ENDINGS_IN_ANY_CASE)
    window.tk.eval(_A_TYPED_NAME_STAYS_WHOLE)
