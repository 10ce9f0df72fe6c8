"""The club's own payout tables."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from tourney.club.payout_files import with_parts
from tourney.club.payout_tables import STANDARD, own_table, published_tables, read_table, table_text
from tourney.errors import Refused
from tourney.floor.actions import settings_actions
from tourney.formats.finding import Source, find_tables
from tourney.formats.tables import TextTable
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Form, TextBox
from tourney.money.payouts import PayoutPlan
from tourney.text import Message, _, pgettext
from tourney.text.names import search_key

_HELP = Message("One row a line: the field (5-8, or last of all 25+), then percentages that total 100.")
_ENDINGS = ".csv .xlsx .xls .ods .txt .tsv .md .html .htm"


def as_pasted(table: TextTable) -> str:
    return "\n".join("\t".join(row.cells) for row in table.rows)


def _payouts_in(path: Path) -> str:
    """The first of the file's tables that reads as one."""
    for text in map(as_pasted, with_parts(find_tables(Source.of_file(path)).tables)):
        with suppress(Refused):
            read_table(text)
            return text
    raise Refused(_("{file} holds no payout table.", file=path.name))


class TablesPanel:
    def __init__(self, app: PanelHost, use: Callable[[str], object] | None = None) -> None:
        """`use` is given the saved table's name. Without it, the open tournament takes the table."""
        self.app, self.stored = app, app.club.payout_tables
        panel = app.panel(_("The club's payout tables"), str(_HELP), width=760, tall=True)
        form = Form(panel.body, columns=3)
        form.pack(fill="x")
        self.chosen = form.choice(pgettext("payout table", "Table"), self._options(), span=2)
        self.chosen.on_change = self._open
        self.name = form.entry(_("Name"), hint=_("League nights"))
        self.rows = TextBox(panel.body, lines=3)
        self.rows.pack(fill="both", expand=True)
        if use:
            panel.confirm_with(_("Save"), lambda: use(self._save().name))
        else:
            panel.confirm_with(_("Save and use"), self._use)
            panel.add_button(_("Save"), self._save, closes=False)
        self.delete = panel.add_button(_("Delete"), self._delete, closes=False)
        panel.add_button(_("Open a file"), self._open_file, closes=False)
        self._open()

    def show_text(self, name: str, rows: str) -> None:
        self.name.set(self.name.get() or name)
        self.rows.set(rows)

    def _open_file(self) -> None:
        path = self.app.files.to_open(_("Open a file"), {_("Prizes"): _ENDINGS})
        if path:
            self.show_text(path.stem, _payouts_in(path))

    def _options(self) -> dict[str, str]:
        return {**{name: name for name in self.stored.all()}, "": _("A new one, from the standard table")}

    def _open(self) -> None:
        own = self.stored.get(self.chosen.get())
        self.name.set(self.chosen.get())
        self.rows.set(table_text((own or published_tables()[STANDARD]).tiers))
        if own:
            self.delete.allow(None)
        else:
            self.delete.allow(_("This table is not saved yet."))

    def _save(self) -> PayoutPlan:
        """Under a new name it is a copy, so that no table is lost by a slip."""
        table = own_table(self.name.get(), self.rows.get())
        same_name = [name for name in self.stored.all() if search_key(name) == search_key(table.name)]
        if same_name and same_name != [self.chosen.get()]:
            raise Refused(_("The club already has a table named {name}.", name=same_name[0]))
        with self.app.club.together():
            for name in same_name:
                self.stored.delete(name)
            self.stored.put(table.name, table)
        self.chosen.offer(self._options(), table.name)
        self._open()
        self.app.toast(_("Saved the table {name}", name=table.name))
        return table

    def _use(self) -> None:
        table, settings = self._save(), self.app.require_tournament().state.settings
        plan = replace(
            settings.payouts, name=table.name, tiers=table.tiers, shares=(), seat_value=0, seat_name=""
        )
        self.app.act(settings_actions.change_settings, replace(settings, payouts=plan))

    def _delete(self) -> None:
        """Its rows stay in the panel, so Save brings it back."""
        name = self.chosen.get()
        self.stored.delete(name)
        self.chosen.offer(self._options(), "")
        self.delete.allow(_("This table is not saved yet."))
        self.app.toast(_("Deleted the table {name}; Save brings it back", name=name))
