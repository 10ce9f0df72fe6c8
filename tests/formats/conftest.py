import shutil

import pytest

from tests.formats.pinned import HERE, RELEASES


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def folder(release, tmp_path, monkeypatch):
    """A copy of the release's club and what lay beside it, for a user with an empty home."""
    for name in ("HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return shutil.copytree(HERE / release / "club", tmp_path / "club")
