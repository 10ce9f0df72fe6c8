"""How big a home game's prices are in each currency. Only for suggestions: these are no exchange rates."""

_ABOUT_A_DOLLAR = {
    5: "AED BRL CNY DKK ILS MYR PEN PLN QAR RON SAR",
    10: "HKD MAD NOK SEK",
    25: "CZK MXN THB TWD ZAR",
    50: "EGP INR PHP TRY UAH UYU",
    100: "BDT ISK JPY KES RSD RUB",
    250: "HUF LKR PKR",
    500: "CRC KZT",
    1_000: "ARS CLP KRW NGN",
    2_500: "MNT TZS UGX",
    5_000: "COP KHR PYG",
    10_000: "IDR UZS",
    25_000: "LAK VND",
}


def about_a_dollar(currency: str) -> int:
    """In whole units, and such that 20 of them are a round figure."""
    for units, currencies in _ABOUT_A_DOLLAR.items():
        if currency in currencies.split():
            return units
    return 1
