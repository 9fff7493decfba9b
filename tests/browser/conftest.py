import shutil
from pathlib import Path

import pytest


@pytest.fixture(scope="package")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    with api.sync_playwright() as playwright:
        installed = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
        path = next(filter(None, installed), playwright.chromium.executable_path)
        if not Path(path).is_file():
            pytest.skip("Chromium is not installed")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """A page that must raise no error, and ask only for itself."""
    page, faults, asked = browser.new_page(), [], []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("request", lambda request: asked.append(request.url))
    yield page
    assert not faults
    assert all(url.startswith(page.url) for url in asked)
    page.close()
