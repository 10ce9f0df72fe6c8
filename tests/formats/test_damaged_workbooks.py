import io
import struct
from contextlib import suppress
from random import Random

import pytest
import xlwt

from tests.formats.test_finding import cells, ods
from tourney.errors import Refused


def repeated(rows, columns, text="Ana"):
    cell = f'<t:c t:number-columns-repeated="{columns}"><t:p>{text}</t:p></t:c>'
    return f'<t:table-row t:number-rows-repeated="{rows}">{cell}</t:table-row>'


def xls():
    book, data = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("One").write(0, 0, "Ana")
    book.save(data)
    return data.getvalue()


def small_xls(last_link):
    """Its workbook is in 32 small sectors, of which the last names `last_link` as the next."""
    whole = xls()
    header, stream = bytearray(whole[:512]), whole[512 : 512 + 2048]
    struct.pack_into("<iiiii", header, 44, 1, 5, 0, 4096, 6)
    struct.pack_into("<i", header, 64, 1)
    struct.pack_into("<i", header, 76, 4)
    sectors = struct.pack("<128i", 1, 2, 3, -2, -3, -2, -2, *[-1] * 121)
    directory = bytearray(whole[-512:])
    for entry in (0, 128):
        struct.pack_into("<ii", directory, entry + 116, 0, 2048)
    small_sectors = struct.pack("<128i", *range(1, 32), last_link, *[-1] * 96)
    return bytes(header + stream + sectors + directory + small_sectors)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (repeated(1, 10**9), "1,000 columns"),
        (repeated(10**9, 10**9), "cells at most"),
        (repeated(400, 1000, "é " * 900), "more than 30 MB"),
        ("<t:table>" * 45 + repeated(400, 100) + "</t:table>" * 45, "cells at most"),
    ],
    ids=range(4),
)
def test_repeats_in_a_small_file_are_bounded(rows, cause):
    with pytest.raises(Refused, match=cause):
        cells(ods(rows))


def test_sectors_in_a_circle():
    assert cells(small_xls(-2)) == [[("Ana",)]]
    with pytest.raises(Refused, match="damaged"):
        cells(small_xls(0))


@pytest.mark.parametrize("whole", [xls(), small_xls(-2), ods(repeated(2, 3))], ids=["xls", "small", "ods"])
def test_cut_short_or_with_changed_bytes_is_read_or_refused(whole):
    random = Random(1)
    for _try in range(60):
        data = bytearray(whole)
        data[random.randrange(len(data))] = random.choice([0, 1, 127, 255])
        for damaged in (data, whole[: random.randrange(4, len(whole))]):
            with suppress(Refused):
                assert cells(bytes(damaged))
