"""What the room sees and hears: the player screens, their sounds, and keeping the computer awake.

A page is drawn from a `club.board.Board` alone, as a list of marks (`frame`, `sketch`); `painter` puts the
marks that changed on a canvas. Only `room`, `projector` and `controls` know the app, and nothing here writes
to a tournament but the announcement.
"""
