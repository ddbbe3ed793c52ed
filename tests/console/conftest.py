import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.console.browser import Console
from tests.console.stage import Stage
from tests.support.installation import USERNAME

PATIENCE_MS = 30_000


@pytest.fixture
def store():
    """The browser cannot tell the stores apart."""
    return "sqlite"


# Playwright keeps an event loop running, which must be gone before another package's tests start their own.
@pytest.fixture(scope="package")
def browser():
    # The same engine without the browser's own windows, which take most of a second to make for each test.
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if not chromium:
        pytest.skip("chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def stage(plangate, monkeypatch):
    monkeypatch.setattr("plangate.web.http.process_services", lambda: plangate.services)
    with Stage() as server:
        yield server


@pytest.fixture
def open_console(browser, plangate, stage):
    """Opens a browser of its own. Whatever the test did, it must have logged no error."""
    consoles = []

    def open_one(username=USERNAME, url=stage.url, **options):
        options = {"viewport": {"width": 1280, "height": 900}, "reduced_motion": "reduce", **options}
        context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        if username:
            token = plangate.sign_in(username).cookies["plangate_session"]
            context.add_cookies([{"name": "plangate_session", "value": token, "url": f"{url}/"}])
        consoles.append(Console(context.new_page(), url))
        return consoles[-1]

    yield open_one
    for console in consoles:
        console.page.context.close()
    assert [error for console in consoles for error in console.errors] == []


@pytest.fixture
def console(open_console):
    return open_console()
