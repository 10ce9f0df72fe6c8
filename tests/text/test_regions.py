from datetime import date, datetime

import pytest
from babel.messages.catalog import Catalog
from click.testing import CliRunner

from tests import catalogues
from tests.text.languages import HEADER
from tourney.cli.main import tourney
from tourney.club.actions.times import next_time_of_day
from tourney.club.roster import erased_name
from tourney.club.status import status
from tourney.club.typed_days import read_day
from tourney.errors import Refused
from tourney.gui.player_screen.voices import mac_voice
from tourney.money.amounts import format_amount, local_currency, parse_amount, parse_chips
from tourney.sheets.printing import prepare_sheet
from tourney.text import _, compiling, ngettext, number_text, reading_in
from tourney.text.alphabets import name_order
from tourney.text.catalogues import Translated, best_code, find_language
from tourney.text.dates import day_parts_text, day_text, time_of_day
from tourney.text.language import ENGLISH, demand_language
from tourney.text.locales import computer_languages
from tourney.web.languages import language_for

EVENING = int(datetime(2026, 9, 4, 19, 7).timestamp() * 1000)


@pytest.mark.parametrize(
    ("region", "code", "chips", "time", "currency"),
    [
        ("C", "en", "12,500", "19:07", "USD"),
        ("C", "es", "12.500", "19:07", "USD"),
        ("en_US.UTF-8", "en", "12,500", "7:07 PM", "USD"),
        ("en_US.UTF-8", "de", "12.500", "19:07", "USD"),
        ("en_GB.UTF-8", "en", "12,500", "19:07", "GBP"),
        ("en_US@rg=dezzzz", "en", "12.500", "19:07", "EUR"),
        ("en_BR", "en", "12.500", "19:07", "BRL"),
        ("en-VN", "vi", "12.500", "19:07", "VND"),
        ("pt_BR.UTF-8", "pt_BR", "12.500", "19:07", "BRL"),
        ("es_MX.UTF-8", "es", "12,500", "7:07 PM", "MXN"),
        ("fr_FR.UTF-8", "en", "12\xa0500", "19:07", "EUR"),
    ],
)
def test_the_region_writes_and_reads_back(languages, monkeypatch, region, code, chips, time, currency):
    monkeypatch.setenv("LANG", region)
    day = date(2026, 9, 4)
    with reading_in(find_language(code)):
        assert (number_text(12500), time_of_day(EVENING), local_currency()) == (chips, time, currency)
        money = format_amount(parse_amount("12500", currency), currency)
        assert chips in money.replace("\u202f", "\xa0")
        assert parse_amount(money, currency) == parse_amount("12500", currency)
        assert parse_chips(chips) == 12500
        assert next_time_of_day(time, EVENING - 1000) == EVENING
        assert read_day(day_text(day)) == day
        if code == "en":
            assert "Sept" not in day_parts_text(day, "yMMMd") + day_text(day)
    with reading_in(ENGLISH):
        assert number_text(12500) == "12,500"


def test_the_computer_and_a_browser_get_the_nearest_language(languages, monkeypatch):
    for named, code in {"pt_PT.UTF-8": "pt_BR", "es_MX": "es", "fr_FR": None, "C.UTF-8": None}.items():
        monkeypatch.setenv("LANG", named)
        assert best_code(computer_languages()) == code
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.setenv("LANGUAGE", "fr:vi:en")
    assert best_code(computer_languages()) == "vi"
    wishes = {"fr,en;q=0.2,pt-PT;q=0.8": "pt_BR", "es;q=0": "de", "": "de", "*;;,q=": "de", "en-US": "en"}
    assert {wish: language_for(wish, find_language("de")).code for wish in wishes} == wishes


def test_a_faulty_translation_is_reported_and_shows_in_english(tmp_path):
    wrong = ("{nome} siegt", "{name siegt", "{name.x} siegt", "{name:d} siegt", "siegt", "{} siegt", "")
    source = Catalog()
    source.add("{name} wins", locations=[("a.py", 1)])
    source.add(("One table", "{count} tables"), locations=[("a.py", 2)])
    path = tmp_path / "de.po"
    plural = 'msgid "One table"\nmsgid_plural "{count} tables"\nmsgstr[0] "Ein Tisch"\nmsgstr[1] "Tische"\n'
    for text in wrong:
        path.write_text(f'{HEADER}msgid "{{name}} wins"\nmsgstr "{text}"\n\n{plural}', encoding="utf-8")
        with reading_in(Translated(path)):
            assert _("{name} wins", name="Ana") == "Ana wins"
            assert ngettext("One table", "{count} tables", 2) == "2 tables"
        assert len(catalogues.faults(catalogues.read(path), "de", source)) == 2


def test_updating_keeps_translations_and_drops_what_is_gone(languages):
    source, path = Catalog(), languages / "pt_BR.po"
    source.add("Players", locations=[("a.py", 7)])
    catalogues.write(catalogues.updated(catalogues.read(path), "pt_BR", source), path)
    assert path.read_text(encoding="utf-8").endswith('\n\n#: a.py\nmsgid "Players"\nmsgstr "Jogadores"\n')
    assert catalogues.faults(catalogues.read(path), "pt_BR", source) == []


def test_a_catalogue_is_compiled_once_and_again_when_edited(languages, monkeypatch):
    path = languages / "de.po"
    compiling.compile_all(languages, languages)
    path.write_text(path.read_text(encoding="utf-8").replace("Spieler", "Leute"), encoding="utf-8")
    assert Translated(path).translate("Players") == "Leute"
    monkeypatch.delattr(compiling, "fault_of")
    assert Translated(path).translate("Players") == "Leute"
    assert Translated(languages / "vi.po").translate("Players") == "Người chơi"


def test_paper_has_the_clubs_language_unless_another_is_demanded(languages, night):
    night.club.set_pref("language", "de")
    assert prepare_sheet("rankings", night.club, None, "").language.code == "de"
    with pytest.raises(Refused, match="takes nothing"):
        prepare_sheet("rankings", night.club, None, "x")
    demand_language(find_language("vi"))
    assert prepare_sheet("rankings", night.club, None, "").language.code == "vi"


def test_click_complains_in_the_language(languages):
    assert "Fallo: No such command 'xyzzy'." in CliRunner().invoke(tourney, ["--lang", "es", "xyzzy"]).output


def test_names_sort_by_the_readers_alphabet(languages):
    for code, names in {"es": "Munro Muñoz", "de": "Muñoz Munro", "vi": "Ánh Anna Ân Dũng Đạt Em"}.items():
        with reading_in(find_language(code)):
            backwards = names.split()[::-1]
            assert sorted(backwards, key=name_order) == names.split()


def test_an_erased_name_is_worded_for_people_but_not_for_scripts(languages, night):
    tournament = night.club.new("Friday")
    tournament.do("register Ana, Bo")
    tournament.state.names[1] = erased_name(1)
    with reading_in(find_language("pseudo")):
        assert "Former" not in tournament.state.player_name(1)
        assert "Former player 1" in [each["name"] for each in status(tournament.state, 0)["players"]]


def test_a_mac_voice_is_found_by_its_language():
    listing = "Eddy (Português (Brasil)) pt_BR # Oi\nJoana   pt_PT  # Olá\nLuciana   pt_BR    # Olá\n"
    assert (mac_voice(listing, "pt_BR"), mac_voice(listing, "vi")) == ("Luciana", "")


def test_numbers_in_names_sort_by_size():
    names = ["2-1", "10-1", "900 chips", "1,200 chips", "Player 2", "Player 10"]
    backwards = names[::-1]
    assert sorted(backwards, key=name_order) == names
