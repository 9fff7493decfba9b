from hybrid_tagger.explaining import explain
from hybrid_tagger.text.sentence import Annotation, Sentence, Sentences
from hybrid_tagger.workbench.drawing import draw_explanation, spans


def test_a_sentence_draws_its_tags_and_verb_groups(hindi):
    drawing = hindi("लड़कियाँ खेल रही थीं।")[0]._repr_html_()
    assert all(f">{text}<" in drawing for text in ("लड़कियाँ", "लड़की", "NOUN", "past progressive"))


def test_an_untagged_sentence_draws_its_words_as_typed():
    drawing = Sentence(["<script>", "{{ 1 }}"])._repr_html_()
    assert "&lt;script&gt;" in drawing
    assert "{{ 1 }}" in drawing


def test_a_right_to_left_script_is_drawn_from_the_right():
    assert 'dir="rtl"' in Sentence(["کتاب", "ہے"])._repr_html_()


def test_a_long_list_draws_only_its_start():
    assert "Sentences not drawn: 10" in Sentences([Sentence(["a"])] * 60)._repr_html_()


def test_an_explanation_draws_each_word_with_its_morphemes(hindi):
    drawing = draw_explanation(next(explain(hindi, "वह सोएगा")))
    assert drawing.count("How it was decided") == 2
    assert "future" in drawing


def test_a_change_names_what_the_word_was():
    noun = Annotation("a", "NOUN", "NN", "Case=Nom|Number=Sing")
    changes = [{}, {"xpos": "NNC"}, {"lemma": "b"}, {"feats": "Case=Acc|Number=Sing"}]
    before = Sentence(list("aaaa"), annotations=[noun] * 4)
    after = Sentence(list("aaaa"), annotations=[noun._replace(**each) for each in changes])
    assert [s.words[0].was for s in spans(after, before=before)] == ["", "NOUN+NN", "a", "Case=Nom"]
