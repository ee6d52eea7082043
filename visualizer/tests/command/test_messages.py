"""WARPWALK_MESSAGES names a folder of catalogues that go before the English."""

import json
import os

import pytest

WRONG = "int main() { /* "


@pytest.fixture
def translated(warpwalk, tmp_path):
    def run(catalogue, folder="zh"):
        (tmp_path / "zh").mkdir()
        (tmp_path / "zh/lex.ftl").write_text(catalogue, "utf-8")
        environment = {**os.environ, "WARPWALK_MESSAGES": folder}
        return warpwalk(WRONG, "check", "a.cu", "--report", "-", env=environment, encoding="utf-8")

    return run


def test_the_terminal_is_translated_and_the_report_is_not(translated):
    done = translated("lex-open-comment = 这段注释没有结束\r\n")
    assert "error: 这段注释没有结束 [compile-error]" in done.stderr
    assert "Close it with `*/`." in done.stderr
    assert json.loads(done.stdout)["findings"][0]["message"] == "this comment never ends"


def test_a_missing_folder_is_refused(translated):
    done = translated("", folder="zn")
    assert (done.returncode, "names zn, which is not a folder" in done.stderr) == (2, True)


def test_a_malformed_message_is_named(translated):
    done = translated("lex-open-comment = { 注释")
    assert (done.returncode, "lex-open-comment: " in done.stderr) == (2, True)
