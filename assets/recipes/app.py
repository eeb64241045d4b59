"""The home screen's icons, and the picture for chat apps: `python -m assets.recipes.app`."""

from pathlib import Path

from PIL import Image, ImageOps

from scripts.chromium import chromium

_BUILT = Path(__file__).parents[1] / "built"
_PREVIEW = 1200, 630

# All that matters lies within the middle 80 %, since a phone may cut the icon to any shape.
_ICON = """<body style="margin: 0"><svg viewBox="0 0 100 100" style="display: block">
<radialGradient id="baize" cy=".3" r=".8">
<stop stop-color="#20744b"/><stop offset="1" stop-color="#08241a"/></radialGradient>
<linearGradient id="gilt" x2="0" y1="8" y2="56" gradientUnits="userSpaceOnUse">
<stop stop-color="#fdeeb9"/><stop offset=".55" stop-color="#dfb257"/><stop offset="1" stop-color="#a9772b"/>
</linearGradient>
<rect width="100" height="100" fill="url(#baize)"/>
<g fill="none" stroke="#dfb257"><circle cx="50" cy="50" r="38" stroke-width="1.6"/>
<circle cx="50" cy="50" r="35" stroke-width=".5"/></g>
<g fill="url(#gilt)" transform="translate(18 17)" style="filter: drop-shadow(0 1px 1px #000a)">
<circle cx="32" cy="20" r="10.5"/><circle cx="20" cy="35" r="10.5"/><circle cx="44" cy="35" r="10.5"/>
<path d="M27 26h10l-2 10c0 8 2 14 7 18H22c5-4 7-10 7-18z"/></g></svg>"""


def main() -> None:
    folder = _BUILT / "app"
    folder.mkdir(exist_ok=True)
    with chromium() as browser:
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(_ICON)
            page.screenshot(path=folder / f"icon-{size}.png")
    poster = Image.open(_BUILT / "film" / "poster.webp").convert("RGB")
    ImageOps.fit(poster, _PREVIEW, Image.Resampling.LANCZOS).save(folder / "preview.jpg", quality=85)


if __name__ == "__main__":
    main()
