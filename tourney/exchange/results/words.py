"""The headings and labels of tables of results, in the languages that leagues keep them in."""

import re
from functools import lru_cache

from tourney.exchange.name_headings import NAME_ROLES, heading_words, person_role, plain_pattern
from tourney.text import Message
from tourney.text.labels import Labels
from tourney.text.names import search_key

ROLE_NAMES = Labels[str](
    {
        "name": Message("Name"),
        "first_name": Message("First name"),
        "last_name": Message("Last name"),
        "date": Message("Date"),
        "event": Message("Night"),
        "season": Message("Season"),
        "place": Message("Place"),
        "order_out": Message("Order out"),
        "points": Message("Points"),
        "total": Message("Total points"),
        "prize": Message("Prize"),
        "bounties": Message("Bounties"),
        "spent": Message("Spent"),
        "buy_in": Message("Buy-in"),
        "rebuys": Message("Rebuys"),
        "rebuy_price": Message("Price of a rebuy"),
        "addons": Message("Add-ons"),
        "addon_price": Message("Price of an add-on"),
        "knockouts": Message("Knockouts"),
        "out_by": Message("Knocked out by"),
        "players": Message("Players"),
        "finisher": Message("Names in order of place"),
    }
)
COUNTS = ("rebuys", "addons", "knockouts")
AMOUNTS = ("prize", "bounties", "spent", "buy_in", "rebuy_price", "addon_price")
FIGURES = ("place", "order_out", "points", *COUNTS, *AMOUNTS)
"""Each is a field of `Finisher`."""

_NIGHT = (
    "tournament|tourney|tourn|event|game|night|week|wk|round|rd|session|match|leg|stage|month"
    "|turnier|spieltag|runde"
    "|abend|spiel|woche|tournoi|manche|soiree|partie|journee|semaine|etape|torneo|torneio|jornada"
    "|etapa|rodada"
    "|ronda|partida|semana|tappa|giornata|serata|toernooi|ronde|avond|speelavond|turnering|omgang|deltavling"
    "|turniej|kolejka|runda|turnaj|kolo|турнир|игра|этап|тур|giai|vong|tuan|大会"
)
_POINTS = (
    "points?|pts?|pnts|scores?|punkte?|pkt|puntos?|ptos|pontos?|pontuacao|puntuacion|puntaje"
    "|punti|punteggio|punten"
    "|poang|poeng|pisteet|punkty|body|pont|puan|очки|баллы|diem|ポイント|得点|积分|積分"
)
_PLACE = (
    "places?|placed|placings?|placements?|rank|ranking|finish(ed|es)?|fin|results?|platz"
    "|platzierung(en)?|rang"
    "|classement|puesto|lugar|posicion(es)?|posicao|colocacao|classificacao|posizione|posto"
    "|piazzamento|plaats"
    "|positie|uitslag|plats|placering|plass(ering)?|sija|sijoitus|miejsce|poradi|misto|umisteni|helyezes|sira"
    "|место|(thu |xep )?hang|順位|名次|排名"
)
_TOTAL = (
    "totals?|tot|sum|summe|gesamt|totale|totaal|totalt|summa|suma|soma"
    "|razem|celkem|итого|всего|tong|合計|总分"
)
_TIMESTAMP = "timestamp|zeitstempel|horodateur|marca temporal|carimbo de data hora|tijdstempel"
_REBUY = "re ?buys?|re ?entry|re ?entries|recompras?|recaves?|rebuy s"
# In the order in which they are tried. Those that are not in ROLE_NAMES only tell what kind of table it is.
_HEADINGS = {
    "out_by": "((knocked|busted|taken) out|eliminated|ko d|ko ed|killed|busted|out) by( name| player)?|hitman"
    "|eliminator|killer|eliminado por|elimine par|rausgeworfen von",
    "order_out": "order (out|eliminated|of elimination)|(out|elimination|bust|knockout|ko) order",
    "played": r"(games|nights|events|tournaments|tourneys|weeks|sessions|rounds)( played"
    r"| attended)?|played|gp"
    "|attendance|appearances|wins|cashes|itm|final tables|spiele|teilnahmen|siege|parties"
    "|victoires|participations"
    "|partidas|jogos|vitorias|victorias|presenze|gespeeld|moved"
    "|(average|avg|mean)( .*)?",
    "average": "(average|avg|mean|best|worst|schnitt|moyenne|media|promedio|dropped|drop|bonus"
    "|previous|prev)( .*)?"
    "|.* (average|avg|per game|bonus)|(q\\d|h\\d|half|month|sub) ?total"
    "|last (week|month|season|year)|change|diff|behind|gap",
    "net": "net( .*)?|profit( loss)?|p l|pnl|balance|saldo|bilanz|lucro|roi|take",
    "total": rf"({_TOTAL}|overall|season|grand total|cumulative|running)( de)? ?({_POINTS})"
    rf"|({_POINTS}) ({_TOTAL}|totales|totaux)|{_TOTAL}|grand total|overall",
    "points": rf"((league|earned|game|event|tournament) )?({_POINTS})( earned| awarded| won)?",
    "place": rf"((final|finish|finishing|player) )?({_PLACE})|(fin|final|finish|finishing) (position|pos)",
    "position": "positions?|pos|pl",
    "number": "no|nr|n|num",
    "bounties": "bounty (winnings|won|prize|money|earnings)|bounties won",
    "prize": "(total |cash |prize )?(prizes?|winnings?|won|payouts?|pay out|earnings"
    "|paid out|take home)( money| amount| won)?"
    "|(amount|money) won|cash(ed)? ?out|gewinn|preisgeld|auszahlung|gains?|prix|premios?|premiacao|ganancias?"
    "|vincita|prijs|prijzengeld|winst|vinst|gevinst|premie|wygrana|nagroda|vyhra|выигрыш|приз"
    "|uitbetaling|voitto|palkinto|nyeremeny|(tien )?thuong|賞金|奖金",
    "spent": "(total )?(spent|cost|invested|paid in)|total (paid|in|buy ?ins?)",
    "rebuy_price": f"({_REBUY}) (cost|price|fee)",
    "addon_price": "add ?ons? (cost|price|fee)",
    "buy_in": "buy ?in( cost| amount| price)?|entry fee|einsatz|startgeld|cave|inleg|entrada"
    "|inscripcion|wpisowe",
    "rebuys": f"((number|num|no) (of )?)?({_REBUY})( count)?",
    "addons": "((number|num|no) (of )?)?add ?ons?( count)?",
    "knockouts": "((number|num|no) (of )?)?(knock ?outs?|k ?o ?s?|hits|kills|eliminations|elims"
    "|bounties|eliminacoes)"
    "( count)?",
    "players": "(number|num|no|total) (of )?(players|entrants|entries)|field( size)?|(player"
    "|entrant) count|runners"
    "|anzahl spieler|teilnehmerzahl",
    "date": rf"(({_NIGHT}|start|play) )?(date|day|datum|fecha|data|dato|paiva|дата|ngay|日付|日期"
    rf"|tarih)( played| time)?"
    "|start(ed)? (time|at)|played (on|at)|when|" + _TIMESTAMP,
    "season": "season|saison|temporada|stagione|seizoen|sasong|sezon|сезон",
    "event": rf"({_NIGHT})( (name|title|id|key|no|nr|number|num))?|title",
    "finisher": "winner|champion|runner up|sieger|gewinner|vainqueur|ganador|campeao|vencedor|winnaar"
    "|(first|second|third|fourth|fifth)( place)?|(place|platz|rank) \\d\\d?",
}
_PATTERNS = {role: re.compile(plain_pattern(words)) for role, words in _HEADINGS.items()}
_NUMBERED_NIGHT = re.compile(
    rf"\b(?:{_NIGHT}|day|fecha|[gwrtejms]) ?(?:no |nr )?\d{{1,3}}\b|\b\d{{1,3}} ?(?:st|nd|rd|th|a|o|e"
    rf"|ere)? (?:{_NIGHT})\b"
    r"|第\d+[回戦轮]"
)
_STANDINGS = re.compile(
    r"standings|leader ?board|league table|season (table|totals)|overall|rankings?\b"
    r"|after \d+ (night|game|week)"
    "|rangliste|tabelle|gesamt|classement general|clasificacion|classifica|klassement|tabela"
    "|рейтинг|bang xep hang"
)
_OTHER_GRID = re.compile(r"^(dues|fees|payments|paid|buy ?ins|attendance|anwesenheit|presencas?|asistencia)$")
_MONEY_GRID = re.compile(r"^(money|cash|cashes|geld|argent|dinero|dinheiro)( won)?$")
_MONEY = re.compile(r"\b(money|cash|amount|paid|geld|betrag|montant|importe|valor|bedrag|usd|eur|gbp)\b")
_ORDINAL = re.compile(
    r"(?:[=#t]-? ?)?(\d{1,5})(?:[.,]0)? ?(st|nd|rd|th|er|ere|eme|e|o|a|°|位|\.|\))?(?: ?- ?\d+\w{0,2})?"
    r"(?: (?:place|platz|lugar))?(?: ?(?:[=*t]|\(?tied?\)?|\(?chop\)?|(?:/|of) ?\d+))?"
)
_MEDALS = {
    "🥇": 1,
    "🏆": 1,
    "🥈": 2,
    "🥉": 3,
    "winner": 1,
    "won": 1,
    "win": 1,
    "w": 1,
    "runner-up": 2,
    "runner up": 2,
}
_PLACE_WORDS = ("first|winner|champion", "second|runner up", "third", "fourth", "fifth")
_SUM_ROW = re.compile(
    rf"((grand|sub) ?)?({_TOTAL})( .*)?|((number|no|num) )?of .*|(prize )?(pool|pot)|players"
    rf"|entrants|entries|runners|average"
    "|attendance|attendees|turnout|(prize|bounty) money|\\w+ fund|payouts|paid out|add ?ons|rake"
    "|count|field( size)?|buy ?ins?|rebuys|host|venue|location|winner|date|teilnehmer|anzahl.*"
)
_ABSENT = re.compile(r"[-–—.·/]*|R?[$€£] ?-|- ?[$€£]|dnp|dns|n/?a|abs(ent)?|null|none|#n/a", re.IGNORECASE)


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str:
    """Empty for an unknown one. A role may be a kind of name: see `name_headings.Role`."""
    if heading in ("#", "№"):
        return "number"
    if re.fullmatch(r"R?[$€£¥]{1,3}", heading):
        return "prize"
    if len(heading) > 60:
        return ""
    words = heading_words(heading)
    if re.fullmatch(r"# ?(of )?(players|entrants|entries)", heading.lower()):
        return "players"
    if words != "first":
        for role, pattern in _PATTERNS.items():
            if pattern.fullmatch(words):
                return role
    role = person_role(heading) or ""
    if role in NAME_ROLES:
        return role
    return ""


@lru_cache(maxsize=4096)
def is_numbered_night(text: str) -> bool:
    return len(text) < 80 and bool(_NUMBERED_NIGHT.search(heading_words(text)))


def figure_in(heading: str) -> str:
    """The `points` of "Week 3 Points"."""
    rest = _NUMBERED_NIGHT.sub("", heading_words(heading[:80])).split()
    roles = [role_of(word).replace("position", "place") for word in rest]
    return next((role for role in roles if role in FIGURES), "")


def subject_of(title: str) -> str:
    """What a grid under that title holds: one of `FIGURES`, `other`, or empty if it does not say."""
    words = heading_words(title[:80])
    if _OTHER_GRID.search(words):
        return "other"
    if not figure_in(title) and _MONEY_GRID.search(words):
        return "prize"
    return figure_in(title)


def speaks_of_standings(text: str) -> bool:
    return bool(_STANDINGS.search(heading_words(text)))


@lru_cache(maxsize=4096)
def place_in(cell: str) -> int | None:
    """`3`, `3rd`, `3.`, `T3`, `3=` or `3 ($20)`."""
    words = re.sub(r" ?[-(/]? ?[$€£][\d.,]+\)?$", "", search_key(cell[:30]))
    ordinal = _ORDINAL.fullmatch(words.strip("🥇🥈🥉🏆 "))
    if ordinal:
        return int(ordinal[1]) or None
    return _MEDALS.get(words)


def place_named(heading: str) -> int | None:
    """The place that a heading such as "2nd place", "Platz 2" or "Runner-up prize" is about."""
    text = heading_words(heading)
    for place, pattern in enumerate(_PLACE_WORDS, 1):
        if re.search(rf"\b({pattern})\b", text):
            return place
    found = re.search(r"\b(\d\d?)(?:st|nd|rd|th|er|e|o|a)?\b", text)
    return int(found[1]) if found else None


@lru_cache(maxsize=4096)
def is_ordinal(cell: str) -> bool:
    return bool(place_in(cell)) and not re.fullmatch(r"[\d.,]*\d|.*[$€£].*", cell)


def speaks_of_money(heading: str) -> bool:
    """Without saying whether it was won or paid."""
    return bool(_MONEY.search(heading_words(heading)) or re.search("[$€£]", heading))


def is_seating(heading: str) -> bool:
    """Its numbers count from 1 each night too."""
    pattern = r"(seat|table|chair|draw|sitz|tisch|mesa|asiento|siege|row|index|id|level)( no| nr| number)?"
    return bool(re.fullmatch(pattern, heading_words(heading)))


def is_timestamp(heading: str) -> bool:
    return bool(re.fullmatch(_TIMESTAMP, heading_words(heading)))


def is_total(name: str) -> bool:
    return bool(re.fullmatch(plain_pattern(_TOTAL), heading_words(name)))


def is_sum(name: str) -> bool:
    return bool(_SUM_ROW.fullmatch(heading_words(name))) or name.endswith(":")


def is_called_off(cell: str) -> bool:
    return bool(
        re.match(r"(?i)\W*(cancel|postponed|no (game|poker)|not played|tb[adc]\b|ausgefallen|annul)", cell)
    )


def sharers(cell: str) -> list[str]:
    """The players of a shared place: `Ana / Bo (chop)`."""
    return re.split(
        r" ?[/&] ?| and ", re.sub(r"(?i) ?\((chop|split|tie|deal)\w*\)| (chopped|tied)( it)?$", "", cell)
    )


@lru_cache(maxsize=4096)
def is_absence(cell: str) -> bool:
    return bool(_ABSENT.fullmatch(cell))
