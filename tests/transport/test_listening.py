import socket

from app.cli.command import _parser
from app.transport.server import listen


def test_a_connection_never_holds_one_packet_back_for_another():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_an_ipv6_address_may_come_in_brackets_and_the_help_says_which():
    assert _parser().parse_args(["--host", "[::]"]).host == "::"
    assert "::" in _parser().format_help()


async def test_a_request_that_offers_http2_keeps_its_body(server, phone):
    """This is what `curl --http2` sends over plain http."""
    offer = {"connection": "Upgrade, HTTP2-Settings", "upgrade": "h2c", "http2-settings": ""}
    async with server.http(headers=offer) as http:
        made = await http.post("/api/rooms", json={"settings": {"variant": "tongue"}})
    assert (await phone(server, made.json()["code"])).state["settings"]["variant"] == "tongue"
