"""A site, and a screen of any size in each engine to show it on."""

from io import BytesIO

import pytest
from PIL import Image
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.hosts.engines import firefox, webkit
from tests.serving import serving
from tests.support import HEAD, THREE_GAMES, Site


class Screen:
    """A frame stands in for the screen, since neither engine's window can be as small as a phone."""

    def __init__(self, driver, url):
        self.driver, self._url = driver, url

    def show(self, path, size, scripts=True):
        self.driver.get(f"{self._url}screen.html")
        self.driver.execute_async_script(
            """const [src, [width, height], scripts, done] = arguments;
            localStorage.clear();
            const frame = document.createElement("iframe");
            Object.assign(frame, { src, width, height, onload: () => done() });
            if (!scripts) frame.sandbox = "allow-same-origin";
            document.body.append(frame);""",
            f"site/{path}",
            size,
            scripts,
        )
        self.driver.switch_to.frame(0)

    def resize(self, size):
        self.driver.execute_async_script(
            """[frameElement.width, frameElement.height] = arguments[0];
            const paint = () => new Promise(requestAnimationFrame);
            paint().then(paint).then(paint).then(arguments[1]);""",
            size,
        )

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def boxes(self, selector):
        """Left, top, right and bottom of each that is shown."""
        return self.driver.execute_script(
            """return [...document.querySelectorAll(arguments[0])]
                .map(each => each.getBoundingClientRect()).filter(box => box.width)
                .map(box => [box.left, box.top, box.right, box.bottom].map(Math.round));""",
            selector,
        )

    def pictures(self, selector, margin=0):
        boxes = self.boxes(selector)
        self.driver.switch_to.default_content()
        whole = Image.open(BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        self.driver.switch_to.frame(0)
        return [whole.crop((a + margin, b + margin, c - margin, d - margin)) for a, b, c, d in boxes]

    def wait_for(self, selector):
        WebDriverWait(self.driver, 10, 0.05).until(lambda _: self.all(selector))


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("engines"), HEAD + THREE_GAMES)
    site.write("screen.html", "<!doctype html><style>body { margin: 0 } iframe { border: 0 }</style><body>")
    site.build()
    return site


@pytest.fixture(scope="session", params=[firefox, webkit])
def screen(request, built):
    with serving(built.root) as url, request.param() as driver:
        driver.command_executor.client_config.timeout = 60  # seconds, so that a hung browser fails a test
        driver.set_window_size(1400, 1100)
        yield Screen(driver, url)
