"""A small component to look at, and pictures whose every pixel is known."""

import io

from PIL import Image

FOLDER = "Tests/__Snapshots__/PreviewTests.generated"


def view(name: str, *stories: str, comment: str = "") -> str:
    """A SwiftUI view with a preview for each story."""
    head = "".join(f"/// {line}\n" for line in comment.splitlines())
    previews = "".join(f'#Preview("{story}") {{ {name}() }}\n' for story in stories)
    return f"{head}struct {name}: View {{ var body: some View {{ EmptyView() }} }}\n{previews}"


def drawing(width: int, height: int, boxes: dict[tuple[int, int, int, int], str]) -> bytes:
    """A clear PNG with boxes (left, top, right, bottom) of the given colours, unblended."""
    image = Image.new("RGBA", (width, height))
    for box, colour in boxes.items():
        image.paste(colour, box)
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()
