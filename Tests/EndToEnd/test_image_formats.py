"""HEIC and WebP snapshots, made by their libraries' own encoders."""

import io
import struct
import subprocess

import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat

SOURCE = 'import SwiftUI\nstruct Card: View { var body: some View { Text("") } }\n#Preview("Plain") { Card() }\n'
FOLDER = "Tests/__Snapshots__/PreviewTests/"
SIZE = (600, 400)


def picture(colour="navy"):
    image = Image.new("RGB", SIZE, "white")
    image.paste(colour, (0, 0, 300, 100))
    return image


def encoded(image, extension, folder, **options):
    image.save(folder / "source.png", **options)
    target = folder / f"target.{extension}"
    encoder = ["heif-enc", "-q", "90"] if extension == "heic" else ["cwebp", "-lossless", "-metadata", "icc"]
    subprocess.run([*encoder, folder / "source.png", "-o", target], check=True, capture_output=True)
    return target.read_bytes()


def looks_like(content, expected):
    image = Image.open(io.BytesIO(content)).convert("RGB")
    return max(ImageStat.Stat(ImageChops.difference(image, expected.resize(image.size))).mean) < 2


@pytest.mark.parametrize(("extension", "shown_as"), [("heic", "image/png"), ("webp", "image/webp")])
def test_a_snapshot_is_linked_served_shrunk_and_exported(repo, serve, storyshelf, tmp_path, extension, shown_as):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    content = encoded(picture(), extension, tmp_path, icc_profile=profile)
    server = serve(repo.write({"Card.swift": SOURCE, f"{FOLDER}Plain.1.{extension}": content}))
    [snapshot] = server.json("api/v1/components/card")["stories"][0]["snapshots"]
    assert (snapshot["state"], snapshot["width"], snapshot["height"]) == ("ok", *SIZE)
    response = server.get(snapshot["url"])
    assert response.headers["Content-Type"] == shown_as
    assert looks_like(response.body, picture())

    thumbnail = server.get(server.json("api/v1/search?q=Card")["results"][0]["thumbnail"]["url"])
    assert thumbnail.headers["Content-Type"] == "image/png"
    assert looks_like(thumbnail.body, picture())
    assert Image.open(io.BytesIO(thumbnail.body)).info["icc_profile"] == profile

    assert storyshelf("build", repo, "--output", tmp_path / "site").returncode == 0
    assert (tmp_path / "site" / snapshot["url"]).read_bytes() == response.body


@pytest.mark.parametrize("extension", ["heic", "webp"])
def test_a_change_is_measured_in_pixels(repo, storyshelf, tmp_path, extension):
    path = f"{FOLDER}Plain.1.{extension}"
    repo.write({"Card.swift": SOURCE, path: encoded(picture(), extension, tmp_path)}).commit()
    repo.write({path: encoded(picture("red"), extension, tmp_path)})
    assert "30,000 pixels" in storyshelf("diff", repo, "--base", "HEAD", "--tolerance", "60").stdout


@pytest.mark.parametrize(("extension", "name"), [("heic", "HEIC"), ("webp", "WebP")])
def test_a_file_that_is_cut_off_is_reported(repo, catalog, tmp_path, extension, name):
    content = encoded(picture(), extension, tmp_path)
    repo.write({"Card.swift": SOURCE, f"{FOLDER}Plain.1.{extension}": content[:-8]})
    assert [problem["message"] for problem in catalog(repo)["diagnostics"]] == [
        f"the {name} is damaged; record it again"
    ]


def test_a_heic_that_is_too_tall_is_not_called_damaged(repo, catalog, tmp_path):
    content = encoded(picture(), "heic", tmp_path)
    # The box `ispe` holds four bytes of flags, and then the width and the height.
    size = content.index(b"ispe") + 8
    tall = content[:size] + struct.pack(">II", 1170, 53124) + content[size + 8 :]
    repo.write({"Card.swift": SOURCE, f"{FOLDER}Plain.1.heic": tall})
    assert [problem["message"] for problem in catalog(repo)["diagnostics"]] == [
        "the HEIC has over 50 million pixels; make it smaller"
    ]
