"""A first visit on a slow phone: what it loads, when the board shows, and whether anything moves."""

import gzip
import mimetypes
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.chromium import system_chromium

# "Slow 4G", as Chromium's developer tools have it: ms, and bytes a second.
SLOW_4G = {"offline": False, "latency": 562.5, "downloadThroughput": 180_000, "uploadThroughput": 84_375}
CPU_SLOWDOWN = 4
PHONE = {"width": 390, "height": 664}
WATCH = """window.shift = 0;
new PerformanceObserver(list => list.getEntries().forEach(entry => (shift += entry.value)))
    .observe({ type: "layout-shift", buffered: true })"""
# The board is in the page's markup, so it is part of the first paint.
FIGURES = """() => ({
    shown: performance.getEntriesByName("first-contentful-paint")[0].startTime / 1000,
    bytes: performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
    shift,
})"""


class Compressing(SimpleHTTPRequestHandler):
    def do_GET(self):
        file = Path(self.translate_path(self.path))
        body = gzip.compress(file.read_bytes())
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "font/woff2")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def visit(browser, address):
    with browser.new_context(viewport=PHONE) as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_4G)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.goto(address, wait_until="networkidle")
        page.wait_for_selector(".board[data-state]")
        return page.evaluate(FIGURES)


def report_first_visit(setpress, folder, visits):
    """Of the home page of the site in this folder."""
    subprocess.run([setpress, "build", "--backfill"], cwd=folder, capture_output=True, check=True)
    handler = partial(Compressing, directory=folder / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=system_chromium())
        address = f"http://127.0.0.1:{server.server_port}/index.html"
        runs = [visit(browser, address) for _ in range(visits)]
        server.shutdown()
    print(
        f"first visit: the board shows after {median(run['shown'] for run in runs):.2f} s, "
        f"{max(run['bytes'] for run in runs) / 1000:.0f} KB, "
        f"layout shift {max(run['shift'] for run in runs):.4f} ({visits} runs)",
        flush=True,
    )
