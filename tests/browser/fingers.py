"""Several fingers on a touch screen."""

from tests.browser.support import middle


class Fingers:
    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._down = {}

    def press(self, finger, locator):
        x, y = middle(locator)
        self._down[finger] = {"id": finger, "x": x, "y": y}
        self._send("touchStart", self._down.values())

    def slide(self, finger, across, down):
        for _ in range(3):
            self._down[finger]["x"] += across / 3
            self._down[finger]["y"] += down / 3
            self._send("touchMove", self._down.values())

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, finger, locator):
        self.press(finger, locator)
        self.lift(finger)

    def _send(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
