"""The examples in docs/operate/operating.md, so that what is documented is what is tested."""

import re
from pathlib import Path

MANUAL = (Path(__file__).parents[2] / "docs" / "operate" / "operating.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def member_link(club, secret, user_id, name):
    (example,) = examples("python")
    defined = {}
    exec(example, defined)
    return defined["member_link"](club, secret, user_id, name)
