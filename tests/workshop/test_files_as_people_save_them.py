import pytest

from hybrid_tagger import TaggerError, load


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("words.csv", "sep=;\nLemma;Tag\nfox;ADJ\n"),
        ("words.tsv", "lemma\tgloss\ttag\nfox\ta wild dog\tADJ\n"),
        (
            "words.yaml",
            "rules: {id: r, target: {form: [a,\xa0fox]}, tag: ADJ}",
        ),
    ],
)
def test_what_editors_and_spreadsheets_add_changes_nothing(toy, name, text):
    assert load(toy(**{f"lexicons/{name}": text})).tag(["fox"]) == [("fox", "ADJ")]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("words.csv", "lemma,tag,feat\nfox,ADJ,\n", "did you mean 'feats'"),
        ("words.yaml", "words:\n  - tag:\xa0ADJ\n    lemmas: fox\n", "no-break space"),
    ],
)
def test_what_cannot_be_read_is_named(toy, name, text, message):
    with pytest.raises(TaggerError, match=message):
        load(toy(**{f"lexicons/{name}": text}))
