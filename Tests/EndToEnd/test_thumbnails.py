"""Thumbnails, compared with what Pillow makes of the same files."""

import io
import json
import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms, ImageOps

from support.images import chunk

SOURCE = 'import SwiftUI\nstruct Card: View { var body: some View { Text("") } }\n#Preview("Plain") { Card() }\n'
CONFIGURATION = {"components": [{"name": "Card", "storiesFilePath": "Card.swift", "snapshotsFolderPath": "Shots"}]}
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]


def holding(repo, content, extension="png"):
    files = {"Card.swift": SOURCE, "storyshelf.json": json.dumps(CONFIGURATION), f"Shots/Plain.{extension}": content}
    return repo.write(files)


def described(server):
    return server.json("api/v1/search?q=Card")["results"][0]["thumbnail"]


def thumbnail_of(content, repo, serve, extension="png"):
    server = serve(holding(repo, content, extension))
    thumbnail = described(server)
    response = server.get(thumbnail["url"])
    assert "immutable" in response.headers["Cache-Control"]
    image = Image.open(io.BytesIO(response.body))
    assert image.size == (thumbnail["width"], thumbnail["height"])
    return image


def blocks(width, height, mode="RGB"):
    """Twelve-pixel squares of seeded colours, so that any flip or shift shows."""
    size = (width // 12, height // 12)
    noise = random.Random(7).randbytes(size[0] * size[1] * len(mode))
    return Image.frombytes(mode, size, noise).resize((width, height), Image.Resampling.NEAREST)


def saved(image, kind="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def raw_png(size, depth, colour_type, rows, interlace=0):
    header = struct.pack(">IIBBBBB", *size, depth, colour_type, 0, 0, interlace)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def interlaced(grey):
    data, (width, height) = grey.tobytes(), grey.size
    rows = [data[y * width + x0 : (y + 1) * width : dx] for x0, y0, dx, dy in ADAM7 for y in range(y0, height, dy)]
    return raw_png(grey.size, 8, 0, rows, interlace=1)


def distance(left, right):
    """The largest difference in any premultiplied channel."""
    left, right = (image.convert("RGBA").convert("RGBa") for image in (left, right))
    return max(high for _, high in ImageChops.difference(left, right).getextrema())


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "LA", "P", "1"])
def test_every_kind_of_png_is_averaged_by_area(mode, repo, serve):
    source = blocks(1440, 360, "RGBA").convert(mode)
    assert distance(thumbnail_of(saved(source), repo, serve), source.convert("RGBA").reduce(3)) <= 2


def test_sixteen_bits_give_the_same_picture_as_eight(repo, serve):
    source = blocks(960, 120)
    deep = bytes(byte for byte in source.tobytes() for _ in range(2))
    content = raw_png(source.size, 16, 2, [deep[y * 5760 : (y + 1) * 5760] for y in range(120)])
    assert distance(thumbnail_of(content, repo, serve), source.reduce(2)) == 0


@pytest.mark.parametrize("size", [(960, 240), (3840, 2400)], ids=["one band", "two bands"])
def test_an_interlaced_png_gives_the_same_picture(size, repo, serve):
    source = blocks(*size, "L")
    assert distance(thumbnail_of(interlaced(source), repo, serve), source.reduce(size[0] // 480)) <= 1


def test_the_colour_of_clear_pixels_does_not_bleed(repo, serve):
    content = raw_png((960, 2), 8, 6, [bytes([255, 0, 0, 255, 0, 255, 0, 0]) * 480] * 2)
    assert thumbnail_of(content, repo, serve).getcolors() == [(480, (255, 0, 0, 128))]


def test_a_pixel_is_shared_between_the_two_that_it_straddles(repo, serve):
    content = raw_png((720, 3), 8, 0, [bytes([0, 90, 240]) * 240] * 3)
    assert thumbnail_of(content, repo, serve).tobytes() == bytes([30, 190]) * 480


def test_a_tall_image_is_cut_and_not_squeezed(repo, serve):
    source = blocks(960, 6000)
    assert distance(thumbnail_of(saved(source), repo, serve), source.crop((0, 0, 960, 1280)).reduce(2)) == 0


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_jpeg_is_turned_upright_before_it_is_cut(orientation, repo, serve):
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored = blocks(*((960, 1920) if orientation < 5 else (1920, 960)), "L")
    content = saved(stored, "JPEG", quality=95, exif=exif, progressive=orientation % 2 == 0)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(content)))
    assert distance(thumbnail_of(content, repo, serve, "jpg"), upright.crop((0, 0, 960, 1280)).reduce(2)) < 40


def test_a_cmyk_jpeg_keeps_its_colour(repo, serve):
    source = Image.new("RGB", (960, 100), (200, 40, 90))
    assert distance(thumbnail_of(saved(source.convert("CMYK"), "JPEG"), repo, serve, "jpg"), source.reduce(2)) <= 4


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_the_colour_profile_is_kept(kind, repo, serve):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    content = saved(blocks(960, 120), kind, icc_profile=profile)
    assert thumbnail_of(content, repo, serve, kind.lower()).info["icc_profile"] == profile


def test_display_p3_named_by_its_code_points_is_kept(repo, serve):
    plain, display_p3 = saved(blocks(960, 120)), chunk(b"cICP", bytes([12, 13, 0, 1]))
    server = serve(holding(repo, plain[:33] + display_p3 + plain[33:]))
    assert display_p3 in server.get(described(server)["url"]).body


def test_a_small_image_stands_for_itself(repo, serve, png):
    assert described(serve(holding(repo, png(480, 640))))["url"].startswith("files/Shots/Plain.png?v=")


def test_an_image_over_the_pixel_limit_is_neither_decoded_nor_served(repo, serve):
    server = serve(holding(repo, raw_png((2_000_000_000, 2_000_000_000), 8, 6, [b""])))
    assert (described(server), server.get("files/Shots/Plain.png").status) == (None, 404)


def test_an_8k_image_is_never_held_whole(repo, serve, png):
    server = serve(holding(repo, png(7680, 4320)))
    status = Path(f"/proc/{server.process.pid}/status")
    if not status.exists():
        pytest.skip("this system does not tell a process's peak memory")

    def peak_megabytes():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024

    url, before = described(server)["url"], peak_megabytes()
    assert Image.open(io.BytesIO(server.get(url).body)).size == (480, 270)
    assert peak_megabytes() - before < 20


def test_a_new_recording_gets_a_new_address(repo, serve, png, eventually):
    server = serve(holding(repo, png(960, 100, "#FF0000")))
    old = described(server)["url"]
    repo.save("Shots/Plain.png", png(960, 100, "#0000FF"))
    eventually(lambda: described(server)["url"] != old)
    assert Image.open(io.BytesIO(server.get(described(server)["url"]).body)).getpixel((0, 0)) == (0, 0, 255)
    assert server.get(old).status == 404


def test_damaged_pixels_give_a_placeholder_and_a_warning(repo, serve, storyshelf, tmp_path):
    server = serve(holding(repo, raw_png((960, 200), 8, 0, [bytes(960)] * 50)))
    url = described(server)["url"]
    response = server.get(url)
    assert (Image.open(io.BytesIO(response.body)).size, response.headers["Cache-Control"]) == ((480, 100), "no-store")
    for _ in ("first build", "over the first"):
        result = storyshelf("build", repo, "--output", tmp_path / "site")
        assert result.returncode == 0
        assert "Shots/Plain.png: warning: the image's pixels are damaged" in result.stderr
    assert (tmp_path / "site" / url).read_bytes() == response.body


def test_no_corruption_breaks_a_build(repo, storyshelf, tmp_path):
    chance, picture = random.Random(3), blocks(600, 48)
    originals = [("png", saved(picture)), ("png", interlaced(picture.convert("L")))]
    originals += [("jpg", saved(picture, "JPEG", progressive=is_progressive)) for is_progressive in (False, True)]
    holding(repo, b"").write({"Card.swift": SOURCE + "".join(f'#Preview("S{n}x") {{ Card() }}\n' for n in range(120))})
    for number in range(120):
        extension, content = originals[number % 4]
        broken = bytearray(content)
        for _ in range(3):
            broken[chance.randrange(24, chance.choice([200, len(broken) - 12]))] = chance.randrange(256)
        repo.write({f"Shots/S{number}x.{extension}": bytes(broken)})
    result = storyshelf("build", repo, "--output", tmp_path / "site")
    assert result.returncode == 0, result.stderr
    assert "pixels are damaged" in result.stderr
    for file in (tmp_path / "site/thumbnails").iterdir():
        Image.open(file).load()
