"""The sections that a pack's YAML files may hold. The loader and the JSON Schema both read this."""

from typing import Any

from hybrid_tagger.pack.shapes import Either, Flag, Many, Names, Number, Record, Regex, Shape, Word

SHAPES = ("plain", "capital", "upper", "number", "mixed", "dotted", "symbol", "foreign")
HABITS = ("sometimes", "often", "mostly", "always")

WORD, WORDS, FLAG, REGEX = Word(), Many(Word()), Flag(), Regex()
FEATS = Names(WORD)
DISTANCE = Number(int, -500, 500)
COUNT = Number(int, 0, 10**12)
NAMED: dict[str, Shape] = {"id": WORD, "doc": WORD}

TEST = Record("test", {})
TEST.fields |= dict.fromkeys(("form", "lemma", "upos", "xpos", "tag", "morpheme", "class"), WORDS)
TEST.fields |= dict.fromkeys(("suffix", "prefix", "usual", "is"), WORDS)
TEST.fields |= {"feats": Names(WORDS), "regex": REGEX, "known": FLAG}
TEST.fields |= {"shape": Many(Word(SHAPES)), "habit": Many(Word(HABITS))}
TEST.fields |= {"not": TEST, "any": Many(TEST)}

CHECK = Record("word-test", TEST.fields | {"all": TEST, "none": TEST, "edge": FLAG})

CONDITION = Record("condition", CHECK.fields | {"at": DISTANCE, "scan": Word(("left", "right"))})
CONDITION.fields |= {"find": CHECK, "over": CHECK, "barrier": CHECK, "within": Number(int, 1, 500)}
CONDITION.fields |= {"agree": WORDS, "then": CONDITION}

CONTEXT = NAMED | {"if": Many(CONDITION), "unless": Many(CONDITION)}
CONTEXT |= {"examples": WORDS, "counter_examples": WORDS}

ACTIONS: dict[str, Shape] = {
    "select": TEST,
    "remove": TEST,
    "tag": WORD,
    "add": Record("reading", {"tag": WORD, "lemma": WORD, "feats": FEATS}, ("tag",)),
    "set": FEATS,
    "phrase": WORD,
}
RULE = Record(
    "rule", CONTEXT | ACTIONS | {"target": CHECK, "when": Word(("before", "after"))}, ("id",)
)

BRANCH = Record("branch", {"if": Many(CONDITION), "select": WORD, "support": COUNT})
BRANCH.fields |= {"precision": Number(float, 0, 1), "then": Many(BRANCH)}
TREE = Record("tree", {"scheme": WORDS, "branches": Many(BRANCH)}, ("scheme", "branches"))

PACK = Record("pack", dict.fromkeys(("name", "extends", "script", "data", "licence"), WORD))
PACK.fields |= {"backoff": Word(("crf", "hmm")), "noise": REGEX}

MORPHEME = Record("morpheme", {"gloss": WORD, "feats": FEATS, "tag": WORD})
MORPHEME.fields |= {"resets": FLAG, "derives": FLAG}

PARADIGM = Record("paradigm", {"doc": WORD, "tag": WORDS, "lemma": WORD}, ("endings",))
PARADIGM.fields |= {"match": REGEX, "feats": FEATS, "like": WORDS, "endings": WORDS}

ALTERNATION = Record("alternation", NAMED | {"after": REGEX, "before": REGEX}, ("id",))
ALTERNATION.fields |= {"end": FEATS, "start": FEATS, "letters": FEATS, "paradigms": WORDS}

ENTRY = Record("entry", NAMED | {"feats": FEATS, "open": FLAG}, ("lemmas",))
ENTRY.fields |= {"lemmas": WORDS}
ENTRY.fields |= dict.fromkeys(("tag", "paradigm", "class", "forms", "without", "stems"), WORDS)

GUESS = NAMED | {"tag": WORDS, "feats": FEATS}
DERIVATION = Record("derivation", GUESS | {"suffix": WORDS, "paradigm": WORDS}, ("id", "suffix"))
WORD_SHAPE = Record("shape", GUESS | {"regex": REGEX, "firm": FLAG}, ("id", "regex", "tag"))

VERB_GROUP = Record("verb_group", {"main": TEST, "auxiliary": TEST, "inside": TEST})
VERB_GROUP.fields |= {"order": Word(("main-first", "main-last")), "defaults": FEATS, "alone": FLAG}
BREAK = Record("break", CONTEXT | {"aux": TEST, "verb": TEST}, ("id", "aux", "verb"))
AUXILIARY = Record("auxiliary", BREAK.fields | {"gives": FEATS, "passes": WORDS}, BREAK.required)
AUXILIARY.fields |= {"doubtful": FLAG}
COPULA = Record("copula", CONTEXT | {"target": CHECK}, ("id", "target"))

CHUNKING = CONTEXT | {"target": CHECK, "doubtful": FLAG}
del CHUNKING["counter_examples"]
BOUNDARY = Record("boundary", CHUNKING | {"chunk": Word(("starts", "continues"))}, ("id", "chunk"))
PHRASE = Record("phrase", CHUNKING | {"label": WORD}, ("id", "label"))

SPELLING = Record("spelling", NAMED | {"regex": REGEX, "to": WORD}, ("id", "regex", "to"))

TOKENISER = Record("tokeniser", dict.fromkeys(("abbreviations", "ambiguous", "stops"), WORDS))
TOKENISER.fields |= dict.fromkeys(("joiners", "quotatives", "reporting", "unfinished"), WORDS)
TOKENISER.fields |= {"patterns": Many(REGEX)}

SPLIT = Record("split", NAMED | dict.fromkeys(("suffix", "prefix", "except"), WORDS), ("id",))
SPLIT.fields |= {"words": Names(WORD), "sandhi": Names(WORD), "after": REGEX, "always": FLAG}
SPLIT.fields |= {"host": Word(("known", "any")), "host_has": WORDS, "word_has": WORDS}

EXCEPTION = Record("exception", {"to": WORD, "tag": WORDS, "lemma": WORDS, "regex": REGEX}, ("to",))
EXCEPTION.fields |= {"role": Word(("main", "auxiliary", "copula"))}
TAGSET = Record("tagset", {"doc": WORD, "tags": Names(WORD), "exceptions": Many(EXCEPTION)})

#: Lists are joined across files and packs. Mappings are merged, key by key.
SECTIONS: dict[str, Shape] = {
    "pack": PACK,
    "off": WORDS,
    "tags": Names(WORD),
    "features": Names(WORDS),
    "tagsets": Names(TAGSET),
    "tokeniser": TOKENISER,
    "spelling": Many(SPELLING),
    "splits": Many(SPLIT),
    "morphemes": Names(MORPHEME),
    "paradigms": Names(PARADIGM),
    "alternations": Many(ALTERNATION),
    "words": Many(ENTRY),
    "derivations": Many(DERIVATION),
    "shapes": Many(WORD_SHAPE),
    "sets": Names(Either(TEST, WORDS)),
    "rules": Many(RULE),
    "verb_group": VERB_GROUP,
    "auxiliaries": Many(AUXILIARY),
    "breaks": Many(BREAK),
    "copulas": Many(COPULA),
    "trees": Many(TREE),
    "boundaries": Many(BOUNDARY),
    "phrases": Many(PHRASE),
    "chunk_trees": Many(TREE),
}
FILE = Record("file", SECTIONS, partial=True)


def json_schema() -> dict[str, Any]:
    """The JSON Schema of a pack's YAML file, for editors."""
    definitions: dict[str, Any] = {}
    root = FILE.schema(definitions)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **root,
        "definitions": definitions,
    }
