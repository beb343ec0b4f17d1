"""`lapboard serve`"""

import argparse
import errno

from lapboard import Refusal

_THIS_COMPUTER = "127.0.0.1"
_HIGHEST_PORT = 65535


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "serve",
        help="build the app and serve it",
        description="Build the site, serve it and print its address.",
    )
    parser.add_argument(
        "--port", type=_port, default=8000, metavar="N", help="default 8000; 0 picks a free one"
    )
    parser.add_argument(
        "--host",
        default=_THIS_COMPUTER,
        metavar="ADDRESS",
        help="this computer's network address, to let other devices play; default: localhost only",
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
        host = "localhost" if args.host == _THIS_COMPUTER else args.host
        if host != "localhost":
            print("Other devices can play over plain HTTP, but can't install or go offline.")
        print(f"Lapboard is at http://{host}:{server.server_port}/ (Ctrl-C stops it)", flush=True)
        server.serve_forever()
    return 0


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
