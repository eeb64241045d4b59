import argparse
from dataclasses import replace
from pathlib import Path

from scripts.chromium import chromium
from scripts.studio import Studio, served_client
from scripts.views import people, room
from scripts.views.shoot import Shoot

parser = argparse.ArgumentParser(prog="python -m scripts.views", description="Render the fixed views.")
parser.add_argument("folder", type=Path, help="where the PNG files go")
parser.add_argument("names", nargs="*", default=["*"], help="views to render, as globs; all by default")
arguments = parser.parse_args()
arguments.folder.mkdir(parents=True, exist_ok=True)

with served_client() as address, chromium() as browser:
    shoot = Shoot(Studio.open(browser, address), arguments.folder, arguments.names)
    room.along_the_hand(shoot)
    people.around_the_table(shoot)
    shoot.studio.page.close()
    if any(map(shoot.wants, room.KLABERJASS)):
        room.klaberjass(replace(shoot, studio=Studio.open(browser, address, kind="klaberjass")))
    if shoot.wants("deck"):
        room.deck_sheet(shoot.path("deck"))
