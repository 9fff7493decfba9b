"""Chunking: flat phrases with heads, found on top of the chosen tags."""

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.pack.loader import Pack


def require(pack: Pack) -> None:
    """Refuse a pack that cannot chunk."""
    if not pack["phrases"]:
        remedy = "write a `phrases` section, or train it on a corpus with chunks"
        raise TaggerError(f"the pack {pack.name} has no chunk grammar; {remedy}")
