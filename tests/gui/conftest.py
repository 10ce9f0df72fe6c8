from tests.gui.fixtures import app, clock, club, root, user  # noqa: F401
from tests.gui.pseudo import pseudo  # noqa: F401
