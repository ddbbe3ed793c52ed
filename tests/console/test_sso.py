"""Single sign-on in a browser, with the issuer on another site."""

import socket
from importlib.metadata import version

import pytest
from playwright.sync_api import expect

from plangate.db import tables
from tests.support.installation import PASSWORD, USERNAME
from tests.support.issuer import Issuer

BUTTON = "Continue with single sign-on"


@pytest.fixture
def issuer():
    with Issuer() as issuer:
        issuer.set_user("ana", preferred_username="<b>ana</b>", groups=["platform"])
        yield issuer


@pytest.fixture
def open_beside(open_console, issuer):
    """The issuer's page may load, but not the style sheet that it would fetch from the internet."""

    def open_one(url):
        console = open_console(None, url)
        ours = (f"{url}/", f"{issuer.url}/")
        console.page.context.route(lambda asked: not asked.startswith(ours), lambda route: route.fulfill())
        console.page.context.route(f"{issuer.url}/favicon.ico", lambda route: route.fulfill())
        console.page.remove_listener("request", console._stay_inside)
        return console

    return open_one


def authorize(page, subject):
    page.locator("input[name=sub]").first.fill(subject)
    page.get_by_role("button", name="Authorize").first.click()


def test_under_a_stage_prefix_and_again_without_losing_what_was_typed(plangate, stage, issuer, open_beside):
    issuer.register(plangate, stage.url)
    console = open_beside(stage.url)
    console.visit("/users")
    console.check_accessibility()
    console.click(BUTTON)
    authorize(console.page, "ana")
    expect(console.row("Users", "<b>ana</b> (SSO)")).to_contain_text("Admin")
    assert console.page.url == f"{stage.url}/console/#/users"
    console.sees(version("plangate"))

    console.click("Add user")
    console.fill({"Username": "bo", "Password": PASSWORD})
    plangate.execute(tables.session.delete())
    with console.refused(401):
        console.click("Add user", console.dialog)
        console.sees("Your session has ended")
    with console.page.context.expect_page() as opening:
        console.click("Sign in")
    authorize(opening.value, "ana")
    expect(console.row("Users", "bo")).to_contain_text("Viewer")


def test_served_locally_each_refusal_is_explained_and_a_password_still_works(plangate, issuer, open_beside):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    issuer.register(plangate, url := f"http://127.0.0.1:{port}")
    with plangate.served("--port", str(port)):
        console = open_beside(url)
        console.visit("/")
        console.click(BUTTON)
        console.page.get_by_role("button", name="Deny").click()
        console.sees("did not sign you in (access_denied)")
        console.click(BUTTON)
        with console.refused(403):
            authorize(console.page, "stranger")
            console.sees("You have no role in Plangate")
        with console.refused(401):
            console.page.goto(f"{url}/console/?code=stolen&state=planted")
            console.sees("began in another browser")
        console.click(BUTTON)
        authorize(console.page, "ana")
        expect(console.button("Account: <b>ana</b> (SSO)")).to_be_visible()
        console.page.wait_for_load_state("networkidle")
        console.choose("Account: <b>ana</b> (SSO)", "Sign out")
        expect(console.button(BUTTON)).to_be_visible()

        issuer.__exit__()
        with console.refused(503):
            console.click(BUTTON)
            console.sees("A password still works")
        console.fill({"Username": USERNAME, "Password": PASSWORD})
        console.click("Sign in")
        expect(console.button(f"Account: {USERNAME}")).to_be_visible()
        console.page.close()  # Before its server goes, since the overview is still loading.
