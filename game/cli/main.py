"""The command line: serve, build and bench."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from game.cli import CommandError, bench
from game.cli.build.page import with_public_url
from game.cli.build.site import check_destination, current_site, write_site
from game.cli.serve import DEFAULT_PORT, serve


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, `serve` if none is named, and return its exit status."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # a path may have letters that its encoding lacks
            stream.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    args = _parser().parse_args(words)
    try:
        args.run(args)
    except (CommandError, OSError) as error:
        print(f"ninecubes: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ninecubes", description="Nine Cubes, a deduction game played in the browser."
    )
    commands = parser.add_subparsers(title="commands", required=True)

    command = commands.add_parser("serve", help="play on this computer (the default)")
    command.add_argument(
        "--port", type=_port, help=f"default: {DEFAULT_PORT}, or the next one that is free"
    )
    command.add_argument("--host", default="127.0.0.1", help="default: this computer only")
    command.add_argument("--no-open", action="store_true", help="do not open a browser")
    command.set_defaults(run=_serve)

    command = commands.add_parser("build", help="write the static site")
    command.add_argument("directory", type=Path, metavar="DIR")
    command.add_argument(
        "--url", type=_url, help="the site's public address, for the picture in link previews"
    )
    command.set_defaults(run=_build)

    command = commands.add_parser("bench", help="measure the computer's playing strength")
    bench.add_arguments(command)
    command.set_defaults(run=bench.run)
    return parser


def _serve(args: argparse.Namespace) -> None:
    serve(args.host, args.port, open_browser=not args.no_open)


def _build(args: argparse.Namespace) -> None:
    check_destination(args.directory)
    site = current_site()
    if args.url:
        site["index.html"] = with_public_url(site["index.html"], args.url)
    write_site(site, args.directory)
    megabytes = sum(map(len, site.values())) / 1e6
    print(f"Wrote {len(site)} files ({megabytes:.1f} MB) to {args.directory}")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is not like https://example.org/nine-cubes/")
    return text.rstrip("/") + "/"
