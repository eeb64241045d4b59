"""A visitor in Chromium, who uses the page's public handles."""

from playwright.sync_api import expect

WAIT_MS = 120_000
expect.set_options(timeout=WAIT_MS)

_CHOICES = "[data-action=continue], [data-trump], [data-bid], [data-swap], [data-kraak=no], [data-legal=true]"


class Room:
    def __init__(self, browser, origin, **options):
        self.origin = origin
        self.context = browser.new_context(
            **{
                "viewport": {"width": 1024, "height": 768},
                "locale": "en",
                "service_workers": "block",
                **options,
            }
        )
        self.context.set_default_timeout(WAIT_MS)
        self.problems = []
        self.context.on("weberror", lambda problem: self.problems.append(problem.error.stack))
        self.context.on("console", self._note_line)
        self.context.on("request", self._note_request)
        self.context.on("dialog", lambda dialog: (self.problems.append("a pop-up"), dialog.dismiss()))
        self.page = self.context.new_page()

    def open(self, query="quality=low&tempo=instant", page=None, path="/"):
        page = page or self.page
        page.goto(f"{self.origin}{path}?{query}")
        page.wait_for_selector("body[data-phase]", state="attached")
        return page

    def open_flat(self, query="", page=None, path="/"):
        """The flat table has the room's HUD and handles, and opens in a fraction of the time."""
        return self.open(f"view=flat&tempo=instant&{query}".rstrip("&"), page, path)

    def skip_painting(self):
        """For tests of what is said and sent: without a GPU, painting would take most of their time."""
        self.context.add_init_script(
            'addEventListener("DOMContentLoaded", () => { document.documentElement.style.opacity = 0 })'
        )

    @property
    def phase(self):
        return self.page.get_attribute("body", "data-phase")

    def totals(self):
        return [int(self.page.text_content(f'[data-total="{team}"]')) for team in (0, 1)]

    def cards(self, selector="[data-card]"):
        return self.page.eval_on_selector_all(selector, "(all) => all.map((each) => each.dataset.card)")

    def deal(self):
        self.page.press('[data-action="deal"]', "Enter")
        expect(self.page.locator("body")).to_have_attribute("data-phase", "draw")

    def play_until(self, reached):
        """Takes the first choice on offer until `reached`, and returns the phases in which it was asked."""
        phases = []
        while True:
            choice = self.page.locator(_CHOICES).first
            choice.wait_for(state="attached")
            phases.append(self.phase)
            if reached():
                return phases
            if phases[-1] == "game-over":
                self.deal()
            else:
                choice.press("Enter")

    def _note_line(self, line):
        expected = "WebSocket connection" in line.text or "Failed to load resource" in line.text
        if line.type == "error" and not expected:
            self.problems.append(line.text)

    def _note_request(self, request):
        if not request.url.startswith(self.origin):
            self.problems.append(f"a request to {request.url}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        assert self.problems == []
