"""The parts of the npm package that depend on how a browser behaves. They need no WebAssembly."""

import functools
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

SLOW_BYTES = 30
CONNECTIONS_PER_HOST = 6


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if not self.path.startswith("/slow/"):
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", "application/octet-stream")
        self.end_headers()
        for _ in range(SLOW_BYTES):
            self.wfile.write(b"x")
            time.sleep(0.05)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def page(browser, checkout):
    folder = checkout / "pipeline/gridmill/apps/packages/npm"
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with server, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        yield page
        server.shutdown()


def clear_site_data(page):
    request = {"origin": page.url.rstrip("/"), "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", request)


def delete_the_database(page):
    page.evaluate("""() => new Promise((resolve, reject) => {
        const request = indexedDB.deleteDatabase("cache");
        request.onsuccess = () => resolve();
        request.onblocked = () => reject(new Error("the store keeps it open"));
    })""")


@pytest.mark.parametrize("close", [clear_site_data, delete_the_database])
def test_the_cache_opens_a_closed_database_again(page, close):
    page.evaluate("""async () => {
        window.store = (await import("/stores.mjs")).browserStore("cache");
        await store.set("old", new Uint8Array(1));
    }""")
    close(page)
    keys = page.evaluate("""async () => {
        await Promise.all(["a", "b"].map((key) => store.set(key, new Uint8Array(1))));
        return store.keys();
    }""")
    assert keys == ["a", "b"]


def test_a_request_that_waits_for_a_connection_is_not_taken_for_silent(page):
    count = CONNECTIONS_PER_HOST + 1
    script = """async (count) => {
        const { Downloads } = await import("/downloads.mjs");
        const downloads = new Downloads({ url: location, fetch, maxSilenceMs: 1000 });
        const size = async (_, number) => (await downloads.get(`slow/${number}`, 100)).length;
        return Promise.all(Array.from({ length: count }, size));
    }"""
    assert page.evaluate(script, count) == [SLOW_BYTES] * count
