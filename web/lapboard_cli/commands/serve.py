"""`lapboard serve`"""

import argparse
import errno
import io
import socket
import sys

from lapboard import Refusal

_THIS_COMPUTER = "127.0.0.1"
_EVERY_ADDRESS = "0.0.0.0"
_WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"
_HIGHEST_PORT = 65535
# Reserved for documentation, so the route to it is the default one.
_FAR_AWAY = ("192.0.2.1", 9)


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "serve",
        help="build the app and serve it",
        description="Build the site, serve it and print its address.",
    )
    parser.add_argument(
        "--port", type=_port, default=8000, metavar="N", help="default 8000; 0 picks a free one"
    )
    reach = parser.add_mutually_exclusive_group()
    reach.add_argument(
        "--host",
        default=_THIS_COMPUTER,
        metavar="ADDRESS",
        help="the one address to listen on; default: localhost only",
    )
    reach.add_argument(
        "--lan",
        action="store_const",
        dest="host",
        const=_EVERY_ADDRESS,
        help="let a tablet on your network play, and print its address and a QR code",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from lapboard_cli.builder.site import build_site
    from lapboard_cli.server import SiteServer

    try:
        server = SiteServer(args.host, args.port)
    except OSError as error:
        raise _cannot_listen(args.host, args.port, error) from error
    with server:
        server.files = build_site()
        print(*_directions(args.host, server.server_port), sep="\n", flush=True)
        server.serve_forever()
    return 0


def _directions(host: str, port: int) -> list[str]:
    here = "localhost" if host in (_THIS_COMPUTER, _EVERY_ADDRESS) else host
    address = f"Lapboard is at http://{here}:{port}/ (Ctrl-C stops it)"
    if host in (_THIS_COMPUTER, "localhost"):
        return [address]
    limit = "Other devices can play over plain HTTP, but can't install or go offline."
    if host != _EVERY_ADDRESS:
        return [limit, address]
    try:
        url = f"http://{_network_address()}:{port}/"
    except OSError as error:
        return [f"No other device can reach this computer: {error.strerror}", address]
    return [_qr_code(url), limit, f"On a tablet in the same network, open {url}", address]


def _qr_code(url: str) -> str:
    import segno

    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=True)
    # The light squares are printed, so a terminal must not choose their colour.
    style = _WHITE_ON_BLACK if sys.stdout.isatty() else "{}"
    return "\n".join(map(style.format, drawn.getvalue().splitlines()))


def _network_address() -> str:
    """Connecting a datagram socket only looks up the route. Nothing is sent."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])


def _cannot_listen(host: str, port: int, error: OSError) -> Refusal:
    if error.errno == errno.EADDRINUSE:
        return Refusal("port-busy", "port {port} is busy; choose another with --port", port=port)
    return Refusal(
        "cannot-listen",
        "can't listen on {host}, port {port}: {cause}",
        host=host,
        port=port,
        cause=error.strerror or str(error),
    )


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"expected a number from 0 to {_HIGHEST_PORT}")
    return int(text)
