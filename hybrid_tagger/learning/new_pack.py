"""The files of a trained pack that are not learned: its settings and its credit."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hybrid_tagger.errors import Place, TaggerError
from hybrid_tagger.learning import corpus
from hybrid_tagger.learning.storage import as_yaml
from hybrid_tagger.pack.folders import WORD_LISTS, YAML, Folders, bundled_packs, locate
from hybrid_tagger.pack.loader import Pack, assemble
from hybrid_tagger.text.sentence import Sentence

PackName = str | os.PathLike[str]


def hand_written(
    target: Folders, made: Folders, base: PackName | None, sentences: Sequence[Sentence]
) -> Folders:
    """The folders with the hand-written files: the target's or, for a new pack, the draft's."""
    if target.root.is_file():
        raise TaggerError("a file is in the way of the pack's folder", Place(str(target.root)))
    if not target.settings.is_file():
        if others := target.files(YAML + WORD_LISTS):
            raise TaggerError(
                f"this is not part of a pack: there is no {target.settings}", Place(str(others[0]))
            )
        write_settings(made, base and str(locate(base).root.resolve()), False, sentences, target)
        return made
    layers = [layer.rules.resolve() for layer in assemble(target, "", made.learned).layers]
    if base is not None and locate(base).rules.resolve() not in layers:
        cause = (
            f"this pack does not extend {os.fspath(base)}; add `extends`, or choose another folder"
        )
        raise TaggerError(cause, Place(str(target.settings)))
    return target


def write_credit(folder: Path, pack: Pack) -> None:
    """Put the corpus's credit and licence beside what was learned from it."""
    data, licence = pack.settings.get("data"), pack.settings.get("licence")
    if data and licence:
        text = f"The files in this folder were computed from {data}.\nLicence: {licence}\n"
        (folder / "NOTICE").write_bytes(text.encode())


def base_name(base: PackName | None, target: Folders) -> str | None:
    """What a pack in `target` must write after `extends`."""
    if base is None or (isinstance(base, str) and base in bundled_packs()):
        return base
    return Path(os.path.relpath(locate(base).root, target.root)).as_posix()


def write_settings(
    made: Folders,
    base: PackName | None,
    fresh: bool,
    sentences: Sequence[Sentence],
    target: Folders,
) -> None:
    """Write a new pack's `pack.yaml`."""
    settings: dict[str, Any] = {"name": target.root.resolve().name}
    if base:
        settings["extends"] = base
    elif script := corpus.main_script(corpus.count(sentences)):
        settings["script"] = script
    if fresh or not base:
        files = {Path(sentence.place.file).name: None for sentence in sentences if sentence.place}
        settings |= {
            "data": ", ".join(list(files)[:5]) or "a corpus",
            "licence": "that of the corpus",
        }
    sections: dict[str, Any] = {"pack": settings}
    if not base and _dotless(sentences):
        sections["spelling"] = [
            {"id": "dotless-i", "regex": "I", "to": "ı"},
            {"id": "dotted-i", "regex": "İ", "to": "i"},
        ]
    note = "# Yours to edit. `train` replaces only the learned folders."
    made.settings.write_bytes(f"{note}\n{as_yaml(sections, False)}\n".encode())


def _dotless(sentences: Sequence[Sentence]) -> bool:
    """Whether the alphabet has a dotless i, whose capital is I."""
    text = "".join(word for sentence in sentences for word in sentence.words)
    return text.count("ı") > text.count("i") / 20
