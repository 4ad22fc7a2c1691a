"""The guide's examples, and both interactive pages in a real browser."""

import doctest
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from linkboy.api.graphql.fields import RootField
from linkboy.api.operations import OPERATIONS
from linkboy.game.catalog import PROCEDURES

GUIDE = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
PATIENT = {"timeout": 60_000}


def test_the_guides_examples_run(linkboy):
    text = GUIDE.replace("http://localhost:8000", linkboy.url)
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, "api", "", 0)
    )
    assert results.attempted
    assert not results.failed


def test_the_guide_lists_every_operation():
    names = [RootField(each).name for name, each in OPERATIONS.items() if name not in PROCEDURES]
    assert [name for name in names if f"`{name}`" not in GUIDE] == []


@pytest.fixture
def page(linkboy, node_modules):
    """It reaches only our server: GraphiQL's files come from the same packages, installed here."""

    def from_disk(route):
        package, file = re.search(r"/((?:@[\w-]+/)?[\w-]+)@[\d.]+/(.+)", route.request.url).groups()
        route.fulfill(
            path=node_modules / package / file, headers={"Access-Control-Allow-Origin": "*"}
        )

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=f"http://localhost:{linkboy.port}")
        page.set_default_timeout(PATIENT["timeout"])
        page.route(re.compile(r"^https://"), from_disk)
        yield page
        browser.close()


def test_the_rest_docs_create_a_session_and_go_on_with_it(page):
    page.goto("/docs")
    for name, status in [("createSession", "201"), ("passTime", "200")]:
        operation = page.locator(f"#operations-{OPERATIONS[name].topic}-{name}")
        operation.locator(".opblock-summary-control").click()
        operation.get_by_role("button", name="Execute").click()
        answer = operation.locator(".live-responses-table .response .response-col_status")
        expect(answer).to_have_text(status, **PATIENT)


def test_graphiql_opens_on_examples_that_run(page):
    page.goto("/graphql")
    page.locator(".graphiql-execute-button").click()
    page.get_by_role("menuitem", name="CreateSession").click()
    expect(page.locator(".result-window")).to_contain_text('"referee": "lb_', **PATIENT)
