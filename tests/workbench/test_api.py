import pytest

pytest.importorskip("flask")
from hybrid_tagger.workbench.app import MAX_REQUEST_BYTES, create_app


@pytest.fixture(scope="module")
def client():
    return create_app("hi").test_client()


def tokens(response):
    return [token for sentence in response.json["sentences"] for token in sentence["tokens"]]


def test_text_is_tagged_as_in_python(client, hindi):
    text = "राम गाता है।  वह\u2028घर गया।"
    found = tokens(client.post("/api/tag", json={"text": text}))
    expected = [(t.start, t.upos, t.decided_by) for sentence in hindi(text) for t in sentence]
    assert [(t["start"], t["upos"], t["decided_by"]) for t in found] == expected


def test_ready_split_words_with_an_engine_a_tagset_and_alternatives(client):
    request = {"sentences": [["लड़का", "आया"]], "engine": "hmm", "tagset": "bis"}
    first = tokens(client.post("/api/tag", json=request | {"alternatives": True}))[0]
    assert first["xpos"] == first["alternatives"][0]["xpos"] == "N_NN"


def test_empty_text_has_no_sentences(client):
    assert client.post("/api/tag", json={"text": " "}).json == {"sentences": []}


def test_explanations_and_trees_are_json(client):
    (sentence,) = client.post("/api/explain", json={"text": "वह सोएगा"}).json["sentences"]
    word = sentence["words"][1]
    assert word["readings"][word["chosen"]]["lemma"] == "सोना"
    assert "unknown" in [tree["scheme"] for tree in client.get("/api/trees").json["trees"]]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("[]", "send a JSON object"),
        ("{", "not valid JSON"),
        ("{}", "either text or sentences"),
        ('{"txt": "a"}', "did you mean 'text'"),
        ('{"text": 1}', "text must be a string"),
        ('{"text": "\\ud800"}', "surrogate"),
        ('{"sentences": ["a b"]}', "list of strings"),
        ('{"sentences": [[""]]}', "empty"),
        ('{"text": "a", "engine": "hybird"}', "did you mean 'hybrid'"),
        ('{"text": "a", "tagset": "x"}', "unknown tagset"),
        pytest.param("[" * 100_000, "nested too deep", id="deep"),
    ],
)
def test_a_bad_request_is_told_its_mistake(client, body, cause):
    response = client.post("/api/tag", data=body, content_type="application/json")
    assert response.status_code == 400
    assert cause in response.json["error"]


def test_a_form_from_another_site_is_refused(client):
    assert (
        client.post("/api/tag", data='{"text": "a"}', content_type="text/plain").status_code == 415
    )


@pytest.mark.parametrize("path", ["/", "/api/status", "/static/workbench.js"])
def test_only_loopback_names_are_served(client, path):
    with client.get(path, headers={"Host": "127.0.0.1:8765"}) as response:
        assert response.status_code == 200
    assert client.get(path, headers={"Host": "elsewhere.invalid"}).status_code == 400


def test_large_requests_are_refused(client):
    response = client.post("/api/tag", json={"text": "a" * MAX_REQUEST_BYTES})
    assert (response.status_code, "1,000,000 bytes" in response.json["error"]) == (413, True)
    assert "2,000 words" in client.post("/api/explain", json={"text": "a " * 2001}).json["error"]


def test_the_page_draws_only_the_start_of_a_long_text(client):
    page = client.post("/view/sentences", json={"text": "राम गाता है। " * 1000}).text
    assert page.count('class="ht-word') == 1500
    assert "The rest is not drawn" in page
