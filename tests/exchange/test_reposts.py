import pytest

from tourney.exchange.name_lists import parse_names, read_names


def chat(*lists):
    lines = []
    for day, names in enumerate(lists, 13):
        lines.append(f"[{day}/12/2026, 18:01:02] Ana: Friday list")
        lines += [f"{number}. {name}" for number, name in enumerate(names.split(", "), 1)]
    return "\n".join(lines)


def people(found):
    return {each.name for each in found.names}


def test_someone_who_dropped_out_of_a_reposted_list_is_left_out_with_a_word(tmp_path):
    text = chat("Ana, Bruno, Carla, Edu", "Ana, Bruno, Carla, Edu, Fay", "Ana, Carla, Edu, Fay, Dino")
    path = tmp_path / "chat.txt"
    path.write_text(text, encoding="utf-8")
    for found in (parse_names(text), read_names(path)):
        assert people(found) == {"Ana", "Carla", "Edu", "Fay", "Dino"}
        assert 'Row 3 ("2. Bruno") is not in the latest copy of the list.' in found.left_out


@pytest.mark.parametrize(
    "lists",
    [
        pytest.param(("Ana, Bruno, Carla, Edu", "Ana, Carla, Edu", "Ana, Carla, Edu, Bruno"), id="came back"),
        pytest.param(("Ana, Bruno, Carla, Edu", "Edu, Ana, Carla"), id="another order"),
        pytest.param(("Ana, Bruno, Carla", "Ana, Carla, Edu"), id="two podiums"),
        pytest.param(("Ana, Bruno", "Carla, Edu"), id="two tables"),
        pytest.param(
            ("Ana: 90, Carla: 80, Edu: 70, Bruno: 60", "Ana: 120, Carla: 110, Edu: 100"), id="standings"
        ),
    ],
)
def test_nobody_else_is_taken_to_have_dropped_out(lists):
    assert people(parse_names(chat(*lists))) == {"Ana", "Bruno", "Carla", "Edu"}
