"""The stand-in for Matplotlib, by the pixels of the files that it writes."""

import struct
import zlib

import numpy as np
import pytest
from running import run

PRELUDE = "import numpy as np\nimport matplotlib.pyplot as plt\n"


def pixels(path):
    data = path.read_bytes()
    assert data.startswith(b"\x89PNG\r\n\x1a\n")
    width, height = struct.unpack(">2I", data[16:24])
    rows = np.frombuffer(zlib.decompress(data[data.index(b"IDAT") + 4 :]), np.uint8)
    return rows.reshape(height, -1)[:, 1:].reshape(height, width, 3)


def centre(picture, colour):
    """The row and column in the middle of all that has a colour."""
    places = np.argwhere((picture == list(bytes.fromhex(colour))).all(axis=2))
    assert len(places) > 100
    return places.mean(axis=0)


def draw(folder, text, numpy="own"):
    done = run(folder, PRELUDE + text, "--save-files", "out", WARPWALK_NUMPY=numpy)
    return done, {path.name: pixels(path) for path in sorted(folder.glob("out/*"))}


@pytest.mark.parametrize("numpy", ["own", "real"])
def test_images_and_lines_are_where_their_data_says(tmp_path, numpy):
    text = """
plt.imshow([[0, 1], [2, 4.0]])
plt.savefig("mapped.pdf")
plt.show()
_, (left, right) = plt.subplots(1, 2)
left.imshow(np.array([[[255, 0, 0]], [[0, 255, 0]]], np.uint8), origin="lower")
right.imshow([[0, 5, 10]], cmap="gray_r", vmax=20)
plt.show()
plt.plot([0, 1], [0, 1], [2, 3], [1, 2], "r")
"""
    done, pictures = draw(tmp_path, text, numpy)
    assert (done.status, done.findings) == (0, [])
    assert list(pictures) == ["figure-1.png", "figure-2.png", "mapped.png"]
    assert all(centre(pictures["mapped.png"], "440154") < centre(pictures["mapped.png"], "fde725"))
    red, green, grey = (centre(pictures["figure-1.png"], c) for c in ("ff0000", "00ff00", "7f7f7f"))
    assert red[0] > green[0]
    assert red[1] == green[1] < grey[1]
    blue, red = (centre(pictures["figure-2.png"], colour) for colour in ("1f77b4", "ff0000"))
    assert red[0] < blue[0]
    assert red[1] > blue[1]


def test_other_calls_are_skipped_with_a_note_each(tmp_path):
    text = """for i in range(3):
    plt.title("a").set_color("red")
counts, edges, _ = plt.hist([1, 2])
plt.rcParams["font.size"] = 9
plt.imshow([[np.nan, 1]], cmap=plt.cm.twilight)
plt.plot([], [])
print("done")
"""
    done, pictures = draw(tmp_path, text)
    assert (done.status, done.out, list(pictures)) == (0, "done\n", ["figure-1.png"])
    notes = [(finding["kind"], finding["line"]) for finding in done.findings]
    assert notes == [("skipped-call", line) for line in (4, 5, 6, 7)]


def test_data_that_cannot_be_drawn_raises_as_in_matplotlib(tmp_path):
    done, _ = draw(tmp_path, "plt.plot([1, 2], [1, 2, 3])\n")
    assert done.complaints == [("exception", 3)]
    assert "x and y must have same first dimension, but have shapes (2,) and (3,)" in done.error


def test_a_name_that_numpy_lacks_here_is_refused(tmp_path):
    done, _ = draw(tmp_path, "np.polyfit([1], [1], 1)\n")
    assert done.complaints == [("unsupported", 3)]
    assert "`numpy.polyfit`" in done.findings[0]["message"]
