"""Formats, orientation and limits."""

import subprocess
import sys
import zlib
from random import Random

import numpy as np
import pytest
from PIL import ExifTags, Image

from bot.text import Refusal
from bot.vision import MOST_BYTES, read_picture
from bot.vision.decoding import open_picture
from tests.support.pictures import file_of

KINDS = ["PNG", "JPEG", "WEBP", "HEIF", "AVIF"]
UPRIGHT = Image.linear_gradient("L").resize((96, 64))


def is_upright(file):
    return np.abs(open_picture(file) - np.asarray(UPRIGHT.convert("RGB"), int)).mean() < 4


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("orientation", "degrees"), [(1, 0), (3, 180), (6, 90), (8, 270)])
def test_each_format_is_turned_as_its_exif_says(kind, orientation, degrees):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    stored = UPRIGHT.rotate(degrees, expand=True).convert("RGB")
    assert is_upright(file_of(stored, kind, exif=exif.tobytes()))


@pytest.mark.parametrize(
    "file",
    [
        file_of(UPRIGHT.convert("P"), "PNG"),
        file_of(UPRIGHT.convert("RGBA"), "PNG"),
        file_of(UPRIGHT.convert("RGBA"), "HEIF"),
        file_of(UPRIGHT, "HEIF"),
        file_of(Image.fromarray(np.asarray(UPRIGHT, np.uint16) * 257), "PNG"),
        file_of(UPRIGHT.convert("RGB").convert("CMYK")),
        file_of(UPRIGHT, progressive=True),
        *(
            file_of(UPRIGHT, kind, save_all=True, append_images=[UPRIGHT.rotate(180)])
            for kind in ("MPO", "PNG", "WEBP", "GIF", "AVIF")
        ),
    ],
    ids=lambda file: len(file),
)
def test_other_colour_modes_and_the_first_of_several_frames(file):
    assert is_upright(file)


@pytest.mark.parametrize("file", [b"", b"SPIES TRICK", file_of(UPRIGHT, "TIFF")], ids=len)
def test_other_files_are_refused(file):
    with pytest.raises(Refusal, match="PNG, JPEG, WebP, GIF, AVIF or HEIC"):
        read_picture(file)


@pytest.mark.parametrize("kind", [*KINDS, "GIF"])
def test_a_damaged_file_is_opened_or_refused(kind):
    whole, rng, refused = file_of(UPRIGHT, kind), Random(0), 0
    for _ in range(60):
        file = bytearray(whole[: rng.choice([len(whole), rng.randrange(1, len(whole))])])
        file[rng.randrange(len(file))] = rng.randrange(256)
        try:
            assert open_picture(bytes(file)).ndim == 3
        except Refusal:
            refused += 1
    assert refused


def test_too_many_bytes():
    with pytest.raises(Refusal, match="over 25 MB"):
        read_picture(file_of(UPRIGHT).ljust(MOST_BYTES + 1))


@pytest.mark.parametrize("side", [7800, 10_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    size = UPRIGHT.height.to_bytes(2) + UPRIGHT.width.to_bytes(2)
    with pytest.raises(Refusal, match="over 60 megapixels"):
        read_picture(file_of(UPRIGHT).replace(size, side.to_bytes(2) * 2))


def test_a_costly_form_has_a_lower_limit_and_names_it():
    size = UPRIGHT.height.to_bytes(2) + UPRIGHT.width.to_bytes(2)
    file = file_of(UPRIGHT.convert("CMYK"), progressive=True, subsampling=0)
    with pytest.raises(Refusal, match="over 30 megapixels"):
        read_picture(file.replace(size, (7700).to_bytes(2) * 2))


def test_a_large_animated_webp_is_refused_from_its_header():
    frames = [Image.new("RGB", (4000, 4000), colour) for colour in ("red", "blue")]
    file = file_of(frames[0], "WEBP", save_all=True, append_images=frames[1:], method=0)
    with pytest.raises(Refusal, match="over 15 megapixels"):
        read_picture(file)


def test_a_jpeg_of_endless_scans_is_refused():
    file = file_of(UPRIGHT, progressive=True)
    last_scan = file[file.rindex(b"\xff\xda") : -2]
    with pytest.raises(Refusal, match="damaged"):
        read_picture(file[:-2] + last_scan * 100 + file[-2:])


def test_a_png_of_endless_chunks_is_refused():
    file, chunk = file_of(UPRIGHT, "PNG"), bytes(4) + b"noNe" + zlib.crc32(b"noNe").to_bytes(4)
    with pytest.raises(Refusal, match="not a picture"):
        read_picture(file[:33] + chunk * 5000 + file[33:])


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_a_large_picture_is_shrunk_and_keeps_its_colours(kind):
    picture = Image.new("RGB", (4000, 600), "red")
    picture.paste("blue", (0, 520, 4000, 600))
    pixels = open_picture(file_of(picture, kind)).astype(int)
    assert pixels.shape == (300, 2000, 3)
    assert np.abs(pixels[[0, -1], -1] - [(255, 0, 0), (0, 0, 255)]).max() < 10


def test_what_is_transparent_is_white():
    assert (open_picture(file_of(Image.new("RGBA", (9, 9)), "PNG")) == 255).all()


@pytest.mark.parametrize("size", [(1, 1), (1, 900), (20_000, 2), (13, 13)])
def test_a_sliver_of_a_picture_shows_no_game(size):
    with pytest.raises(Refusal, match="I see no"):
        read_picture(file_of(Image.new("RGB", size), "PNG"))


def test_importing_it_loads_nothing_heavy():
    check = "import sys, bot.vision; print(*{'numpy', 'cv2', 'PIL'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", check]).strip() == b""
