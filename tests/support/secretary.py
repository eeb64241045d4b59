"""An organiser at her laptop, as the server sees one: a login and forms."""

from itertools import count

from klaverjas.competitions import reading
from klaverjas.players import organisers
from klaverjas.players.credentials import vips
from klaverjas.scoresheet import Sheet, WrittenHand, totals
from tests.support.people import NOW

FIRST = (
    "Anna",
    "Bert",
    "Corrie",
    "Dirk",
    "Els",
    "Frits",
    "Greet",
    "Henk",
    "Ineke",
    "Joop",
    "Karin",
    "Leo",
    "Mien",
)
LAST = ("de Vries", "Bakker", "van den Berg", "Visser", "Smit", "Mulder", "Bos", "Vos", "Dekker", "Kok")
ROUTES = ("/competitions", "/sheets/", "/api/sheets/")
_ONCE = count()


def members(how_many):
    names = [f"{first} {last}" for last in LAST for first in FIRST]
    return [names[number * 7 % len(names)] + " jr" * (number // len(names)) for number in range(how_many)]


def appoint(database, name="Secretary"):
    """Returns the new organiser's login."""
    login = vips.add(database, name, NOW).login
    with database.begin() as connection:
        organisers.appoint(connection, name)
    return login


class Secretary:
    """`http` is an httpx client on the club. What she has entered is read back from the database."""

    def __init__(self, http, database, name="Secretary"):
        self.http, self.database, self.login = http, database, appoint(database, name)
        http.post("api/vip/login", json={"login": self.login}).raise_for_status()

    def send(self, path, **fields):
        return self.http.post(path, data={"once": next(_ONCE), **fields})

    def do(self, path, **fields):
        """Returns the path that she is sent on to."""
        answer = self.send(path, **fields)
        assert answer.status_code == 303, answer.text
        return answer.next_request.url.path

    def found(self, names, title="Winter", **regulations):
        self.home = self.do("/competitions/new", name=title).removesuffix("/people")
        self.do(f"{self.home}/people", names="\n".join(names))
        if regulations:
            self.regulate(**regulations)
        return self

    def regulate(self, **regulations):
        self.do(f"{self.home}/rules", name=self.competition.name, **regulations)

    @property
    def competition(self):
        with self.database.connect() as connection:
            return reading.competition(connection, self.home.split("/")[-1])

    @property
    def evening(self):
        with self.database.connect() as connection:
            return reading.evening(connection, self.home.split("/")[-1], self.tonight.split("/")[-1])

    def ids(self, *names):
        known = {each.name: each.id for each in self.competition.people}
        return [known[name] for name in names] if names else list(known.values())

    def begin(self, day="2026-12-31", here=()):
        self.tonight = self.do(f"{self.home}/evenings", day=day)
        self.mark("here", *here)
        return self

    def mark(self, state, *names):
        self.do(f"{self.tonight}/attendance", who=self.ids(*names), state=state)

    def draw(self, round_):
        self.do(f"{self.tonight}/rounds/{round_}/draw", is_sure=True)
        return self.evening.booms_of(round_)

    def type_in(self, boom, points=(1500, 1292), roem=(120, 80), marsen=(0, 0), **more):
        sides = {"points": points, "roem": roem, "marsen": marsen}
        fields = {f"{name}_{side}": pair[side] for name, pair in sides.items() for side in (0, 1)}
        seen = boom.result.id if boom.result else ""
        return self.send(
            f"{self.tonight}/rounds/{boom.round}/result",
            **{"number": boom.number, "seen": seen, **fields, **more},
        )

    def own_link(self, entrant):
        return f"/competitions/own/{self.competition.entrants[entrant].token}"


def write_sheet(http, boom, hands=range(1, 17), sides=(0, 1)):
    """On a phone. The players of each hand take 100 card points and 20 roem."""
    written = WrittenHand(players=0, points=100, roem=(20, 0), pit=None, kraak=0, spades=False)
    whole = totals(Sheet(hands=(written,) * 16), boom.rules).model_dump()
    changes = [
        {"type": "hand", "number": each, "hand": written.model_dump(), "replacing": None} for each in hands
    ]
    changes += [{"type": "confirm", "side": side, "totals": whole} for side in sides]
    return [http.post(f"/api/sheets/{boom.id}", json={"change": change}) for change in changes][-1]
