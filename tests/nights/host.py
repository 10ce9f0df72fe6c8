"""The person running an evening: the window's driver, a wall clock, and the moves made all night."""


class Host:
    def __init__(self, user, time):
        """`time` is what the wall clock shows now."""
        self.user, self.app = user, user.app
        self.midnight = user.clock() - _milliseconds(time)

    def at(self, time):
        self.user.wait(seconds=(self.moment(time) - self.user.clock()) // 1000)

    def moment(self, time):
        return self.midnight + _milliseconds(time)

    def to(self, name, *keys):
        self.user.select(name)
        self.user.press(*keys)

    def menu(self, button, *items):
        self.user.click(button)
        for item in items:
            self.user.choose(item)

    def more(self, name, *items):
        self.user.select(name)
        self.menu("More", *items)

    def command(self, *lines):
        self.user.press("/")
        for line in lines:
            self.user.paste(line)
            self.user.press("Enter")
            assert not self.app.command_bar.line.get(), self.user.toast
        self.user.press("Esc")

    @property
    def state(self):
        return self.app.tournament.state

    @property
    def status(self):
        return self.app.tournament.status()

    @property
    def clock(self):
        return self.app.header.level.caption.text, self.app.header.time.text

    @property
    def to_do(self):
        """What is due now, without what is still to come."""
        return " ".join(notice.title for notice in self.app.banners.shown)

    def player(self, name):
        return next(player for player in self.status["players"] if player["name"] == name)

    def places(self, *names):
        return [self.player(name)["place"] for name in names]

    def row(self, name):
        return next(row for row in self.user.rows() if row[0] == name)


def _milliseconds(time):
    hours, minutes = map(int, time.split(":"))
    return (hours * 60 + minutes) * 60_000
