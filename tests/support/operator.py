"""Someone at /admin, who follows its links and sends its forms as a browser would."""

import html
import re

PASSWORD = "correct hörse battery"


class Operator:
    def __init__(self, http, password=PASSWORD):
        self.http = http
        page = http.post("/admin/login", data={"password": password}, follow_redirects=True)
        self.csrf = re.search(r'name="csrf" value="(\w+)"', page.text)[1]

    def desk(self):
        return self.http.get("/admin").text

    def form(self, action, page=None, **typed):
        """Returns what sends the page's form, which can be called again like a second click."""
        body = re.search(rf'action="admin/{re.escape(action)}".*?</form>', page or self.desk(), re.DOTALL)[0]
        fields = {}
        for name, value in re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', body):
            fields.setdefault(name, []).append(html.unescape(value))

        def send(to=action, files=None, **more):
            data = fields | typed | more
            return self.http.post(f"/admin/{to}", data=data, files=files, follow_redirects=True)

        return send

    def question(self, action, name):
        """The form behind the link beside that name."""
        link = re.search(
            rf"<bdi>{re.escape(html.escape(name))}</bdi> <small.*?(admin/{action}\?[^\"]+)",
            self.desk(),
            re.DOTALL,
        )
        return self.form({"revive": "add"}.get(action, action), self.http.get(f"/{link[1]}").text)

    def preview(self, content):
        return self.form("preview")(files={"file": ("list.csv", content)}).text

    def erase(self, person):
        return self.form("erase", self.form("export", person=person)("erase").text)

    def logins(self):
        shown = re.findall(r"<bdi>([^<]*)</bdi> <code[^>]*>([^<]*)", self.desk())
        return {html.unescape(name): html.unescape(login) for name, login in shown}
