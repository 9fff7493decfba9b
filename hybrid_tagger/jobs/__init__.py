"""Tagging a whole corpus into a file: in this process, on several, or on a Dask cluster."""

from hybrid_tagger.jobs.job import Job
from hybrid_tagger.jobs.run import tag_corpus

__all__ = ["Job", "tag_corpus"]
