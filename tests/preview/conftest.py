import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

BROWSER_NAMES = ("chromium", "chromium-browser")
OFFLINE_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


# Playwright's event loop stays current while it runs, so it must not outlive these tests.
@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    if program is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("the preview's browser tests need chromium on PATH (apt install chromium)")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=OFFLINE_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Opens a page with the given context options. An error or network request fails the test."""
    contexts, faults = [], []

    def on_console(message):
        if message.type == "error":
            faults.append(f"console error: {message.text}")

    def on_request(request):
        if not request.url.startswith(("file:", "data:")):
            faults.append(f"network request: {request.url}")

    def open_page(**options):
        context = browser.new_context(offline=True, **options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda event: faults.append(f"uncaught error: {event.error}"))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
