"""Money, Structure, League, Players and the calendar in pseudo: all translated, and nothing cut off."""

import pytest

from tests.gui.inspecting import cut_off, plain_english
from tests.gui.pseudo import NIGHT, PEOPLE
from tourney.club.roster import erased_name
from tourney.club.seasons import Season
from tourney.gui.widgets import Panel
from tourney.league.variables import VARIABLES
from tourney.text import _

pytestmark = pytest.mark.long

FORMULA_NAMES = [name for variable in VARIABLES for name in variable.names.split()]
FORMULA_WORDS = "if switch assign sqrt pow log ln log10 exp round floor ceil abs min max sum average"
FORMULAS = [*FORMULA_NAMES, *FORMULA_WORDS.split(), "roundToNearest", "total", "mean", "played", "nights"]
FORMULAS += ["scores", "median", "count", "top", "bottom"]


class Tour:
    """Gathers the faults of several views, so that one window serves them all."""

    def __init__(self, user):
        self.user, self.app = user, user.app
        self.faults = []

    def visit_tab(self, screen, tab):
        """For one tab of a screen that is tested elsewhere."""
        self.screen = self.app.show(screen, tab).tab
        self.look(tab)

    def visit(self, screen, tab="", allowed=()):
        self.screen = self.app.show(screen, tab)
        self.look(f"{screen} {tab}", allowed)

    def look(self, name, allowed=()):
        """At the panel in front, or else at the screen."""
        view = [self.screen, *self.user.all(Panel)][-1]
        self.faults += [f"{name}: English: {text}" for text in plain_english(view, allowed)]
        self.faults += [f"{name}: {fault}" for fault in cut_off(view)]

    def open(self, action):
        (found,) = [each for each in self.screen.actions() if each.menu and each.text == _(action)]
        found.invoke()
        assert self.user.all(Panel), f"{action} opened no panel"

    def panels(self, *actions, allowed=()):
        for action in actions:
            self.open(action)
            self.look(action, allowed)
            self.app.close_panels()

    def each_option(self, label, allowed=()):
        choice = self.user.field(_(label))
        for key, text in choice.options.items():
            self.user.fill(choice, text)
            self.look(f"{label} {key}", allowed)


@pytest.fixture
def tour(pseudo):
    return Tour(pseudo)


def test_money(tour):
    tour.visit("money", "prizes")
    tour.panels("Add a prize…", "Guarantee, fees and extras…", "The club's prize tables…")
    tour.open("Change the prizes…")
    tour.each_option("Who is paid")
    tour.app.close_panels()
    tour.visit("money", "bounties")
    tour.open("Set up bounties…")
    tour.each_option("Kind")
    tour.app.close_panels()
    tour.visit("money", "cash_box")
    tour.user.select(PEOPLE[2])
    tour.panels("Account…", "Collect a part…", "Count the cash…", "How rebuys are paid…", "Settle up…")
    tour.panels("Expenses…", "Take dues…")
    tour.visit("money", "deal")
    tour.app.change(lambda: tour.app.require_tournament().do("deal even"))
    tour.look("the agreed deal")
    tour.visit("money", "winnings")
    tour.visit_tab("tools", "deal")
    tour.visit_tab("tournaments", "treasurer")
    assert tour.faults == []


def test_structure(tour):
    tour.visit("structure", "levels")
    tour.panels("Change many", "Save as a preset")
    tour.app.clipboard_clear()
    tour.panels("Paste a structure", allowed=["break 10"])
    tour.visit("structure", "designer")
    tour.visit("structure", "chips")
    tour.open("Colour up")
    tour.look("the plain colour-up")
    tour.user.click(_("Chip race or exact count…"))
    tour.each_option("Odd chips")
    tour.app.close_panels()
    tour.visit("structure", "finish")
    tour.user.fill(_("We must be out by"), "23:30")
    tour.look("advice on finishing")
    tour.user.fill(_("Or end sooner by, in minutes"), "90")
    assert tour.user.button(_("Do some of each"))
    tour.look("ways to end sooner")
    assert tour.faults == []


def test_league(tour):
    tour.visit("league", "standings", FORMULAS)
    tour.panels("Adjust points")
    tour.panels("New season", allowed=FORMULAS)
    tour.open("Rules")
    tour.user.click(_("The table"))
    tour.look("rules", FORMULAS)
    tour.user.click(_("Names to use"))
    tour.look("names to use", FORMULAS)
    tour.user.press("Esc")
    tour.user.click(_("Delete…"))
    tour.look("deleting a season")
    tour.app.close_panels()
    for tab in ("nights", "adjustments", "fund"):
        tour.visit("league", tab)
    tour.panels("Pay in", "Pay out")
    tour.screen.seasons.save(Season("Весна"))
    tour.screen.choose("Весна")
    tour.visit("league", "nights")
    tour.panels("Add nights", "Type in a night")
    assert tour.faults == []


def test_players_and_the_calendar(tour):
    tour.visit("players")
    tour.user.select(PEOPLE[2])
    for tab in ("Results", "Rivals", "Notes"):
        tour.user.click(_(tab))
        tour.look(tab)
    tour.panels("Add", "Edit", "Merge a duplicate…")
    # An erased person's stand-in name is stored in the club, like any other name.
    tour.panels("Erase…", allowed=[erased_name(tour.screen.list.selected)])
    tour.visit_tab("tournaments", "calendar")
    tour.open("Add a game")
    tour.user.fill(_("Name"), NIGHT)
    tour.user.fill(_("Time zone"), "UTC")
    tour.look("a new game", ["UTC", "7pm"])
    tour.user.click(_("Add"))
    tour.look("the calendar", ["UTC"])
    tour.panels("Edit", allowed=["UTC", "7pm"])
    assert tour.faults == []


def test_cells_and_choices_are_known_by_their_keys(tour):
    tour.visit("structure", "levels")
    tour.open("Change many")
    tour.user.fill(_("Minutes"), "7")
    tour.user.fill(_("Limit"), _("Pot-limit"))
    tour.user.press("Ctrl+Enter")
    last = tour.app.require_tournament().state.levels[-1]
    assert (last.minutes, last.limit) == (7, "pot_limit")
