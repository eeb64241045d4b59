import argparse
import shutil
from fnmatch import fnmatch
from pathlib import Path

from scripts.film import captions
from scripts.film.rendering import sheets
from scripts.film.rendering.chunks import Chunk, render
from scripts.film.rendering.encode import encode, write_poster
from scripts.film.storyboard import POSTER, SHOTS

ROOT = Path(__file__).parents[2]
BUILT = ROOT / "assets" / "built" / "film"

parser = argparse.ArgumentParser(prog="python -m scripts.film", description="Render the film of the room.")
parser.add_argument("names", nargs="*", metavar="SHOT", help="only these shots, as globs, even if finished")
parser.add_argument("--storyboard", action="store_true", help="only draw three stills of each shot")
parser.add_argument("--find-hand", action="store_true", help="only search for a hand, and store it")
parser.add_argument("--work", type=Path, default=ROOT / "scratch" / "film", help="for frames and sheets")
arguments = parser.parse_args()

for name in arguments.names:
    if not any(fnmatch(shot.name, name) for shot in SHOTS):
        parser.error(f"no shot is called {name}; there are {', '.join(shot.name for shot in SHOTS)}")
if not shutil.which("ffmpeg"):
    parser.error("ffmpeg is not installed")
arguments.work.mkdir(parents=True, exist_ok=True)
chunks = {shot.name: Chunk(shot, arguments.work) for shot in SHOTS}
named = [chunks[shot] for shot in chunks if any(fnmatch(shot, name) for name in arguments.names)]

if arguments.find_hand:
    from scripts.film.hand.search import find_hand  # loads numba

    find_hand().store()
elif arguments.storyboard:
    sheets.storyboard([chunk.shot for chunk in named] or SHOTS, arguments.work)
    print(f"The storyboard is in {arguments.work}.")
else:
    for chunk in named:
        chunk.discard()
    render(named or list(chunks.values()))
    if missing := [name for name, chunk in chunks.items() if not chunk.is_finished]:
        parser.exit(message=f"Still to render: {', '.join(missing)}.\n")
    BUILT.mkdir(exist_ok=True)
    encode(list(chunks.values()), arguments.work, BUILT)
    poster_shot, poster_frame = POSTER
    write_poster(chunks[poster_shot].picture(poster_frame), BUILT)
    for language in captions.LANGUAGES:
        (BUILT / f"captions.{language}.vtt").write_text(captions.webvtt(SHOTS, language), encoding="utf-8")
    sheets.contact_sheets(BUILT / "film.mp4", arguments.work)
    print(f"The film is in {BUILT}, and its contact sheets are in {arguments.work}.")
