"""Only those who are coming are taken from a list, each with the contact that it gives."""

import pytest

from tourney.exchange.name_lists import read_people
from tourney.formats.finding import Source
from tourney.formats.reading import Choices


def read(text):
    found = read_people(Source(text.encode()), Choices())
    assert not found.account.doubts
    return found


def chat(*messages):
    return "\n".join(f"[16/1/25, 21:0{n}:11] {message}" for n, message in enumerate(messages))


@pytest.mark.parametrize(
    "text",
    [
        'Name,Will you be playing?\nAna,"Yes, can\'t wait"\nBo,Why not\nCy,"No, can\'t make it"',
        "Name,Can you make it?\nAna,Can't wait!\nBo,Can't come before 8\nCy,Can't make it this time",
        "Name,Nimmst du teil?\nAna,Ja\nBo,Ja\nCy,Leider nicht",
        "Name,Response\nAna,Accepted\nBo,\nCy,Tentative",
        "Name,Attendee Status\nAna,Attending\nBo,Out\nCy,Not Attending",
        "Name,Phone\nAna,555-0101\nBo,555-0102\nNot coming,\nCy,555-0103",
        "Yes (2)\nAna\nBo\n\nNo (1)\nCy",
        "In:\nAna\nBo\n\nMaybe:\nCy",
        "*Confirmados:*\n1- Ana\n2- Bo\n\n*Não vão:*\nCy",
        "1. Ana\n2. Bo\n3. Cy (maybe)",
        chat("Ana: in", "Bo: in", "Cy: maybe"),
        "Dabei:\nAna\nBo\nNicht dabei:\nCy",
        chat("Ana: in", "Cy: in", "Bo: in, but Di is not coming", "Cy: sorry, can't come after all"),
        chat("Cy: Friday list\n1. Ana\n2. Bo", "Cy: I'll leave the key"),
    ],
)
def test_whoever_did_not_say_yes_is_told_as_left_out(text):
    found = read(text)
    assert [each.name for each in found.names] == ["Ana", "Bo"]
    assert "Cy" in " ".join(found.left_out)


def test_a_no_to_another_question_is_no_refusal():
    assert len(read("Name,Will you be rebuying?,Have you played before?\nAna,No,No\nBo,Yes,No").names) == 2


@pytest.mark.parametrize(
    "text",
    [
        'Ana Li <a@example.org>; "João Wu" <j@example.org>',
        "Ana Li <a@example.org>\nJoão Wu <j@example.org>",
        "1. Ana Li a@example.org\n2. João Wu (j@example.org)",
        "Name,E-mail 1 - Type,E-mail 1 - Value\nAna Li,Home,a@example.org\nJoão Wu,,j@example.org",
        "BEGIN:VCARD\r\nN:Li;Ana;;;\r\nitem1.EMAIL;type=HOME:a@exam\r\n ple.org\r\nEND:VCARD\r\n"
        "BEGIN:VCARD\r\nFN;ENCODING=QUOTED-PRINTABLE:=4A=6F=C3=A3=6F=\r\n=20Wu\r\nEMAIL:j@example.org\r\nEND:VCARD",
    ],
)
def test_addresses_come_along(text):
    people = [(each.name, each.contact) for each in read(text).names]
    assert people == [("Ana Li", "a@example.org"), ("João Wu", "j@example.org")]


def test_a_phone_number_after_a_name_is_kept_and_chips_are_not_one():
    assert [each.contact for each in read("Ana - 555-123-0101\nBo - 1 200 000").names] == ["555-123-0101", ""]


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("Ana, Bo, c@example.org", "c@example.org"),
        ("BEGIN:VCARD\nFN:Ana\nBDAY:1980-01-02\nEND:VCARD", "BDAY"),
    ],
)
def test_what_has_no_place_is_told(text, unused):
    assert unused in " ".join(read(text).left_out)
