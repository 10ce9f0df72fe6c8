"""What the players see and hear: the player screens, their sounds, and keeping the computer awake.

A page is drawn from a `PublicView` alone, as a list of shapes (`frame`, `sketch`); `painter` puts the shapes
that changed on a canvas. Only `player_screens`, `projector` and `controls` know the app, and nothing here
writes to a tournament but the announcement. The words come from `views`.
"""
