import gzip

import pytest

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.formats import format_sentences, misc, read_corpus
from hybrid_tagger.text.sentence import Annotation

SSF = """<document id="1">
<head><project>Stories</place></head>
<Sentence id='7'>
1	((	NP	<fs name='NP' drel='k1:VGF'>
1.1	चिड़ियाँ	NN	<fs af='चिड़िया,n,f,pl,3,d,0,0' posn='10'>
	))
2	((	VGF	<fs name='VGF'>
2.1	उड़ीं	VM	<fs af='उड़,v,f,pl,any,,या,yA'>
2.2	NULL	VAUX	<fs name='NULL'>
	))
</Sentence>
</document>
"""


def shown(sentences):
    return [" ".join(map(str, sentence)) for sentence in sentences]


@pytest.mark.parametrize(
    ("format", "expected"),
    [
        ("text", ["आओ ।", "बैठो , खाओ", "चलो"]),
        ("lines", ["आओ । बैठो , खाओ", "चलो"]),
        ("tokens", ["आओ। बैठो, खाओ", "चलो"]),
    ],
)
def test_untagged_text(read, format, expected):
    text = "  आओ। बैठो,  खाओ \n\nचलो"
    sentences = read(text, format=format)
    assert shown(sentences) == expected
    assert all(text[t.start : t.end] == t.text for sentence in sentences for t in sentence)
    assert sentences[-1].place.line == 3


@pytest.mark.parametrize(
    "text",
    [
        "<Corpora type='x'>\n<Sentence id=4>\nचाय_N_NN गरम_JJ है_V_VM \n</Sentence>\n</Corpora>",
        "ID\tValue\nhtd4\tचाय\\N_NN गरम\\JJ है\\V_VM\nhtd5\t\n",
        "htd4\tचाय\\N_NN गरम\\JJ है\\V_VM\n",
        "चाय/N_NN\u00a0गरम/JJ\tहै/V_VM",
        "<s>\nचाय\tN_NN\nगरम\tJJ\nहै\tV_VM\n</s>\n",
        "Word\tPOS\nचाय\tN_NN\nगरम\tJJ\nहै\tV_VM\n",
        "चाय N_NN\nगरम JJ\nहै V_VM\n",
        '{"tokens": ["चाय", "गरम", "है"], "tags": ["N_NN", "JJ", "V_VM"]}',
        "sent_id;word;tag\n1;चाय;N_NN\n1;गरम;JJ\n1;है;V_VM\n",
    ],
)
def test_tagged_corpora_as_others_write_them(read, text):
    (sentence,) = read(text, tagged=True)
    assert [(t.text, t.upos, t.xpos) for t in sentence] == [
        ("चाय", "", "N_NN"),
        ("गरम", "", "JJ"),
        ("है", "", "V_VM"),
    ]


def test_a_tagset_that_overlaps_upos_stays_in_one_column(read):
    (sentence,) = read("घर/NN ।/SYM", tagged=True)
    assert [token.xpos for token in sentence] == ["NN", "SYM"]


def test_one_mistyped_tag_leaves_the_others_universal(read):
    sentences = read("घर/NOUN है/AUX\n" * 20 + "घर/NUON", tagged=True)
    assert [sentences[0][0].upos, sentences[-1][0].upos] == ["NOUN", "NUON"]


def test_ssf_gives_roots_features_and_chunks(read):
    (sentence,) = read(SSF, "a.ssf", tagged=True)
    assert sentence.words == ["चिड़ियाँ", "उड़ीं"]
    feats = "Case=Nom|Gender=Fem|Number=Plur|Person=3"
    assert sentence.annotations[0] == Annotation("चिड़िया", "", "NN", feats)
    assert [word["ChunkId"] for word in misc(sentence)] == ["NP", "VGF"]


def test_ssf_keeps_its_tree(read):
    written = format_sentences(read(SSF, "a.ssf"), "ssf")
    for part in ("<Sentence id='7'>", "drel='k1:VGF'", "posn='10'", ",या,yA'", "2.2\tNULL"):
        assert part in written


def test_the_samples_of_ltrc(data):
    chunked, flat = (
        next(read_corpus(data / "hi" / "formats" / f"{kind}chunk.ssf", tagged=True))
        for kind in ("inter", "intra")
    )
    assert shown([chunked]) == shown([flat])
    assert [word["ChunkId"] for word in misc(chunked)] == [word["ChunkId"] for word in misc(flat)]


def test_a_folder_is_read_in_order_and_names_its_files(tmp_path):
    (tmp_path / "part").mkdir()
    (tmp_path / "part" / "b.txt.gz").write_bytes(gzip.compress("दो".encode()))
    (tmp_path / "a.txt").write_text("एक", "utf-8")
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    (tmp_path / "cover.PNG").write_bytes(b"\x89PNG\0")
    sentences = list(read_corpus(tmp_path))
    assert shown(sentences) == ["एक", "दो"]
    assert f"# file = {tmp_path / 'a.txt'}\n" in format_sentences(sentences)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("घर/NN है/VM\nघर/NN गया ।/SYM", {"tagged": True}, ":2: the word 'गया' has no tag"),
        ("घर/NN है/VM\nऔर/या घर/NN", {"tagged": True}, ":2: the word 'और/या' has no tag"),
        ("घर/NN है/VM\n1/2 घर/NN", {"tagged": True}, ":2: the word '1/2' has no tag"),
        ("घर\tNN\nहै\tVM\nवह\tPRP\nगया\n", {"tagged": True}, ":4: the word 'गया' has no tag"),
        ("वह कल घर गया था।", {"tagged": True}, ":1: tagged words are needed"),
        ("वह कल घर गया।", {"format": "conllu"}, ":1: CoNLL-U has 10 columns.*--from"),
        ("वह कल घर गया।", {"format": "ssf"}, ":1: expected <Sentence.*--from"),
        ("वह कल घर गया।", {"format": "word/TAG"}, ":1: expected word/TAG.*--from"),
        ("वह कल घर गया।", {"format": "vertical"}, ":1: expected a word.*--from"),
        ("वह कल घर गया।", {"format": "jsonl"}, ":1: not JSON Lines"),
        ("वह कल घर गया।", {"format": "csv"}, ":1: unknown column 'text'"),
        ("वह कल घर गया।", {"format": "conlu"}, "did you mean 'conllu'"),
        ("# a\n1\tघर" + "\t_" * 8, {"format": "text"}, ":2: this looks like.*--from conllu"),
        (SSF, {}, ":4: this looks like.*--from ssf"),
        (SSF.replace("</Sentence>\n</document>", ""), {"format": "ssf"}, ":3: .* never closed"),
        ('{"tokens": [3]}', {"format": "jsonl"}, ":1: `tokens` must"),
        ("[" * 100_000, {"format": "jsonl"}, ":1: not JSON Lines"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_gets_its_line_and_cause(read, text, options, message):
    with pytest.raises(TaggerError, match=message):
        read(text, **options)


@pytest.mark.parametrize(
    "text", ["राम/नाम ने/P सीता/नाम को/P गीता/नाम दी/V ।/S", "ah/ÜNLEM eve/AD geldi/EYLEM"]
)
def test_some_tags_may_be_outside_ascii(read, text):
    (sentence,) = read(text, tagged=True)
    assert [f"{token.text}/{token.xpos}" for token in sentence] == text.split()
