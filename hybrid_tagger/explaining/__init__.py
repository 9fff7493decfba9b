"""Why each word got its tag, as plain data that the terminal, the page and the notebook share."""

from hybrid_tagger.explaining.model import as_plain
from hybrid_tagger.explaining.record import explain
from hybrid_tagger.explaining.trees import scheme_trees

__all__ = ["as_plain", "explain", "scheme_trees"]
