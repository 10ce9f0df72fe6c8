import re

import pytest
from PIL import Image

from tests.league.clubs import play, player
from tests.night import register
from tourney.club.erasing import erase
from tourney.club.past_nights import past_nights
from tourney.club.standings import standings
from tourney.errors import Refused
from tourney.exchange.results.importing import import_results, people_in
from tourney.exchange.results.reading import read_results
from tourney.formats.finding import Source
from tourney.formats.reading import Choices
from tourney.league.awards import awards
from tourney.sheets.sharing.night import picture_of, write_night
from tourney.sheets.sharing.site import site_pages
from tourney.sheets.sharing.site_folder import write_site
from tourney.views.money_words import chat_text
from tourney.views.recap import recap
from tourney.views.tv.club_layouts import change_arranged
from tourney.views.tv.options import change_options


def two_nights(night):
    play(night, ["Ana", "Bo", "Chen", "Devi"], {"Devi": "Ana"}, season="Spring", buy_in=25, payouts="70,30")
    return play(night, ["Devi", "Ana", "Chen", "Bo"], season="Spring", buy_in=25, payouts="70,30")


def read(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    return read_results(Source.of_file(tmp_path / name), Choices(), None)


def site(night, money=False):
    return site_pages(night.club, standings(night.club), money)


def words(page):
    return " ".join(re.sub("<[^>]+>", " ", page.partition("<body>")[2]).split())


def test_the_chat_text_has_points_and_the_league_and_money_only_if_asked(night):
    last = two_nights(night)
    assert recap(last, money=False).chat_text().splitlines() == [
        "Friday, Oct 23, 2026",
        "4 players",
        "",
        "1. Devi: 4 pts",
        "2. Ana: 3 pts",
        "3. Chen: 2 pts",
        "4. Bo: 1 pt",
        "",
        "Standings: Ana (7) · Devi (5) ▲2 · Bo (4) ▼1",
    ]
    assert "1. Devi: $70, 4 pts" in recap(last, money=True).chat_text()


def test_an_old_night_shows_the_league_as_it_left_it(night):
    second = two_nights(night)
    before = recap(second, money=False)
    play(night, ["Chen", "Bo"], season="Spring")
    assert recap(second, money=False) == before and before.league == "Spring, after 2 nights"


@pytest.mark.parametrize("money", [False, True])
def test_the_chat_text_reads_back_as_results(night, tmp_path, money):
    two_nights(night)
    outs = [f"out P{n}" for n in range(45, 5, -1)]
    night.begin(register(45), "start", *outs, "out P4, P5", "deal even", season="Spring", rebuy__price=20)
    told = recap(night.tournament, money)
    assert len(told.chat_text().splitlines()) < 20 and "…and 35 more players" in told.chat_text()
    results = read(tmp_path, "chat.txt", told.chat_text())
    (found,) = results.nights
    assert not results.account.doubts and (found.name, str(found.day)) == ("Friday", "2026-10-30")
    assert [(f.name, f.place, float(f.points), bool(f.prize)) for f in found.finishers] == [
        (each.name, each.place, float(each.points), bool(each.won)) for each in told.short_list
    ]


@pytest.mark.parametrize(
    ("lines", "podium"),
    [
        (["out E", "out D", "out C", "out B"], "ABC"),
        (["out E", "out C, D", "out B"], "AB"),
        (["out E", "out D", "deal even"], "ABC"),
        (["out E", "deal even"], ""),
        (["out E"], ""),
    ],
)
def test_the_podium_never_parts_players_who_tie(night, lines, podium):
    told = recap(night.begin(register("ABCDE"), "start", *lines).tournament, money=True)
    assert "".join(sorted(each.name for each in told.podium)) == podium
    assert told.short_list[: len(podium)] == told.podium


def test_the_picture_keeps_long_names_within_its_margins(night, tmp_path):
    friday = play(night, ["W" * 58, "Nguyễn Thị Hương " * 3 + "Lê", "محمد عبد الله", "M" * 58], bounty=5)
    assert write_night(friday, tmp_path / "night.png", money=True) == []
    with Image.open(tmp_path / "night.png") as image:
        assert image.width == 1080 and len(image.getcolors(2**24)) > 100
        for left in (0, 1030):
            assert len(image.crop((left, 20, left + 50, image.height - 1)).getcolors()) == 1


def test_the_picture_has_the_clubs_look_and_points_only_in_a_league(night):
    change_options(night.club, theme="light", accent="#e63946")
    picture = picture_of(night.club, recap(play(night, ["Ana", "Bo"]), money=False))
    assert [each.points for each in picture.recap.placings] == ["", ""]
    image = picture.draw()[0]
    assert (image.getpixel((5, 5)), image.getpixel((5, 50))) == ((0xE6, 0x39, 0x46), (0xF7, 0xF6, 0xF1))
    picture = picture_of(night.club, recap(play(night, ["Ana", "Bo"], season="Spring"), money=False))
    assert [each.points for each in picture.recap.placings] == ["2", "1"]


def test_pages_keep_names_as_text_and_hold_no_money_or_contacts(night, tmp_path):
    from msgspec.structs import replace

    two_nights(night)
    odd = "<script>$title & co"
    ana = night.club.roster.people[player(night.club, "Ana")]
    night.club.roster.save(replace(ana, name=odd, contact="ana@example.org", notes="Owes Bo"))
    night.club.set_pref("name", "<script>")
    write_night(night.tournament, tmp_path / "night.html", money=False)
    pages = site(night)
    assert len(pages) == 7
    for page in [*pages.values(), (tmp_path / "night.html").read_text("utf-8")]:
        assert "&lt;script&gt;$title &amp; co" in page
        assert not re.search(r"<script|example\.org|Owes|\$\d", page)
        assert set(re.findall('href="(.*?)"', page)) <= set(pages)
    assert "$70" in site(night, money=True)["night-2.html"]


def test_awards_and_head_to_heads(night):
    two_nights(night)
    names = night.club.roster.names
    won = awards(past_nights(night.club), names)
    assert {each.title: (sorted(names[p] for p in each.players), each.figure) for each in won} == {
        "Most wins": (["Ana", "Devi"], 1),
        "Most knockouts": (["Ana"], 1),
        "Most bubbles": (["Chen"], 2),
        "Most prizes in a row": (["Ana"], 2),
        "Most nights in a row": (["Ana", "Bo", "Chen", "Devi"], 2),
    }
    ana = site(night)[f"player-{player(night.club, 'Ana')}.html"]
    assert "Devi 2 1 – 1 1 – 0 Bo 2 2 – 0" in words(ana) and ana.count("<rect") == 2


def test_what_a_record_does_not_say_is_left_out(night, tmp_path):
    results = read(tmp_path, "old.csv", "Place,Name\n1,Ana\n2,Bo\n3,Chen\n")
    with night.club.together():
        import_results(night.club, results, people_in(night.club, results), "")
    told = recap(night.club.tournament(), money=True)
    assert (told.date, told.facts, told.remark) == ("", "3 players", "")
    for page in site(night, money=True).values():
        assert not re.search(r"\$|2026|Knockouts|Won|bubbles|(?<!– )\b0\b(?! –)", words(page))


def test_exporting_again_removes_an_erased_players_page_and_nothing_of_the_users(night, tmp_path):
    two_nights(night)
    folder, bo = tmp_path / "site", player(night.club, "Bo")
    write_site(site(night), folder)
    copy = (folder / "index.html").read_bytes()
    own = {"notes.html": b"mine", "player-77.html": b"mine", "night-9.html": copy}
    for name, content in own.items():
        (folder / name).write_bytes(content)
    erase(night.club, bo)
    write_site(site(night), folder)
    assert not (folder / f"player-{bo}.html").exists()
    assert all((folder / name).read_bytes() == content for name, content in own.items())
    assert not any(">Bo<" in path.read_text("utf-8") for path in folder.iterdir() if path.name not in own)


def test_somebody_elses_index_stops_the_export_before_anything_is_written(night, tmp_path):
    two_nights(night)
    (folder := tmp_path / "www").mkdir()
    (folder / "index.html").write_text("mine")
    with pytest.raises(Refused, match="not a page of this site"):
        write_site(site(night), folder)
    assert [path.read_text() for path in folder.iterdir()] == ["mine"]


def test_a_club_restyles_its_pages(night, tmp_path):
    two_nights(night)
    (own := tmp_path / "templates" / "league").mkdir(parents=True)
    (own / "style.css").write_text(":root { --link: teal; }")
    assert all("--link: teal" in page and "--gold" in page for page in site(night).values())
    (own / "page.html").write_text("<h1>Ours: $title</h1>$content")
    assert site(night)["index.html"].startswith("<h1>Ours: Spring</h1>")
    (own / "page.html").write_text("<h1>$title</h1>")
    with pytest.raises(Refused, match=r"\$content"):
        site(night)


def test_the_commands(night, cli, tmp_path):
    two_nights(night)
    cli("export", "results", "-o", "night.html", "--money")
    cli("export", "site", "-o", "site")
    assert "$70" in (tmp_path / "night.html").read_text("utf-8")
    assert "$70" not in (tmp_path / "site" / "night-2.html").read_text("utf-8")


def test_nothing_shared_has_points_outside_a_league_and_all_has_the_clubs_look(night, tmp_path):
    Image.new("RGB", (90, 40), "red").save(tmp_path / "bar.png")
    night.club.set_pref("logo", "bar.png")
    change_arranged(night.club, sponsors=(str(tmp_path / "bar.png"), str(tmp_path / "gone.png")))
    change_options(night.club, accent="#f2b705", ground="#0b2545")
    friday = play(night, ["Ana", "Bo"])
    assert recap(friday, money=False).chat_text().splitlines()[-2:] == ["1. Ana", "2. Bo"]
    write_night(friday, tmp_path / "night.html", money=False)
    alone = (tmp_path / "night.html").read_text("utf-8")
    assert "Points" not in words(alone)
    for page in (alone, site(night)["index.html"]):
        assert page.count('src="data:image/') == 2 and "#f2b705" in page and "#0b2545" in page
    image = picture_of(night.club, recap(friday, money=False)).draw()[0]
    assert image.getpixel((540, image.height - 140)) == (255, 0, 0)


def test_a_deal_says_what_was_left_to_play_for(night):
    night.begin(register("ABC"), "start", "out C", "deal even keep 10", "out B", payouts="70,30")
    for text in (recap(night.tournament, money=True).chat_text(), chat_text(night.tournament.state)):
        assert "They left $10 to play for." in text
    assert "$" not in recap(night.tournament, money=False).chat_text()
