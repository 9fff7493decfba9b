import pytest

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.formats import format_sentences
from hybrid_tagger.formats.tagsets import find_tagset
from hybrid_tagger.pack.loader import read_pack
from hybrid_tagger.text.sentence import Alternative, Annotation, Sentence

BIS = """N_NN N_NNP N_NST PR_PRP PR_PRF PR_PRL PR_PRC PR_PRQ PR_PRI DM_DMD DM_DMR DM_DMQ DM_DMI
V_VM V_VAUX JJ RB PSP CC_CCD CC_CCS RP_RPD RP_INJ RP_INTF RP_NEG QT_QTF QT_QTC QT_QTO
RD_RDF RD_SYM RD_PUNC RD_UNK RD_ECH"""


@pytest.fixture(scope="module")
def pack():
    return read_pack("hi")


def word(lemma, tag, role=""):
    return Sentence([lemma], annotations=[Annotation(lemma, *tag.split("+"), verb_role=role)])


@pytest.mark.parametrize(
    ("lemma", "tag", "role", "bis", "iitb"),
    [
        ("घर", "NOUN+NNC", "", "N_NN", "NNC"),
        ("ऊपर", "ADP+NST", "", "N_NST", "NST"),
        ("खुद", "PRON+PRP", "", "PR_PRF", "PRP"),
        ("जो", "PRON+PRP", "", "PR_PRL", "PRP"),
        ("जो", "DET+DEM", "", "DM_DMR", "DEM"),
        ("कुछ", "DET+QF", "", "QT_QTF", "QF"),
        ("है", "AUX+VM", "copula", "V_VM", "VCOP"),
        ("है", "AUX+VAUX", "auxiliary", "V_VAUX", "VAUX"),
        ("कि", "SCONJ+CC", "", "CC_CCS", "CC"),
        ("।", "PUNCT+SYM", "", "RD_PUNC", "SYM"),
        ("|", "PUNCT+SYM", "", "RD_PUNC", "SYM"),
        ("₹", "PUNCT+SYM", "", "RD_SYM", "SYM"),
        ("email", "NOUN+NN", "", "RD_RDF", "NN"),
    ],
)
def test_a_word_gets_each_tagsets_tag(pack, lemma, tag, role, bis, iitb):
    expected = dict(zip(("upos", "xpos", "bis", "iitb"), (*tag.split("+"), bis, iitb), strict=True))
    for name, own in expected.items():
        line = format_sentences([word(lemma, tag, role)], "slash", tagset=name, pack=pack)
        assert line == f"{lemma}/{own}\n"


def test_every_hindi_tag_has_a_bis_tag(pack):
    bis = find_tagset(pack, "BIS")
    assert {bis(word("घर", tag))[0].xpos for tag in pack["tags"]} <= set(BIS.split())


def test_alternatives_that_become_equal_are_merged(pack):
    sentence = word("घर", "NOUN+NN")
    odds = [("PROPN", "NNP", 0.375), ("NOUN", "NN", 0.375), ("NOUN", "NNC", 0.25)]
    sentence.alternatives = [[Alternative(*alternative) for alternative in odds]]
    merged = find_tagset(pack, "bis")(sentence)[0].alternatives
    assert merged == [("NOUN", "N_NN", 0.625), ("PROPN", "N_NNP", 0.375)]


def test_an_unknown_tagset_is_refused(pack):
    with pytest.raises(TaggerError, match="choose from upos, xpos, iitb, bis"):
        find_tagset(pack, "penn")
