"""The panel in which a club types its own house rules."""

from tourney.club.own_rules import own_rules, set_own_rules
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Form
from tourney.text import Message, _

OWN_RULES = Message("Your own house rules…")


def ask_own_rules(app: PanelHost) -> None:
    about = _("They hold for every night, and show with the house rules on the TV, on phones and on paper.")
    panel = app.panel(_("House rules"), about)
    form = Form(panel.body)
    form.pack(fill="x")
    typed = form.text(_("One rule on each line"), "\n".join(own_rules(app.club)), lines=8)

    def save() -> None:
        set_own_rules(app.club, typed.get())
        app.changed()

    panel.confirm_with(_("Save"), save, key="Ctrl+Enter")
