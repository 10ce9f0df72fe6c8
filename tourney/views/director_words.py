"""The words that never change on the director's page, by the key that its HTML and script use."""

from tourney.text import Message

DIRECTOR_PAGE = {
    "find_a_player": Message("Find a player"),
    "undo": Message("Undo"),
    "redo": Message("Redo"),
}
