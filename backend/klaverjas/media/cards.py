"""`cards/<code>.png` takes the place of our picture of that card, and `<code>.height.png` embosses it."""

from pathlib import Path

from PIL import Image, UnidentifiedImageError

from klaverjas.media.files import MediaFile, UnusableError, entries, report

_CODES = ("back", *(rank + suit for suit in "CDHS" for rank in "789TJQKA"))
_RELIEF = ".height"
_MEDIA_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".webp": "image/webp"}
_LONGEST_SIDE = 2048  # a tablet has to decode all of them at once


def find_cards(folder: Path) -> dict[str, MediaFile]:
    """By name without the suffix: `JH`, `JH.height`, `back`."""
    found: dict[str, MediaFile] = {}
    for path in entries(folder):
        try:
            file = _picture(path)
            if path.stem in found:
                raise UnusableError(f"{found[path.stem].path.name} is used for this card")
            found[path.stem] = file
        except (UnusableError, OSError) as error:
            report(path, error)
    for name in [name for name in found if name.removesuffix(_RELIEF) not in found]:
        report(found.pop(name).path, "a relief needs a usable picture of the same card beside it")
    return found


def _picture(path: Path) -> MediaFile:
    file = MediaFile.at(path, _MEDIA_TYPES)
    if path.stem.removesuffix(_RELIEF) not in _CODES:
        raise UnusableError("its name is not a card's code, such as JH, TS, 7C or back")
    too_large = UnusableError(f"it is larger than {_LONGEST_SIDE} pixels")
    try:
        with Image.open(path, formats=("PNG", "JPEG", "WEBP")) as image:
            if max(image.size) > _LONGEST_SIDE:
                raise too_large
            image.load()
    except UnidentifiedImageError:
        raise UnusableError("it is not a PNG, JPEG or WebP picture") from None
    except Image.DecompressionBombError:
        raise too_large from None
    except (SyntaxError, ValueError) as error:  # how Pillow reports some damaged files
        raise UnusableError(f"it is damaged ({error})") from None
    return file
