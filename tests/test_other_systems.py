"""Decisions for Windows and macOS, with those systems' answers given as data."""

import os
import struct
from pathlib import PureWindowsPath

import pytest

from tourney.club.own_folder import belongs_to_store_python, on_windows
from tourney.text.display_order import display_order_in_python
from tourney.web import addresses, routers

WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.7")


@pytest.mark.parametrize(
    ("other", "has_a_router"),
    [
        (("Realtek PCIe GbE Family Controller", "192.168.0.5"), False),
        (("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"), False),
        (("PANGP Virtual Ethernet Adapter", "192.168.200.4"), True),
        (("TAP-Windows Adapter V9", "192.168.255.6"), True),
        (("Generic Mobile Broadband Adapter", "192.168.8.2"), True),
    ],
)
def test_wifi_outranks_a_dead_or_virtual_adapter(other, has_a_router):
    routed = {WIFI[1], other[1]} if has_a_router else {WIFI[1]}
    assert addresses.ranked([other, WIFI], routed) == [WIFI[1], other[1]]


def test_a_virtual_switch_that_has_the_router_is_the_network_and_a_macs_bridge_is_not():
    switch, dead = ("Hyper-V Virtual Ethernet Adapter", "10.0.0.7"), ("Realtek PCIe", "192.168.0.5")
    assert addresses.ranked([dead, switch], {"10.0.0.7"})[0] == "10.0.0.7"
    mac = [("bridge100", "192.168.64.1"), ("vnic0", "10.211.55.2"), ("en0", "10.0.0.7")]
    assert addresses.ranked(mac)[0] == "10.0.0.7"


def test_routers_are_read_from_windows_table():
    rows = [(0, 0, 0, 0x0100000A, 12), (0xA8C0, 0xFFFFFF, 0, 0x0500A8C0, 7), (0, 0, 0, 0, 31)]
    table = struct.pack("<I", 3) + b"".join(struct.pack("<14I", *row, *[9] * 9) for row in rows)
    assert routers.in_windows_table(table + bytes(100)) == {12}


def test_routers_are_read_from_linuxs_table(tmp_path):
    for index, (name, state) in enumerate({"eth0": "down", "wlan0": "up", "docker0": "up"}.items(), 2):
        (tmp_path / name).mkdir()
        (tmp_path / name / "operstate").write_text(f"{state}\n")
        (tmp_path / name / "ifindex").write_text(f"{index}\n")
    table = (
        "Iface\tDestination\tGateway \tFlags\n"
        "eth0\t00000000\t0100A8C0\t0003\nwlan0\t00000000\t0100000A\t0003\ndocker0\t000011AC\t00000000\t0001\n"
    )
    assert routers.in_linux_table(table, tmp_path) == {3}


def made(folder, name="club.tourney", when=1_700_000_000):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).touch()
    os.utime(folder / name, (when, when))
    return folder


def test_a_new_club_is_kept_out_of_the_store_pythons_folder_and_any_python_finds_it(tmp_path):
    usual = made(tmp_path / "AppData/Local/tourney", "window.json")
    assert on_windows(usual, tmp_path, redirected=False) == usual
    lasting = on_windows(usual, tmp_path, redirected=True)
    assert lasting == tmp_path / "tourney-club"
    assert on_windows(usual, tmp_path, redirected=False) == usual
    made(lasting)
    assert on_windows(usual, tmp_path, redirected=False) == lasting


@pytest.mark.parametrize("redirected", [True, False])
@pytest.mark.parametrize("trace", ["club.tourney", "chosen-club.txt", "club.tourney-backups"])
def test_an_existing_club_is_found_where_it_is(tmp_path, redirected, trace):
    local = tmp_path / "AppData/Local"
    private = "Packages/PythonSoftwareFoundation.Python.{}_qbz5n2kfra8p0/LocalCache/Local/tourney"
    made(local / private.format("3.13"), trace, when=1_600_000_000)
    last_used = made(local / private.format("3.12"), trace)
    assert on_windows(local / "tourney", tmp_path, redirected) == last_used
    assert on_windows(made(local / "tourney", trace), tmp_path, redirected) == local / "tourney"


def test_the_stores_python_is_known_by_its_folder():
    store = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.0.0_x64__qbz5n2kfra8p0"
    assert belongs_to_store_python(PureWindowsPath(store))
    assert not belongs_to_store_python(PureWindowsPath(r"C:\Users\Ana\AppData\Local\Programs\Python312"))


@pytest.mark.parametrize(
    ("line", "direction", "drawn"),
    [
        ("Seat 3: דוד כהן", "L", "Seat 3: ןהכ דוד"),
        ("דוד (12)", "R", "(12) דוד"),
        ("\u2067דן\u2069", "R", "ןד"),
    ],
)
def test_right_to_left_names_are_ordered_without_compiled_code(line, direction, drawn):
    assert display_order_in_python(line, direction) == drawn
