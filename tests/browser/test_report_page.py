from hybrid_tagger.reports.comparison import Comparison
from hybrid_tagger.reports.comparison_page import comparison_page
from hybrid_tagger.text.sentence import Sentence

MARKUP = "</table><script>throw 1</script>"


def test_the_concordance_filters_by_text_verdict_and_matrix_cell(page, hindi, tmp_path):
    lines = [["राम", "अच्छा", "गाता", "है"]] * 60 + [["वह", "अच्छा", "गाती", "है", MARKUP]]
    gold = list(hindi.annotate(map(Sentence, lines)))
    comparison = Comparison(["hybrid", "frequent"]).add_gold(hindi, gold)
    (tmp_path / "page.html").write_text(comparison_page(comparison), "utf-8")
    page.goto((tmp_path / "page.html").as_uri())
    rows = page.locator("#concordance tbody tr:visible")
    assert rows.count() == 50
    page.click("#more")
    assert rows.count() == len(comparison.disagreements) > 60

    page.fill("[name=search]", "<script>")
    assert 0 < rows.count() < 5
    assert MARKUP in rows.first.inner_text()
    page.select_option("[name=verdict]", "hybrid wrong")
    assert rows.count() == 0

    page.click(".matrix:visible [data-row=ADV][data-column=ADJ]")
    page.get_by_text("61 of").wait_for()
    assert set(rows.locator(".word").all_inner_texts()) == {"अच्छा"}
