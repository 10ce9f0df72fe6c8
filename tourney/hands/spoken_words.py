"""The words that players say when they act, as data: one `Vocabulary` for each language."""

from collections.abc import Mapping
from typing import NamedTuple


class Vocabulary(NamedTuple):
    """All in lower case. An action is fold, check, call, raise, pot or all in."""

    actions: Mapping[str, str]
    phrases: Mapping[str, str]
    """Patterns that span words, and the one word that each stands for."""
    numbers: Mapping[str, int]
    hundred: frozenset[str]
    scales: Mapping[str, int]
    fillers: frozenset[str]
    whose_bet: frozenset[str]
    """Fillers only in a call: "call you" is clear, but "raise you 500" may not be a total."""
    examples: str
    hint: str
    """An action and an amount, short enough for an empty field."""
    half: frozenset[str] = frozenset()
    drops_last_scale: bool = False
    """Whether "two thousand five" may be short for 2,500."""


_ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

ENGLISH_WORDS = Vocabulary(
    actions={
        "fold": "fold", "check": "check", "call": "call", "see": "call", "pot": "pot",
        "allin": "all in", "shove": "all in",
        "raise": "raise", "reraise": "raise", "bet": "raise", "make": "raise", "complete": "raise",
    },
    phrases={r"i['’]m\b": "", r"all\W*in": "allin", r"\b(?:your|that) (?:bet|raise)\b": "your"},
    numbers={word: n for n, word in enumerate(f"{_ONES} seventeen eighteen nineteen".split(), 1)}
    | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)},
    hundred=frozenset({"hundred"}),
    scales={"k": 1000, "thousand": 1000, "grand": 1000, "m": 10**6, "million": 10**6},
    fillers=frozenset({"i", "ll", "am", "will", "to", "it", "a", "and", "the", "total", "re", "go"}),
    whose_bet=frozenset({"you", "your", "that", "then"}),
    examples="fold, check, call, bet, raise, pot, all in",
    hint="raise, five",
)  # fmt: skip


def _counting(words: str, first: int = 1, step: int = 1) -> dict[str, int]:
    """A slash parts the ways to say one number."""
    return {word: first + n * step for n, ways in enumerate(words.split()) for word in ways.split("/")}


def _with_english(
    actions: Mapping[str, str],
    phrases: Mapping[str, str],
    numbers: Mapping[str, int],
    scales: Mapping[str, int],
    *,
    hundred: str = "",
    half: str,
    fillers: str,
    whose_bet: str,
    examples: str,
    hint: str,
    drops_last_scale: bool = False,
) -> Vocabulary:
    """Players mix English in, as in "raise para 2.500". `actions` has the words for each, without accents."""
    said = {word: action for action, words in actions.items() for word in words.split()}
    return Vocabulary(
        {**ENGLISH_WORDS.actions, **said},
        {**ENGLISH_WORDS.phrases, **phrases},
        numbers,
        frozenset(hundred.split()),
        {"k": 1000, "m": 10**6, **scales},
        ENGLISH_WORDS.fillers | set(fillers.split()),
        frozenset(whose_bet.split()),
        examples,
        hint,
        frozenset(half.split()),
        drops_last_scale,
    )


_PORTUGUESE = _with_english(
    {
        "fold": "desisto desistir corro largo foldo", "check": "mesa passo passar bato",
        "call": "pago pagar cubro igualo", "pot": "pote", "all in": "tudo",
        "raise": "aumento aumentar reaumento aposto apostar aposta subo completo",
    },
    {r"\b(?:sua|essa|tua) aposta\b|\b(?:seu|esse|teu) (?:aumento|raise)\b": "seu",
     r"\b(?:es)?tou? fora\b": "fold", r"\b(?:pra|para) ver\b": "",
     r"\btodas as (?:minhas )?fichas\b": "tudo"},
    _counting("um/uma dois/duas tres quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze")
    | _counting("quinze dezesseis/dezasseis dezessete/dezassete dezoito dezenove/dezanove", 15)
    | _counting("vinte trinta quarenta cinquenta sessenta setenta oitenta noventa", 20, 10)
    | _counting("cem/cento duzentos/duzentas trezentos/trezentas quatrocentos/quatrocentas", 100, 100)
    | _counting("quinhentos/quinhentas seiscentos/seiscentas setecentos/setecentas", 500, 100)
    | _counting("oitocentos/oitocentas novecentos/novecentas", 800, 100),
    {"mil": 1000, "milhao": 10**6, "milhoes": 10**6, "mi": 10**6},
    half="meio meia",
    fillers="eu vou dou para pra e o os de no em fichas estou",
    whose_bet="seu seus sua suas teu teus esse esses entao depois",
    examples="desisto, mesa, pago, aposto, aumento, pote, all-in",
    hint="aumento, cinco",
)  # fmt: skip

_SPANISH = _with_english(
    {
        "fold": "retiro retirarse tiro foldeo", "check": "paso pasar chequeo",
        "call": "pago pagar veo igualo igualar voy", "pot": "bote pozo", "all in": "todo resto",
        "raise": "subo subir resubo apuesto apostar apuesta aumento completo",
    },
    {r"\bno voy\b": "fold", r"\bvoy (?=allin|con |a (?:subir|apostar|pasar))": "",
     r"\b(?:tu|su|esa|la) (?:apuesta|subida)\b": "tu", r"\bveinti(?=\w)": "veinte "},
    _counting("un/uno/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince")
    | _counting("dieciseis diecisiete dieciocho diecinueve", 16)
    | _counting("veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa", 20, 10)
    | _counting("cien/ciento doscientos/doscientas trescientos/trescientas", 100, 100)
    | _counting("cuatrocientos/cuatrocientas quinientos/quinientas seiscientos/seiscientas", 400, 100)
    | _counting("setecientos/setecientas ochocientos/ochocientas novecientos/novecientas", 700, 100),
    {"mil": 1000, "millon": 10**6, "millones": 10**6},
    half="medio media",
    fillers="yo me lo la las los el mi hasta y con de en hago fichas",
    whose_bet="tu tus su sus te esos eso luego",
    examples="me retiro, paso, igualo, apuesto, subo, bote, all-in",
    hint="subo, cinco",
)  # fmt: skip

_GERMAN_TENS = "zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig"
_GERMAN = _with_english(
    {
        "fold": "passe passen folde raus aussteigen", "check": "checke schiebe schieben klopfe",
        "call": "calle mit mitgehen sehen halte", "pot": "pott", "all in": "alles",
        "raise": "erhohe erhohen erhohung setze setzen biete",
    },
    {"oe": "o", "ue": "u", r"\bsteige aus\b": "fold", r"\bdeinen einsatz\b|\bdeine erhohung\b": "deine",
     "anderthalb": "eineinhalb", "einhalb": " halb ", "(hundert|tausend)(?:und)?": r" \1 ",
     # "fünfundzwanzig" has its units first.
     rf"(\w+)und({_GERMAN_TENS.replace(' ', '|')})": r"\2 \1"},
    _counting("ein/eins/eine zwei/zwo drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn")
    | _counting("vierzehn funfzehn sechzehn siebzehn achtzehn neunzehn", 14)
    | _counting(_GERMAN_TENS, 20, 10),
    {"tausend": 1000, "tsd": 1000, "million": 10**6, "millionen": 10**6, "mio": 10**6},
    hundred="hundert",
    half="halb",
    fillers="ich gehe geh bin auf und den insgesamt chips",
    whose_bet="deine deinen die das dann",
    examples="passe, schiebe, gehe mit, setze, erhöhe, Pot, All-in",
    hint="erhöhe, fünf",
)  # fmt: skip

_VIETNAMESE_TENS = "hai ba bon nam sau bay tam chin"
_VIETNAMESE = _with_english(
    {"fold": "bo up", "check": "xem qua nhuong", "call": "theo", "raise": "to cuoc dat nang"},
    {r"\b(?:tat|xa) (?:tay|lang)\b|\b(?:choi|theo) het\b|\bto (?:het|tat)\b": "allin",
     r"\btheo cuoc\b": "theo", r"\bbo (?:cuoc|bai)\b": "bo", r"\b(raise|bet|call) to\b": r"\1",
     rf"\b({_VIETNAMESE_TENS.replace(' ', '|')}) (?:muoi|chuc)\b": r"\1muoi", r"\bkhong tram\b": ""},
    _counting("mot hai ba bon/tu nam/lam sau bay tam chin muoi")
    | {f"{word}muoi": tens for word, tens in _counting(_VIETNAMESE_TENS, 20, 10).items()},
    {"nghin": 1000, "ngan": 1000, "trieu": 10**6, "tr": 10**6},
    hundred="tram",
    half="ruoi",
    fillers="toi minh em anh chi len thanh bai luot va tong chip phinh linh le lai",
    whose_bet="ban cua roi",
    examples="bỏ bài, check, theo, cược, tố, pot, all-in",
    hint="tố, năm",
    drops_last_scale=True,
)  # fmt: skip

# Vietnamese is tried first: without its accents, the others would take "tố" for "to".
OTHER_LANGUAGES = {"vi": _VIETNAMESE, "pt_BR": _PORTUGUESE, "es": _SPANISH, "de": _GERMAN}
