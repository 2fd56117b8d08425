"""python-dbusmock's NetworkManager, logind and timedated on the private bus that is named.

Added to its templates, as the real daemons behave: timedated refuses a time while NTP is on, and a
zone that it lacks; an adapter has one connection, fails on a wrong password, and lists no other
network while it is an access point.
"""

import json
import sys

import dbus
import dbus.service
from dbus.mainloop.glib import DBusGMainLoop
from dbusmock.mockobject import DBusMockObject, objects
from dbusmock.templates import networkmanager
from gi.repository import GLib

NM = "org.freedesktop.NetworkManager"
TIME = "org.freedesktop.timedate1"
ZONES = ["Etc/UTC", "UTC", "Asia/Tokyo", "Asia/Kolkata"]
PASSWORD = "cats and doves"
PSK, ENTERPRISE = 0x100, 0x200

DBusGMainLoop(set_as_default=True)
bus = dbus.bus.BusConnection(sys.argv[1])


def daemon(name, path, interface, template=None):
    mock = DBusMockObject(dbus.service.BusName(name, bus), path, interface, {}, None, name == NM)
    objects[path] = mock
    if template:
        mock.AddTemplate(template, {})
    return mock


def refusal(words):
    return dbus.exceptions.DBusException(words, name="org.freedesktop.DBus.Error.InvalidArgs")


def set_time(mock, *_):
    if mock.Get(TIME, "NTP"):
        raise refusal("Automatic time synchronization is enabled")


def set_zone(mock, zone, _interactive):
    if zone not in ZONES:
        raise refusal("Invalid or not installed time zone")
    mock.Set(TIME, "Timezone", zone)


def activate(mock, profile, device, point):
    for active in list(manager.Get(NM, "ActiveConnections")):
        networkmanager.RemoveActiveConnection(root, device, active)
    settings = objects[profile].settings
    is_hotspot = settings["802-11-wireless"]["mode"] == "ap"
    objects[wifi].access_points = [] if is_hotspot else list(points)
    if is_hotspot or settings.get("802-11-wireless-security", {}).get("psk", PASSWORD) == PASSWORD:
        return networkmanager.activate_connection(mock, profile, device, point)
    return dbus.ObjectPath("/")


def profiles(_):
    def plain(value):
        if isinstance(value, dict):
            return {str(key): plain(item) for key, item in value.items()}
        if isinstance(value, list):
            return bytes(value).decode() if value.signature == "y" else [plain(it) for it in value]
        return f"{type(value).__name__} {value}"

    paths = objects[networkmanager.SETTINGS_OBJ].ListConnections()
    return json.dumps([plain(objects[path].settings) for path in paths])


def lose_network(_):
    for active in list(manager.Get(NM, "ActiveConnections")):
        networkmanager.RemoveActiveConnection(root, wifi, active)


def show_networks(_):
    objects[wifi].access_points = list(points)


root = daemon(NM, networkmanager.MAIN_OBJ, NM, "networkmanager")
manager = objects[networkmanager.MANAGER_OBJ]
manager.AddMethod(NM, "ActivateConnection", "ooo", "o", activate)
wifi = root.AddWiFiDevice("wlan0", "wlan0", 30)
objects[wifi].AddMethod(NM + ".Device.Wireless", "RequestScan", "a{sv}", "", lambda m, _: show_networks(m))
points = [
    root.AddAccessPoint(wifi, f"ap{i}", name, f"00:00:00:00:00:0{i}", 2, 2412, 54, strength, security)
    for i, (name, strength, security) in enumerate(
        [("Cafe", 40, 0), ("ねこの家", 30, PSK), ("ねこの家", 80, PSK), ("Office", 20, ENTERPRISE), ("", 9, 0)]
    )
]

daemon("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager", "logind")

timedated = daemon(TIME, "/org/freedesktop/timedate1", TIME, "timedated")
timedated.Set(TIME, "NTPSynchronized", False)
timedated.AddMethod(TIME, "SetNTP", "bb", "", lambda mock, on, _: mock.Set(TIME, "NTP", on))
timedated.AddMethod(TIME, "SetTime", "xbb", "", set_time)
timedated.AddMethod(TIME, "SetTimezone", "sb", "", set_zone)
timedated.AddMethod(TIME, "ListTimezones", "", "as", lambda _: ZONES)

SYSTEMD = "org.freedesktop.systemd1"
systemd = daemon(SYSTEMD, "/org/freedesktop/systemd1", SYSTEMD + ".Manager")
systemd.AddMethod("", "StartUnit", "ss", "o", 'ret = "/org/freedesktop/systemd1/job/1"')

control = daemon("test.Host", "/test", "test.Host")
control.AddMethod("", "Profiles", "", "s", profiles)
control.AddMethod("", "LoseNetwork", "", "", lose_network)
control.AddMethod("", "RadioOff", "", "", lambda _: manager.Set(NM, "WirelessEnabled", False))
control.AddMethod("", "Synchronise", "", "", lambda _: timedated.Set(TIME, "NTPSynchronized", True))

print("ready", flush=True)
GLib.MainLoop().run()
