"""Every view in the Console's navigation, in Chromium: from opening its URL to the last reply it needs."""

import shutil
import statistics

from playwright.sync_api import sync_playwright

from tests.benchmarks.scale.report import Row
from tests.support.installation import PASSWORD, USERNAME

ROUNDS = 3

_LINKS = "links => links.map(link => link.getAttribute('href'))"
_LAST_REPLY = "Math.max(...performance.getEntriesByType('resource').map(entry => entry.responseEnd))"


def time_views(installations):
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        pages = [_signed_in_page(browser, plangate) for plangate in installations]
        links = pages[0].locator("nav a[href^='#']")
        links.first.wait_for()
        rows = []
        for view in [*dict.fromkeys(links.evaluate_all(_LINKS)), "#/hosts/{id}"]:
            medians = []
            for page, plangate in zip(pages, installations, strict=True):
                url = f"{plangate.url}/console/" + view.format(id=plangate.events(limit=1)[0]["host_id"])
                medians.append(statistics.median(_load_ms(page, url) for _ in range(ROUNDS)))
            rows.append(Row(f"`{view}`", medians))
        return rows


def _signed_in_page(browser, plangate):
    page = browser.new_context().new_page()
    assert page.request.post(
        f"{plangate.url}/v1/auth/login", data={"username": USERNAME, "password": PASSWORD}
    ).ok
    page.goto(f"{plangate.url}/console/")
    return page


def _load_ms(page, url):
    page.goto("about:blank")
    page.goto(url, wait_until="networkidle")
    return page.evaluate(_LAST_REPLY)
