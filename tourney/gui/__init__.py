"""The desktop app: `app` is the director's window, `screens` what it shows, `room` the player screen.

Only the files that assemble the app import `app`: every other part is handed one of the `hosts`.
It changes a tournament only through `tourney.club`. Only `widgets` styles Tk, and only `system` knows
one operating system from another.
"""
