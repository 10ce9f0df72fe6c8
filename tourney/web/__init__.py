"""The pages for phones and TVs. It may use `club` and what is below it, and never Tk.

Two threads meet here. On the club's own thread, `site` builds the `public`, `director` and `seat` pages,
checks `keys` and carries out what phones ask. On the other, `server`, `guards` and `routes` speak HTTP and
never touch the club. Pages cross over as bytes through the `feed`, and requests come back through
`main_thread`.
"""

USUAL_PORT = 8080
EVERY_NETWORK = "0.0.0.0"
