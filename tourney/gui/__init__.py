"""The desktop app: `app` is the director's window, `screens` what it shows, and `player_screen` the TV.

Only the files that assemble the app import `app`: every other part is handed one of the `hosts`.
It changes a tournament only through `tourney.club`. Colours, fonts and sizes come from `widgets.theme`.
"""
