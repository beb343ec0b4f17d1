"""How `lapboard serve` and `lapboard build` start, stop and fail."""

import os
import re
import signal
import socket
import subprocess
import sys
from unittest.mock import MagicMock
from urllib.error import HTTPError
from urllib.request import urlopen

import numpy
import pytest
import zxingcpp

from e2e.kit.serving import serving
from lapboard_cli.builder import archives
from lapboard_cli.main import main

pytestmark = pytest.mark.slow

LAPBOARD = [sys.executable, "-c", "from lapboard_cli.main import main; raise SystemExit(main())"]


def test_serve_answers_with_the_site_and_stops_quietly():
    with serving(LAPBOARD) as running:
        with urlopen(running.url) as page:
            [wasm] = re.findall(r"[\w/.-]+\.wasm", page.read().decode())
        with urlopen(f"{running.url}{wasm}?query") as response:
            assert response.headers["Content-Type"] == "application/wasm"
        with pytest.raises(HTTPError, match="404"):
            urlopen(running.url + "pyproject.toml")
        running.process.send_signal(signal.SIGINT)
        assert running.process.communicate()[0] == ""
        assert running.process.returncode == 130


def test_a_busy_port_is_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 2
    assert capsys.readouterr().err == f"lapboard: port {port} is busy; choose another with --port\n"


def test_a_file_for_a_folder_is_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["build", str(tmp_path / "file")]) == 2
    assert capsys.readouterr().err == f"lapboard: {tmp_path / 'file'}: File exists\n"


def test_a_closed_pipe_is_quiet(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*LAPBOARD, "build", tmp_path], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


def test_without_python_3_13_the_site_ships_sources_and_says_so(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(archives, "can_precompile", lambda: False)
    assert main(["build", str(tmp_path)]) == 0
    assert "install Lapboard with Python 3.13" in capsys.readouterr().out
    [wheel] = tmp_path.glob("python-*/lapboard-*-py3-none-any.whl")
    assert "lapboard/match.py" in archives.unpack(wheel.read_bytes())


@pytest.mark.parametrize(
    ("flags", "listens_on", "offered"),
    [([], "127.0.0.1", []), (["--lan"], "0.0.0.0", ["192.168.1.7"])],
)
def test_only_lan_opens_the_server_and_prints_the_tablets_address(
    flags, listens_on, offered, capsys, monkeypatch
):
    server = MagicMock()
    server.return_value.server_port = 8000
    monkeypatch.setattr("lapboard_cli.server.SiteServer", server)
    monkeypatch.setattr("lapboard_cli.builder.site.build_site", dict)
    monkeypatch.setattr("lapboard_cli.commands.serve._network_address", lambda: "192.168.1.7")
    assert main(["serve", *flags]) == 0
    server.assert_called_once_with(listens_on, 8000)
    printed = capsys.readouterr().out
    assert re.findall(r"http://(.*):8000/", printed) == [*offered, "localhost"]
    assert scanned(printed) == [f"http://{address}:8000/" for address in offered]


def scanned(printed):
    """What a camera reads off a dark terminal. Each character is two squares high."""
    lines = [line for line in printed.splitlines() if line and set(line) <= set(" ▀▄█")]
    lit = [[char in half for char in line] for line in lines for half in ("▀█", "▄█")]
    pixels = numpy.kron(numpy.array(lit or [[0]]), numpy.full((4, 4), 255)).astype("uint8")
    return [code.text for code in zxingcpp.read_barcodes(pixels, try_invert=False)]
