"""The real server, asked as no page would ask it."""

import asyncio
import json
import os
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import count
from types import SimpleNamespace
from unittest.mock import Mock
from urllib.parse import quote

import pytest

from helpers import FRIDAY, run
from scorer.page.server import addresses as adapters
from scorer.page.server import connections
from scorer.page.server import server as web
from scorer.page.server.connections import MOST_STRANGERS
from scorer.page.server.routes import MOST_STREAMS

GAME = run("new", "--example").stdout
GRAVEYARD = {"do": "set graveyards", "key": "district1.1", "count": 1}
NUMBERS = count()


@pytest.fixture
def ask(server, folder):
    (folder / "a.yaml").write_text(GAME)

    def ask(path, body=None, read=True, **headers):
        connection = HTTPConnection("127.0.0.1", server.port, timeout=10)
        headers = {"Cookie": f"scorer-{server.port}={server.key}", **headers}
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode() if read else ""
        return response

    return ask


@pytest.fixture
def tap(ask):
    run = re.search(r'data-run="(\w+)"', ask("/").text)[1]

    def tap(tap, file="a.yaml", **parts):
        shown = ask(f"/?file={quote(file)}&edit=").text
        game, seen = (
            "".join(re.findall(f'data-{key}="(.*?)"', shown)[:1]) for key in ("game", "version")
        )
        sent = {"run": run, "phone": "p", "id": next(NUMBERS), "then": "", "tap": tap}
        sent |= {"game": game, "seen": seen, "agreed": "", **parts}
        return ask(f"/?file={quote(file)}&edit=", json.dumps(sent))

    return tap


def test_the_link_sets_a_cookie_and_nothing_else_gets_in(ask, server):
    first = ask(f"/?key={server.key}", Cookie="")
    assert (first.status, len(server.key)) == (200, 22)  # 6 bits to a letter
    assert "HttpOnly" in first.headers["Set-Cookie"]
    assert "script-src 'self';" in first.headers["Content-Security-Policy"]
    assert "unsafe" not in first.headers["Content-Security-Policy"]
    paths = (
        "/",
        "/?file=a.yaml",
        "/?file=b.yaml",
        "/static/page.js",
        "/events",
        "/x",
        "/?key=%C3%A9",
    )
    refusals = [ask(path, Cookie="scorer=1") for path in paths] + [ask("/", "{}", Cookie="")]
    refusals += [ask("/", Host="example.org"), ask("/", "{}", Origin="http://localhost:1")]
    assert len({(one.status, one.text) for one in refusals}) == 1
    assert refusals[0].status == 403


def test_only_games_under_the_folder_are_read_or_written(ask, tap, folder, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "b.yaml"
    for path in outside, folder / ".hidden.yaml", folder / "c.txt":
        path.write_text(GAME.replace("Friday", "Elsewhere"))
    (folder / "settings.yaml").write_text("password: Elsewhere\nElsewhere: 1\n")
    os.symlink(outside, "link.yaml")
    os.symlink(outside.parent, "out")
    names = str(outside), os.path.relpath(outside), "link.yaml", "out/b.yaml", ".hidden.yaml"
    for name in *names, "c.txt", "settings.yaml", "a\0.yaml", "new.yaml":
        answers = (
            ask(f"/?file={quote(name)}"),
            ask(f"/scoresheet?file={quote(name)}"),
            tap(GRAVEYARD, name),
        )
        assert [answer.status for answer in answers] == [404] * 3, name
    assert ("Elsewhere" in ask("/").text, "correction" in outside.read_text()) == (False, False)


def test_a_request_sent_twice_counts_once(tap, folder):
    assert [tap(GRAVEYARD, id="same").status for _ in range(2)] == [200, 200]
    assert "3 candles, 1 graveyard," in (folder / "a.yaml").read_text()
    assert tap(GRAVEYARD, run="earlier").status == 403


def test_bad_input_gets_a_message_and_changes_nothing(ask, tap, folder):
    (folder / "commented.yaml").write_text(FRIDAY)
    wrong = [
        *({"do": name} for name in ("discard", "undo", "candles", "start", None, [])),
        *({**GRAVEYARD, "count": count} for count in (-1, 10**5, 10**400, "1", 1.5, True)),
        {**GRAVEYARD, "key": "nowhere"},
        {"do": "add", "key": "district1.1", "player": "Zed", "building": "tower", "text": "1"},
        {"do": "add", "key": "district1.1", "player": "Anna", "building": "shop", "text": "1"},
        *(
            {"do": "rename", "player": "Anna", "text": text}
            for text in ("", "bruno", "\ud800", "a" * 81)
        ),
        {"do": "rule", "rule": "districts_per_side", "text": "9999"},
        {"do": "name side", "side": "north", "text": "south"},
        {"do": "start", "game": "chess"},
    ]
    answers = [*map(tap, wrong), tap(GRAVEYARD, "commented.yaml")]
    answers += [ask("/?file=a.yaml", body) for body in ("", "[]", "[" * 9000, b"\xff", "{}")]
    answers += [ask(f"/?file=a.yaml&whatif={quote(text)}") for text in ("x", "[1]", '[{"do":1}]')]
    assert {(answer.status, bool(answer.text)) for answer in answers} == {(400, True)}
    assert [path.read_text() for path in sorted(folder.iterdir())] == [GAME, FRIDAY]


def test_a_file_that_an_editor_broke_is_not_overwritten(ask, tap, folder):
    (folder / "a.yaml").write_text(broken := GAME.replace("Bruno: 22", "Bruno: 2z"))
    assert (tap(GRAVEYARD).status, (folder / "a.yaml").read_text()) == (400, broken)
    assert "2z" in ask("/?file=a.yaml").text


def test_large_requests_and_too_many_streams_are_refused(ask):
    assert ask("/", "", **{"Content-Length": str(64 * 1024 + 1)}).status == 413
    assert ask("/", iter([b"x" * 65_537])).status == 413
    streams = [ask("/events", read=False) for _ in range(MOST_STREAMS + 1)]
    assert [stream.status for stream in streams] == [200] * MOST_STREAMS + [503]
    assert ask("/").status == 200


@pytest.mark.parametrize(
    ("options", "addresses"),
    [
        ([], []),
        (["--phones"], ["127.0.0.2", "127.0.0.3"]),
        (["--host", "127.0.0.3"], ["127.0.0.3"]),
    ],
)
def test_it_listens_for_phones_only_when_asked(monkeypatch, folder, options, addresses):
    def create_server(address):
        if address[0] == "127.0.0.9":
            raise OSError("this adapter is down")
        return real(address)

    listening, real = [], socket.create_server
    monkeypatch.setattr(socket, "create_server", create_server)
    monkeypatch.setattr(
        adapters, "local_addresses", lambda: ["127.0.0.9", "127.0.0.2", "127.0.0.3"]
    )
    monkeypatch.setattr(web.Server, "run", lambda self, sockets: listening.extend(sockets))
    done = run("serve", "--port", 0, "--no-browser", *options)
    assert [one.getsockname()[0] for one in listening] == ["127.0.0.1", *addresses]
    assert done.stdout.startswith("http://127.0.0.1:")
    assert ("▀" in done.stderr, "firewall" in done.stderr) == (bool(addresses),) * 2
    for one in listening:
        one.close()


def test_only_private_addresses_are_offered_and_real_adapters_come_first(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "VirtualBox Host-Only Network": "192.168.56.1",
        "docker0": "172.17.0.1",
        "tun0": "192.168.200.2",
        "eth1": "8.8.8.8",
        "eth2": "169.254.1.1",
        "wlan0": "10.0.0.5",
    }
    listed = [
        SimpleNamespace(name=name, nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in found.items()
    ]
    monkeypatch.setattr(adapters.ifaddr, "get_adapters", lambda: listed)
    first, *others = adapters.local_addresses()
    assert (first, set(others)) == ("10.0.0.5", {"192.168.56.1", "172.17.0.1", "192.168.200.2"})


def test_idle_strangers_are_capped_and_a_phone_still_gets_in(server, ask):
    idle = [
        socket.create_connection(("127.0.0.1", server.port), 5) for _ in range(MOST_STRANGERS + 1)
    ]
    assert idle[0].recv(1) == b""
    assert ask("/").status == 200
    for one in idle:
        one.close()


def test_an_idle_stranger_is_timed_out(monkeypatch):
    monkeypatch.setattr(connections, "STRANGERS_WAIT", 0)
    stranger, phone = Mock(), Mock()

    async def connect():
        strangers = connections.Strangers()
        strangers._add("stranger", stranger)
        strangers._add("phone", phone)
        strangers.forget("phone")
        await asyncio.sleep(0.01)

    with ThreadPoolExecutor() as thread:  # a browser's driver may have this thread's loop
        thread.submit(asyncio.run, connect()).result()
    assert (stranger.close.called, phone.close.called) == (True, False)


@pytest.mark.parametrize("query", ["_loop_vars=1", "_block_vars=1", "self=1", "view=1&file="])
def test_an_address_cannot_reach_into_a_template(ask, query):
    assert ask(f"/?{query}").status == 200
