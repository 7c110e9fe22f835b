import pytest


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
