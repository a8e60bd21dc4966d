from game.ui.dialogs import Progress, in_thread
from tests.support.driver import Driver
from tests.support.pages import Page


def test_long_work_finishes_or_is_cancelled():
    results = []

    def endless():
        try:
            while True:
                yield 0.25
        finally:
            results.append("stopped")

    user = Driver(Page(), Progress("Adding", in_thread(lambda report: 42), results.append))
    user.settle()
    user.open(Progress("Waiting", endless(), results.append))
    user.settle(until=lambda: user.sees("25%"))
    user.click("Cancel")
    assert (results, len(user.window.screens)) == ([42, "stopped"], 1)
