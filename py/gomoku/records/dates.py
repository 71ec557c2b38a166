"""A date as SGF wants it, YYYY-MM-DD, from the ways that people and programs spell it."""

import re
from datetime import date

from gomoku.records.decoding import narrow

# SGF also allows a year or a month alone, and lists such as 1996-05-06,07,08.
_PART = r"(?:0[1-9]|[12][0-9]|3[01])"
_WHOLE = rf"[0-9]{{4}}(?:-(?:0[1-9]|1[0-2])(?:-{_PART})?)?"
_STANDARD = re.compile(rf"{_WHOLE}(?:,(?:{_WHOLE}|{_PART}(?:-{_PART})?))*+")
_MONTHS = (
    *("jan|янв", "feb|фев", "mar|mär|мар", "apr|апр", "may|mai|ма[йя]", "jun|июн", "jul|июл"),
    *("aug|авг", "sep|сен", "o[ck]t|окт", "nov|ноя", "de[cz]|дек"),
)
_YEAR, _SMALL = r"(?P<year>[12][0-9]{3})", r"[0-9]{1,2}(?![0-9:])"
_GAP = r"\s?[-./,年月년월\s]\s?"
_DAY = rf"(?P<day>{_SMALL})(?:st|nd|rd|th)?"
_NAME = rf"(?<![^\W0-9])(?P<name>(?:{'|'.join(_MONTHS)})[^\W0-9]*+)\.?"
_SPELLINGS = tuple(
    re.compile(rf"(?<![0-9]){pattern}(?![0-9])")
    for pattern in (
        rf"(?P<first>{_SMALL})(?P<gap>{_GAP})(?P<second>{_SMALL}){_GAP}{_YEAR}",
        rf"{_DAY}(?:{_GAP}| of )?{_NAME}(?:{_GAP})?{_YEAR}",
        rf"{_NAME}(?:{_GAP}{_DAY})?{_GAP}{_YEAR}",
        rf"{_YEAR}{_GAP}{_NAME}(?:{_GAP}{_DAY})?",
        rf"{_YEAR}{_GAP}(?P<month>{_SMALL})(?:{_GAP}{_DAY})?",
        rf"{_YEAR}(?P<month>[01][0-9])(?P<day>[0-3][0-9])(?:[0-9]{{4}}|[0-9]{{6}})?",
        rf"(?P<month>{_SMALL}){_GAP}{_YEAR}",
        _YEAR,
    )
)
_SAYS_NOTHING = re.compile(r"[\W0年月日号號년월일г]*")


def standard_date(text: str) -> tuple[str, bool]:
    """The date, as far as it is certain, and whether that is all that `text` says.

    >>> standard_date("2020.8.1"), standard_date("01/02/2024")
    (('2020-08-01', True), ('2024', False))
    """
    plain = narrow(text[:200]).strip().lower()
    if _STANDARD.fullmatch(plain):
        return plain, True
    found = next(filter(None, (spelling.search(plain) for spelling in _SPELLINGS)), None)
    if not found:
        return "", bool(_SAYS_NOTHING.fullmatch(plain))
    year = found["year"]
    is_all = bool(_SAYS_NOTHING.fullmatch(plain[: found.start()] + plain[found.end() :]))
    try:
        month, day = _month_and_day(found.groupdict(""))
        whole = date(int(year), month or 1, day or 1).isoformat()
    except ValueError:
        return year, False
    return whole[: 4 if not month else 7 if not day else 10], is_all


def _month_and_day(parts: dict[str, str]) -> tuple[int, int]:
    """0 for one that is not given."""
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        if second > 12:
            return first, second
        if first > 12 or first == second or "." in parts["gap"]:  # Dots put the day first.
            return second, first
        raise ValueError("either may be the day")
    named = (n for n, names in enumerate(_MONTHS, 1) if re.match(names, parts.get("name", "")))
    return next(named, int(parts.get("month") or 0)), int(parts.get("day") or 0)
