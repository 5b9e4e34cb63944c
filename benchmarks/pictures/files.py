"""The files whose cost is measured: usual ones, and the costliest form of each format."""

import struct
import zlib
from collections.abc import Iterator
from random import Random

import pillow_heif
from PIL import Image, ImageDraw

from benchmarks.pictures.terminals import PHONE
from bot.art.font import font
from bot.vision import MOST_BYTES
from bot.words import ENGLISH
from tests.support.pictures import file_of, make_terminal, photograph, screenshot
from tests.support.tiles import Style, common_words, draw_game, play

QUICK_HEIC = {"enc_params": {"preset": "ultrafast"}}


def usual(seed: int) -> Iterator[tuple[str, bytes]]:
    """Screenshots and photos."""
    pillow_heif.register_heif_opener()
    rng, phone = Random(seed), Image.new("RGB", (1170, 2532), "#121213")
    style = Style("dark", tile=186, margin=(0.4, 2))
    phone.paste(draw_game(play(rng, ENGLISH, guesses=5), style, rng))
    yield "Phone's Wordle, PNG", file_of(phone, "PNG")
    yield "Phone's Wordle, JPEG", file_of(phone)
    screen = screenshot(make_terminal(rng, length=8))
    photo = photograph(screen, seed, PHONE, bulge=0.04)
    yield "Terminal, PNG", file_of(screen, "PNG")
    yield "12 MP terminal, JPEG", file_of(photo, quality=92)
    yield "12 MP terminal, PNG", file_of(photo, "PNG", compress_level=1)
    yield "12 MP terminal, WebP", file_of(photo, "WEBP", method=0)
    yield "12 MP terminal, HEIC", file_of(photo, "HEIF", **QUICK_HEIC)
    yield "12 MP of noise", file_of(Image.effect_noise(PHONE, 20))


def costliest(seed: int) -> Iterator[tuple[str, bytes]]:
    """Each format at the most pixels that are read, and some files past the limits."""
    pillow_heif.register_heif_opener()
    screen = screenshot(make_terminal(Random(seed), length=8))

    def large(megapixels: int, mode: str = "RGB") -> Image.Image:
        picture = screen.convert(mode)
        if mode == "RGBA":
            picture.putalpha(250)
        return picture.resize((int((megapixels * 10**6) ** 0.5),) * 2, Image.Resampling.NEAREST)

    frames = {"save_all": True, "append_images": [large(15, "RGBA").rotate(180)], "method": 0}
    yield "A page of text", file_of(_page(seed, 1), "PNG")
    yield "A page of spaced letters", file_of(_page(seed, 3), "PNG")
    yield "60 MP, 16-bit PNG of two frames", _deep_png(7745, 0)
    yield "33 MP, the same, cleared between", _deep_png(5740, 1)
    yield "60 MP, GIF", file_of(large(60, "P"), "GIF", transparency=0, disposal=2)
    yield "60 MP, JPEG", file_of(large(60))
    yield "60 MP, progressive JPEG", file_of(large(60), progressive=True)
    yield "30 MP, progressive CMYK", file_of(large(30, "CMYK"), progressive=True, subsampling=0)
    yield "60 MP, WebP", file_of(large(60), "WEBP", method=0)
    yield "22 MP, lossless WebP", file_of(large(22, "RGBA"), "WEBP", lossless=True, method=0)
    yield "15 MP, animated WebP", file_of(large(15, "RGBA"), "WEBP", **frames)
    yield "12 MP, AVIF", file_of(large(12, "RGBA"), "AVIF", speed=10, subsampling="4:4:4")
    yield "60 MP, HEIC", file_of(large(60), "HEIF", **QUICK_HEIC)
    yield "22 MP, HEIC with alpha", file_of(large(22, "RGBA"), "HEIF", chroma=444, **QUICK_HEIC)
    yield "60 MP, progressive CMYK", file_of(large(60, "CMYK"), progressive=True)
    yield "900 MP, PNG", file_of(Image.new("1", (30_000, 30_000)), "PNG", compress_level=1)
    yield "Over 25 MB", bytes(MOST_BYTES + 1)


def _page(seed: int, spacing: int) -> Image.Image:
    rng, page = Random(seed), Image.new("L", (2600, 2600), 255)
    for top in range(0, page.height, 16 * spacing + 8):
        words = " ".join(rng.choices(common_words(ENGLISH, 5), k=40))
        ImageDraw.Draw(page).text((0, top), (" " * (spacing - 1)).join(words), 0, font(24))
    return page


def _deep_png(side: int, disposal: int) -> bytes:
    """An animation with 16 bits of alpha and colour, which Pillow cannot write."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)

    def frame(number: int) -> bytes:
        return chunk(b"fcTL", struct.pack(">5I2H2B", number, side, side, 0, 0, 1, 1, disposal, 1))

    packer, row = zlib.compressobj(1), b"\4" + bytes(8 * side)
    pixels = b"".join(packer.compress(row) for _ in range(side)) + packer.flush()
    header = chunk(b"IHDR", struct.pack(">2I5B", side, side, 16, 6, 0, 0, 0))
    first = chunk(b"acTL", struct.pack(">2I", 2, 0)) + frame(0) + chunk(b"IDAT", pixels)
    second = frame(1) + chunk(b"fdAT", (2).to_bytes(4) + pixels)
    return b"\x89PNG\r\n\x1a\n" + header + first + second + chunk(b"IEND", b"")
