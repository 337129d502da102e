"""The virtual board's page in a browser."""

from contextlib import contextmanager

from playwright.sync_api import expect


@contextmanager
def opened(browser, url, **options):
    """Anything that the page logs as an error fails the test."""
    errors = []
    with browser.new_context(**{"viewport": {"width": 1000, "height": 620}, **options}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        page.goto(url)
        shows(page, "Press: ")
        yield page
    assert not [error for error in errors if "WebSocket connection" not in error]


def shows(page, text):
    expect(page.locator("#screen-text")).to_contain_text(text, timeout=20_000)


def lit_pixels(page, canvas):
    return page.evaluate(
        """(id) => {
            const canvas = document.getElementById(id);
            const pen = canvas.getContext("2d");
            const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
            return data.filter((value, at) => at % 4 == 3 && value).length;
        }""",
        canvas,
    )
