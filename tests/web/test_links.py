"""A shared link holds an address that phones can reach. The network adapters are made up."""

import ifaddr
import pytest
from ifaddr import IP, Adapter

from app.cli.greeting import greet
from app.config import Config
from app.web import links
from app.web.links import Links

LAPTOP = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "10.0.0.7"}


@pytest.fixture
def machine(monkeypatch):
    def having(addresses, container=False, published=""):
        ipv6 = IP(("fe80::1", 0, 0), 64, "")
        adapters = []
        for name, address in addresses.items():
            ip, _, prefix = address.partition("/")
            adapters.append(Adapter(name, name, [ipv6, IP(ip, int(prefix or 24), name)]))
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(links, "in_container", lambda: container)
        monkeypatch.setenv("PUBLISHED_AT", published)

    return having


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "game.localhost"])
def test_localhost_becomes_the_address_on_the_wifi(machine, host):
    machine(LAPTOP)
    assert Links(None, "0.0.0.0").direct(f"{host}:8000") == ("http://10.0.0.7:8000", "lan")


@pytest.mark.parametrize(
    "virtual", ["vboxnet0", "vEthernet (WSL)", "VirtualBox Host-Only", "VMware Virtual Ethernet"]
)
def test_a_virtual_adapter_is_not_taken_for_the_wifi(machine, virtual):
    machine(LAPTOP | {virtual: "192.168.56.1"})
    assert Links(None, "0.0.0.0").direct("localhost").url == "http://10.0.0.7"


@pytest.mark.parametrize("wifi", ["wlp3s0", "en0", "enp0s20u1", "Intel(R) Wi-Fi 6 AX201 160MHz"])
@pytest.mark.parametrize(
    "vpn",
    [
        {"nordlynx": "10.5.0.2/16"},
        {"proton0": "10.2.0.2/32"},
        {"office": "192.168.9.2"},
        {"utun4": "192.168.200.2"},
        {"Fortinet SSL VPN Virtual Ethernet Adapter": "192.168.3.2"},
    ],
)
def test_a_vpn_is_not_taken_for_the_wifi(machine, wifi, vpn):
    machine(vpn | {wifi: "172.20.10.2/28"})
    assert Links(None, "0.0.0.0").direct("localhost").url == "http://172.20.10.2"


def test_the_greeting_gives_the_wifis_address_and_lists_the_others(machine, capsys):
    machine(LAPTOP | {"eth0": "192.168.1.4", "nordlynx": "10.5.0.2"})
    greet(Links(None, "0.0.0.0"), 8000, Config())
    said = capsys.readouterr().out
    assert said.startswith("Spoons is ready at http://10.0.0.7:8000\n")
    assert said.splitlines()[-3:] == [
        "  http://192.168.1.4:8000 (eth0)",
        "  http://10.5.0.2:8000 (nordlynx)",
        "  http://10.8.0.2:8000 (tun0)",
    ]


def test_a_server_on_one_address_shares_that_one(machine):
    machine(LAPTOP)
    assert Links(None, "192.168.1.9").direct("localhost") == ("http://192.168.1.9", "lan")


def greeting(capsys, listening_on="0.0.0.0", public_url=None):
    greet(Links(public_url, listening_on), 8000, Config())
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("addresses", "listening_on", "public_url", "reach", "cure"),
    [
        (LAPTOP, "127.0.0.1", None, "host_flag", "without --host"),
        (LAPTOP, "::1", None, "host_flag", "without --host"),
        (LAPTOP, "0.0.0.0", "http://localhost:8000", "public_url", "SPOONS_PUBLIC_URL"),
        ({"lo": "127.0.0.1", "wlan0": "169.254.3.4"}, "0.0.0.0", None, "no_network", "hotspot"),
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1"}, "0.0.0.0", None, "no_network", "hotspot"),
        ({"lo": "127.0.0.1", "mullvad": "10.64.0.9/32"}, "0.0.0.0", None, "no_network", "hotspot"),
    ],
    ids=["on loopback", "on IPv6's", "told so", "no network", "only a virtual one", "only a VPN"],
)
def test_with_no_address_for_phones_the_cure_takes_the_place_of_the_code(
    machine, capsys, addresses, listening_on, public_url, reach, cure
):
    machine(addresses)
    site = Links(public_url, listening_on).direct("localhost:8000")
    assert site == ("http://localhost:8000", reach)
    said = greeting(capsys, listening_on, public_url)
    assert cure in said
    assert "█" not in said


@pytest.mark.parametrize(
    ("published", "where", "reach", "advice"),
    [
        ("9000", "at http://localhost:9000", "no_address", "in place of localhost"),
        ("0.0.0.0:9000", "at http://localhost:9000", "no_address", "in place of localhost"),
        ("127.0.0.1:9000", "at http://localhost:9000", "publish", "SPOONS_PUBLISH"),
        ("[::1]:9000", "at http://localhost:9000", "publish", "SPOONS_PUBLISH"),
        ("192.168.1.20:9000", "at http://192.168.1.20:9000", "lan", "scan this"),
        ("9000-9010", "in its container.", "no_address", "the port that you published"),
        ("0", "in its container.", "no_address", "the port that you published"),
        ("", "in its container.", "no_address", "the port that you published"),
    ],
)
def test_a_container_names_only_the_port_that_is_published(
    machine, capsys, published, where, reach, advice
):
    machine(LAPTOP, container=True, published=published)
    assert Links(None, "0.0.0.0").direct("localhost:9000").reach == reach
    said = greeting(capsys)
    assert said.startswith(f"Spoons is ready {where}\n")
    assert advice in said
    assert "8000" not in said
    assert ("█" in said) == (reach == "lan")


def test_a_container_that_compose_did_not_start_names_its_own_port(machine, capsys, monkeypatch):
    machine(LAPTOP, container=True)
    monkeypatch.delenv("PUBLISHED_AT", raising=False)
    said = greeting(capsys)
    assert "Inside the container, it is at http://localhost:8000" in said
    assert "█" not in said


@pytest.mark.parametrize(
    ("host", "reach"),
    [("192.168.1.9:8000", "lan"), ("laptop.local", "lan"), ("party.example.org", "public")],
)
def test_an_address_that_worked_for_the_host_is_kept(machine, host, reach):
    machine(LAPTOP, container=True)
    assert Links(None, "0.0.0.0").direct(host) == (f"http://{host}", reach)


def test_the_public_url_comes_first():
    site = Links("https://example.org/spoons", "0.0.0.0").direct("localhost:8000")
    assert (site.room("BKRTM"), site.reach) == ("https://example.org/spoons/r/BKRTM", "public")


async def test_a_trusted_proxy_names_the_scheme_host_and_prefix(http, code):
    said = {"proto": "https", "host": "example.org:8443", "prefix": "/games/spoons/"}
    headers = {f"x-forwarded-{name}": value for name, value in said.items()}
    for path in ("", "/games/spoons"):  # Whether or not it strips the prefix.
        answer = await http.get(f"{path}/api/rooms/{code}", headers=headers)
        assert answer.json()["url"] == f"https://example.org:8443/games/spoons/r/{code}"


@pytest.mark.parametrize("header", ["host", "x-forwarded-host", "x-forwarded-prefix"])
@pytest.mark.parametrize(
    "value", ["x" * 3000, "/x" * 3000, "//evil/", "x@evil"], ids=lambda v: v[:7]
)
async def test_a_header_that_is_no_address_stays_out_of_the_link(http, code, header, value):
    assert (
        value not in (await http.get(f"/api/rooms/{code}", headers={header: value})).json()["url"]
    )
    assert (await http.get(f"/r/{code}/qr.svg", headers={header: value})).status_code == 200


async def test_behind_a_chain_of_proxies_the_outermost_names_the_link(http, code):
    headers = {"x-forwarded-proto": "https, http", "x-forwarded-host": "example.org, inner:81"}
    answer = await http.get(f"/api/rooms/{code}", headers=headers)
    assert answer.json()["url"] == f"https://example.org/r/{code}"
