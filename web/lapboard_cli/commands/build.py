"""`lapboard build DIR`"""

import argparse
from pathlib import Path


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "build",
        help="write the static site",
        description="Write the static site, which works from any HTTPS host and sub-path.",
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="other files in it are kept")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from lapboard_cli.builder.output import write_site
    from lapboard_cli.builder.site import build_site

    files = build_site()
    write_site(files, args.folder)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Wrote {len(files)} files ({megabytes:.1f} MB) to {args.folder}")
    return 0
