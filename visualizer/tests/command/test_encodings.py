"""A program prints its own characters, however its file was saved."""

import os
import subprocess

import pytest

PROGRAM = '#include <cstdio>\r\nint main() {\r\n  %s\r\n  printf("%s\\n");\r\n}\r\n'


def run(tmp_path, saved):
    (tmp_path / "a.cu").write_bytes(saved)
    command = [os.environ["WARPWALK"], "run", "a.cu"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *((encoding, "可 µs") for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")),
        ("utf-16-le", "plain"),
        ("utf-8", "表"),
        ("utf-8", "\x1b[1m✓"),
        ("gbk", "你好"),
        ("gbk", "结果正确，耗时"),
        ("big5", "執行緒"),
        ("big5", "成功"),  # The last byte of this and the next is that of a backslash.
        ("cp932", "表"),
        ("cp949", "스레드"),
        ("cp1251", "Привет"),
        ("cp1252", "café"),
    ],
)
def test_a_string_prints_as_its_characters(tmp_path, encoding, text):
    done = run(tmp_path, (PROGRAM % (f"// {text}", text)).encode(encoding))
    assert (done.returncode, done.stdout) == (0, f"{text}\n"), done.stderr


def test_a_big_endian_file_may_have_a_byte_order_mark(tmp_path):
    assert run(tmp_path, ("\ufeff" + PROGRAM % ("", "可")).encode("utf-16-be")).stdout == "可\n"


def test_no_break_spaces_from_a_web_page_are_spaces(tmp_path):
    done = run(tmp_path, (PROGRAM % ("\xa0\xa0int\xa0x;", "café")).encode("cp1252"))
    assert (done.returncode, done.stdout) == (0, "café\n"), done.stderr


def test_a_damaged_character_shows_as_one_and_the_rest_is_kept(tmp_path):
    source = (PROGRAM % ("// 结果正确", "你好 @ 世界")).encode().replace(b"@", b"\xe9")
    assert run(tmp_path, source).stdout == "你好 \ufffd 世界\n"


def test_a_header_has_an_encoding_of_its_own(tmp_path):
    (tmp_path / "word.h").write_bytes('#define WORD "线程"\n'.encode("gbk"))
    source = '#include "word.h"\n' + PROGRAM % ('printf("%s", WORD);', "é")
    assert run(tmp_path, source.encode("utf-16")).stdout == "线程é\n"
