"""Files of data for a program or a harness, and those that either writes. NumPy has the answers."""

from pathlib import Path

import numpy as np
import pytest

RANDOM = np.random.default_rng(1)
PHOTO = RANDOM.integers(0, 256, (11, 37, 3), dtype=np.uint8)
GREY = ((PHOTO.astype(int) @ [299, 587, 114] + 500) // 1000).astype(np.uint8)


def netpbm(pixels, comment=""):
    height, width = pixels.shape[:2]
    return f"P{3 + pixels.ndim}\n{comment}{width} {height}\n255\n".encode() + pixels.tobytes()


def mirror(element, sizes="int width, int height", channels="1"):
    return f"""__global__ void mirror(const {element}* in, {element}* out, {sizes}) {{
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  for (int c = 0; c < {channels}; c++)
    out[(y * width + x) * {channels} + c] = in[(y * width + width - 1 - x) * {channels} + c];
}}
"""


ADD = """__global__ void add(const float* a, const float* b, float* sum, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) sum[i] = a[i] + 2 * b[i];
}
"""


@pytest.fixture
def run(warpwalk):
    def with_files(source, files, status=0):
        for name, content in files.items():
            if isinstance(content, bytes):
                Path(name).write_bytes(content)
            else:
                np.save(name, content)
        given = [f"--file={name}" for name in files]
        done = warpwalk(source, "run", "a.cu", "--save-files", "saved", *given)
        assert done.returncode == status, done.stderr
        return done

    return with_files


def saved():
    files = (path for path in Path("saved").rglob("*") if path.is_file())
    return {str(path.relative_to("saved")): path.read_bytes() for path in files}


def test_written_files_are_saved_byte_for_byte_and_inside_the_folder(run):
    source = """int main() {
      char bytes[256];
      size_t count = fread(bytes, 1, 256, fopen("in.bin", "rb"));
      for (const char* name : {"copy.bin", "deep/er.bin", "../up.bin", "gone.bin"})
        fwrite(bytes, 1, count, fopen(name, "wb"));
      remove("gone.bin");
    }"""
    every = bytes(range(256))
    run("#include <initializer_list>\n" + source, {"in.bin": every})
    assert saved() == {"copy.bin": every, "deep/er.bin": every, "up.bin": every}


def test_a_saved_file_never_replaces_an_input(warpwalk):
    source = 'int main() { fputs("lost", fopen("a.cu", "w")); }'
    done = warpwalk(source, "run", "a.cu", "--save-files", ".")
    assert (done.returncode, Path("a.cu").read_text()) == (2, source)


@pytest.mark.parametrize(
    ("source", "given", "seen"),
    [
        (mirror("unsigned char"), GREY, GREY),
        (mirror("float"), PHOTO, GREY),
        (mirror("uchar3"), PHOTO, PHOTO),
        (mirror("uchar4", "int height, int width"), PHOTO, PHOTO),
        (mirror("unsigned char", channels="3"), PHOTO, PHOTO),
        (mirror("unsigned char", "int width, int height, int channels", "channels"), PHOTO, PHOTO),
    ],
    ids=["grey", "made grey", "uchar3", "uchar4", "three channels", "any channels"],
)
def test_a_picture_goes_through_a_kernel_alone(run, source, given, seen):
    run(source, {"photo.pnm": netpbm(given, "# as an editor saves it\n")})
    name = "out.pgm" if seen.ndim == 2 else "out.ppm"
    assert saved() == {name: netpbm(seen[:, ::-1])}


def test_arrays_go_to_the_inputs_of_their_names_and_are_converted(run):
    a, b = RANDOM.integers(0, 99, (2, 5, 14))
    run(ADD, {"b.npy": b.astype(np.float16), "first.npy": a})
    result = np.load("saved/sum.npy")
    assert result.dtype == np.float32
    np.testing.assert_array_equal(result, a + 2 * b)


def test_rows_are_told_from_columns_by_the_indices(run):
    source = """__global__ void flip(const float* in, float* out, int p, int q) {
      int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
      if (x < p && y < q) out[x * q + y] = in[y * p + x];
    }"""
    matrix = RANDOM.random((6, 9), dtype=np.float32)
    run(source, {"matrix.npy": matrix})
    np.testing.assert_array_equal(np.load("saved/out.npy"), matrix.T)
    run(source, {"out.pgm": netpbm(GREY)})
    assert saved()["out_result.pgm"] == netpbm(GREY.T)


def test_a_picture_may_be_the_indices_of_a_histogram(run):
    source = """__global__ void count(const unsigned char* levels, int n, int* bins) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) atomicAdd(&bins[levels[i]], 1);
    }"""
    counts = " ".join(map(str, np.bincount(GREY.ravel() % 8)))
    assert counts in run(source, {"dark.pgm": netpbm(GREY % 8)}).stdout


def test_any_other_file_is_an_arrays_own_bytes(run):
    hints = '// harness: a holds file "x.dat"\n// harness: b holds zeros\n'
    done = run(hints + ADD, {"x.dat": np.float32([1.5, -2, 7]).tobytes()})
    assert "1.5 -2 7" in done.stdout


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("other.npy", None, "no file called other.npy"),
        ("x.pgm", netpbm(GREY)[:-1], "ends before all the numbers"),
        ("x.pgm", b"P2\n1 1\n255\n7\n", "not a binary PGM or PPM"),
        ("x.png", b"\x89PNG", "is compressed"),
        ("x.npy", b"not NumPy's at all", "not an array that NumPy saved"),
        ("x.npy", np.zeros(3, complex), "which the harness cannot read"),
        ("x.npy", np.zeros((2, 3)).T, "column by column"),
        ("x.npy", np.zeros(0), "holds no numbers"),
        ("x.bin", b"12345", "has 5 bytes, which cannot fill"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_named(run, name, content, words):
    files = {} if content is None else {name: content}
    assert words in run(f'// harness: a holds file "{name}"\n{ADD}', files, status=2).stderr


def test_a_mistake_is_shown_on_small_inputs_first(run):
    done = run(ADD.replace("if (i < n) ", ""), {"a.npy": np.ones(64)}, status=1)
    assert "Once it is mended, the host program reads `a` from a.npy" in done.stderr
    assert saved() == {}
