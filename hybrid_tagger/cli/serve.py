"""`hybrid-tagger serve`"""

import sys
from importlib.util import find_spec

import click

from hybrid_tagger.cli import options
from hybrid_tagger.errors import TaggerError


@click.command("serve")
@options.pack
@options.engine
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8765,
    show_default=True,
    metavar="N",
    help="0 takes any free port.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(pack: str, engine: str | None, port: int, no_browser: bool) -> None:
    """Open the workbench, which follows the pack's files as you save them.

    It listens on this machine alone, and has a JSON API under /api.

    \b
    Example:
      hybrid-tagger serve --pack mine
    """
    if not find_spec("flask"):
        raise TaggerError("the workbench needs Flask; run pip install 'hybrid-tagger[serve]'")
    from hybrid_tagger.workbench.app import create_app, serve

    def ready(address: str) -> None:
        click.echo(f"The workbench is at {address} (Ctrl-C stops it)")
        if sys.stdout.isatty() and not no_browser:
            click.launch(address)

    serve(create_app(pack, engine), port, ready)
