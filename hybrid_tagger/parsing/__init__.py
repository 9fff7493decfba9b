"""A small probabilistic context-free parser, on NLTK's grammars, chart and trees."""

from importlib.util import find_spec

from hybrid_tagger.errors import TaggerError

if not find_spec("nltk"):
    raise TaggerError("parsing needs NLTK; install hybrid-tagger[nltk]")
