"""A python-dbusmock template: BlueZ with one adapter, and Pixels dice that a test controls.

As in BlueZ, a die is listed only once a search has heard it, its characteristics exist only while
it is connected, and its messages reach only a client that has subscribed on this connection.
"""

import dbus
from dbusmock import mockobject

BUS_NAME = "org.bluez"
MAIN_OBJ = "/"
SYSTEM_BUS = True
IS_OBJECT_MANAGER = True

CONTROL = "test.Pixels"
ADAPTER = "org.bluez.Adapter1"
DEVICE = "org.bluez.Device1"
CHARACTERISTIC = "org.bluez.GattCharacteristic1"
HCI = "/org/bluez/hci0"

objects = mockobject.objects
dice = {}
adverts = {}


def change(path, interface, name, value):
    objects[path].props[interface][name] = value
    objects[path].EmitSignal(
        dbus.PROPERTIES_IFACE, "PropertiesChanged", "sa{sv}as", [interface, {name: value}, []]
    )


def failure(name, words):
    return dbus.exceptions.DBusException(words, name="org.bluez.Error." + name)


class Die:
    def __init__(self, address, name, uuids, identity):
        self.address, self.name, self.identity = address, name, identity
        self.service, self.notify_uuid, self.write_uuid = uuids.split()
        self.path = HCI + "/dev_" + address.replace(":", "_")
        self.notifies = self.path + "/service000a/char000b"
        self.writes = self.path + "/service000a/char000e"
        self.awake = True
        self.subscribed = False
        self.written = []

    def advertise(self):
        heard = self.awake and objects[HCI].props[ADAPTER]["Discovering"]
        if heard and self.path not in objects:
            properties = {
                "Address": self.address,
                "Alias": self.name,
                "UUIDs": dbus.Array([self.service], signature="s"),
                "Connected": dbus.Boolean(False),
                **adverts.get(self.address, {}),
            }
            methods = [
                ("Connect", "", "", lambda _: self.connect()),
                ("Disconnect", "", "", lambda _: self.disconnect()),
            ]
            objects["/"].AddObject(self.path, DEVICE, properties, methods)
        if heard:
            change(self.path, DEVICE, "RSSI", dbus.Int16(-60))
        elif self.path in objects:
            objects[self.path].props[DEVICE].pop("RSSI", None)

    def connect(self):
        if not self.awake or self.notifies in objects:
            raise failure("Failed", "le-connection-abort-by-local")
        subscribe = ("StartNotify", "", "", lambda _: self.subscribe())
        write = ("WriteValue", "aya{sv}", "", lambda _, value, _options: self.receive(value))
        objects["/"].AddObject(self.notifies, CHARACTERISTIC, {"UUID": self.notify_uuid}, [subscribe])
        objects["/"].AddObject(self.writes, CHARACTERISTIC, {"UUID": self.write_uuid}, [write])
        change(self.path, DEVICE, "Connected", dbus.Boolean(True))

    def disconnect(self):
        if self.notifies in objects:
            self.subscribed = False
            objects["/"].RemoveObject(self.notifies)
            objects["/"].RemoveObject(self.writes)
            change(self.path, DEVICE, "Connected", dbus.Boolean(False))

    def subscribe(self):
        self.subscribed = True

    def receive(self, value):
        request = bytes(value).hex()
        self.written.append(request)
        self.send({"01": self.identity, "21": "225700"}.get(request, "1e"))

    def send(self, message):
        if self.subscribed and message:
            value = dbus.Array(bytes.fromhex(message), signature="y")
            change(self.notifies, CHARACTERISTIC, "Value", value)


def discover(on):
    if on == objects[HCI].props[ADAPTER]["Discovering"]:
        if on:
            raise failure("InProgress", "Operation already in progress")
        raise failure("Failed", "No discovery started")
    change(HCI, ADAPTER, "Discovering", dbus.Boolean(on))
    for die in dice.values():
        die.advertise()


def load(mock, _parameters):
    mock.AddObject(
        HCI,
        ADAPTER,
        {"Powered": dbus.Boolean(True), "Discovering": dbus.Boolean(False)},
        [
            ("SetDiscoveryFilter", "a{sv}", "", ""),
            ("StartDiscovery", "", "", lambda _: discover(True)),
            ("StopDiscovery", "", "", lambda _: discover(False)),
        ],
    )


@dbus.service.method(CONTROL, in_signature="ssss")
def Add(_, address, name, uuids, identity):
    dice[address] = Die(address, name, uuids, identity)
    dice[address].advertise()


@dbus.service.method(CONTROL, in_signature="sss")
def Advertise(_, address, manufacturer, information):
    def data(key, signature, text):
        value = dbus.Array(bytes.fromhex(text), signature="y", variant_level=1)
        return dbus.Dictionary({key: value} if text else {}, signature=signature)

    adverts[address] = {
        "ManufacturerData": data(dbus.UInt16(0xFFFF), "qv", manufacturer),
        "ServiceData": data("0000180a-0000-1000-8000-00805f9b34fb", "sv", information),
    }


@dbus.service.method(CONTROL, in_signature="ss")
def Send(_, address, messages):
    for message in messages.split():
        dice[address].send(message)


@dbus.service.method(CONTROL, in_signature="ss")
def Awake(_, address, awake):
    dice[address].awake = awake == "true"
    dice[address].disconnect()
    dice[address].advertise()


@dbus.service.method(CONTROL)
def LeaveSearching(_):
    discover(True)


@dbus.service.method(CONTROL, in_signature="s")
def Power(_, on):
    change(HCI, ADAPTER, "Powered", dbus.Boolean(on == "true"))


@dbus.service.method(CONTROL, in_signature="s", out_signature="s")
def Written(_, address):
    return " ".join(dice[address].written)


@dbus.service.method(CONTROL, in_signature="s", out_signature="s")
def Connected(_, address):
    return str(dice[address].notifies in objects)


@dbus.service.method(CONTROL, out_signature="s")
def Searching(_):
    return str(bool(objects[HCI].props[ADAPTER]["Discovering"]))
