import re
import subprocess
import sys

import pytest

pytest.importorskip("flask")
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

RULE = "rules:\n  - {id: my-name, doc: <b>Mine</b>, target: {form: छत}, tag: %s}\n"


@pytest.fixture(scope="module")
def served(browser, write_pack):
    """The real command's address, and the folder of its pack's rules."""
    folder = write_pack("pack: {extends: hi}")
    command = [sys.executable, "-m", "hybrid_tagger.cli", "serve", "--port", "0", "--pack", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield (
                re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0],
                folder / "rules",
            )
        finally:
            server.terminate()


def typed(page, address, text):
    page.goto(address)
    page.fill("#text", text)
    expect(page.locator(".ht-word .ht-text")).to_have_text(text.split())
    return page.locator(".ht-word")


def test_a_word_opens_its_explanation_and_that_its_tree(page, served):
    words = typed(page, served[0], "ज़ोरबा खेल रही थी")
    expect(page.locator(".ht-label")).to_contain_text("progressive")
    expect(words.first.locator(".ht-beside")).to_have_count(2)
    page.check("#engines [value=crf]")
    expect(words.first.locator(".ht-beside")).to_have_count(3)
    words.first.click()
    expect(page.locator("#word")).to_contain_text("not in the lexicon")
    page.fill("#rule", "progresive")
    page.press("#rule", "Enter")
    expect(page.locator("#ask")).to_contain_text("did you mean 'progressive'")
    page.click("text=See the tree")
    expect(page.locator(".reached")).to_be_visible()
    expect(page.locator("#scheme")).to_have_value("unknown")


def test_markup_shows_as_typed(page, served):
    page.goto(served[0])
    text = "<script>throw(1)</script>'\"[bold]&amp;"
    page.fill("#text", text)
    expect(page.locator("#sentences")).to_contain_text("bold")
    assert "".join(page.locator(".ht-word .ht-text").all_inner_texts()) == text
    page.locator(".ht-word").first.click()
    expect(page.locator(".ht-title")).to_contain_text("<")


def test_a_save_marks_what_changed_and_a_broken_one_keeps_the_last_good_pack(page, served):
    address, rules = served
    word = typed(page, address, "बिल्ली छत पर है").nth(1)
    word.click()
    (rules / "mine.yaml").write_text(RULE % "INTJ", "utf-8")
    expect(word).to_contain_text("was NOUN+NN")
    expect(page.locator("#word")).to_contain_text("<b>Mine</b>")
    (rules / "mine.yaml").write_text(RULE % "INTERJ", "utf-8")
    expect(page.locator("#error")).to_contain_text("mine.yaml:2: unknown tag 'INTERJ'")
    expect(word.locator(".ht-tag")).to_have_text("INTJ")
    (rules / "mine.yaml").unlink()
    expect(page.locator("#error")).to_be_hidden()
    expect(word.locator(".ht-tag")).to_have_text("NOUN")
