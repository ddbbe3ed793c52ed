"""A save, a click or a sign-out does what the screen then says it did, and does it once."""

from playwright.sync_api import expect

from tests.support.access import add_api_token, add_user
from tests.support.fleet import spend
from tests.support.installation import PASSWORD, error_of, ok
from tests.support.templates import load

CONFLICT = "Someone else changed this while you were editing"
MAYBE = "This may have gone through"


def test_typing_the_old_value_back_still_meets_the_newer_one(plangate, console):
    plangate.configure(max_calls_in_flight=8)
    console.visit("/settings")
    console.fill({"Calls at once for one Host": "16"})
    plangate.configure(max_calls_in_flight=500)
    console.fill({"Calls at once for one Host": "8"})
    console.click("Save")
    console.sees(CONFLICT)
    console.sees("Max calls in flight: 500")
    console.save_setting("Calls in flight")
    assert ok(plangate.admin.get("/v1/settings"))["max_calls_in_flight"] == 8

    user = add_user(plangate, "viewer", username="desk")
    console.visit("/users")
    console.choose("Actions for desk", "Change role")
    ok(plangate.edit(f"/v1/users/{user['id']}", role="admin"))
    console.click("Save")
    console.sees("Role: admin")
    expect(console.field("Role")).to_have_value("admin")


def test_a_write_whose_reply_is_lost_is_recognised_and_not_repeated(plangate, host, console):
    console.visit(f"/hosts/{host.id}")
    console.click("Top up")
    console.fill({"Extra tokens": "1M"})
    with console.losing_the_reply("**/top-up"):
        console.click("Top up")
        console.sees(MAYBE)
    with console.refused(409):
        console.submit("Top up")
    console.sees("A top-up of 1,000,000 tokens went through")
    assert host.budget()["top_up_tokens"] == 1_000_000

    console.click("Edit")
    console.fill({"Name": "renamed"})
    with console.losing_the_reply(f"**{host.path}"):
        console.click("Save")
        console.sees(MAYBE)
    console.submit("Save")
    assert len(plangate.items("/v1/audit", action="host.updated")) == 1

    console.visit("/hosts")
    console.click("Add Host")
    console.fill({"Name": "pixel"})
    with console.losing_the_reply("**/v1/hosts"):
        console.click("Add Host")
        console.sees(MAYBE)
    with console.refused(409):
        console.click("Add Host")
        console.sees("Your first try seems to have gone through")
    console.sees("choose Rotate token")


def test_a_write_that_api_gateway_gave_up_on_may_have_gone_through(plangate, console):
    responses = load("template.yaml")["Resources"]["Api"]["Properties"]["GatewayResponses"]
    failures = [responses["INTEGRATION_TIMEOUT"], responses["DEFAULT_5XX"]]

    def give_up(route):
        if route.request.method == "GET":
            return route.fallback()
        failure = failures.pop(0)
        route.fetch()
        return route.fulfill(
            status=failure["StatusCode"], body=failure["ResponseTemplates"]["application/json"]
        )

    console.visit("/groups")
    console.page.route("**/v1/groups", give_up)
    for status in (504, 500):
        console.click("Add group")
        console.fill({"Name": f"group-{status}"})
        with console.refused(status):
            console.click("Add group")
            console.sees(MAYBE)
        console.submit("Cancel")
    assert len(plangate.items("/v1/groups")) == 2


def test_the_second_click_of_a_double_click_presses_nothing(plangate, console):
    console.visit("/")
    console.page.get_by_role("link", name="Settings").click()
    console.click("Pause fleet")
    console.button("Pause").hover()
    console.page.mouse.down(click_count=2)
    console.page.mouse.up(click_count=2)
    console.submit("Cancel")
    assert not ok(plangate.admin.get("/v1/settings"))["paused"]


def test_unsaved_settings_are_not_left_without_a_question(plangate, console):
    console.visit("/hosts")
    console.visit("/settings")
    console.fill({"Calls at once for one Host": "3"})
    console.page.go_back()
    console.sees("Leave without saving?")
    console.submit("Stay")
    expect(console.page).to_have_url(f"{console.url}/console/#/settings")
    expect(console.field("Calls at once for one Host")).to_have_value("3")
    console.page.get_by_role("link", name="Groups").click()
    console.check_accessibility()
    console.submit("Discard and leave")
    console.sees("No groups yet")
    assert ok(plangate.admin.get("/v1/settings"))["max_calls_in_flight"] != 3


def test_the_pause_banner_is_read_again_on_each_page(plangate, console):
    console.page.clock.install()
    console.visit("/groups")
    console.page.clock.pause_at(console.page.evaluate("Date.now()") / 1000 + 5)
    plangate.configure(paused=True)
    console.page.get_by_role("link", name="Hosts").click()
    console.page.clock.run_for(1000)
    console.sees("The fleet is paused.")


def test_the_top_up_dialog_shows_what_is_overspent(host, console):
    host.limit(10_000)
    spend(host, 25_000)
    console.visit(f"/hosts/{host.id}")
    console.click("Top up")
    expect(console.dialog).to_contain_text("It is 15,000 tokens over its limit")


def test_signing_out_in_an_old_tab_ends_the_newer_session(plangate, console):
    console.visit("/groups")
    credentials = {"username": add_user(plangate, "viewer")["username"], "password": PASSWORD}
    console.page.context.clear_cookies()
    console.page.request.post(f"{console.url}/v1/auth/login", data=credentials)
    with console.refused(403):
        console.choose("Account: root", "Sign out")
        console.sees("Sign in to Plangate")
    assert console.page.request.get(f"{console.url}/v1/auth/me").status == 401


def test_a_demoted_user_keeps_nothing_of_the_old_role_on_screen(plangate, host, open_console):
    ok(host.decide(user_prompt="Type hunter2."))
    user = add_user(plangate, "operator")
    console = open_console(user["username"])
    console.visit(f"/hosts/{host.id}")
    console.rows("Recent decisions").get_by_role("button").click()
    expect(console.dialog).to_contain_text("hunter2")
    ok(plangate.edit(f"/v1/users/{user['id']}", role="viewer"))
    with console.refused(401), console.refused(403):
        console.page.evaluate("dispatchEvent(new Event('focus'))")
        console.sees("Your session has ended")
        console.fill({"Password": PASSWORD})
        console.submit("Sign in")
    expect(console.rows("Recent decisions")).to_have_count(1)
    expect(console.page.locator("body")).not_to_contain_text("hunter2")


def test_resetting_a_password_names_the_users_api_tokens_and_can_revoke_them(plangate, console):
    add_user(plangate, "viewer", username="desk")
    token = add_api_token(plangate.sign_in("desk"), ["hosts:read"], name="nightly report")["token"]
    console.visit("/users")
    console.choose("Actions for desk", "Reset password")
    console.sees("nightly report. A new password does not stop an API token.")
    console.fill({"New password": "a new and long password"})
    console.field("Also revoke their 1 API token").check()
    console.submit("Reset password")
    error_of(plangate.client(token).get("/v1/auth/me"), 401, "unauthenticated")


def test_a_cut_name_has_a_tooltip_and_the_way_back_keeps_the_filters(plangate, console):
    name = "pixel-" + "very-long-" * 12
    plangate.add_host(name=name)
    console.visit("/hosts?search=pixel")
    link = console.page.get_by_role("link", name=name)
    link.hover()
    expect(link).to_have_attribute("title", name)
    link.click()
    console.main.get_by_role("link", name="Hosts", exact=True).click()
    expect(console.field("Search Hosts")).to_have_value("pixel")
