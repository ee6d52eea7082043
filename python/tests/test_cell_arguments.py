"""The words after `%%warpwalk`, with no notebook."""

import pytest
from warpwalk.notebook.arguments import parse


@pytest.mark.parametrize("options", ["[1]", "{view"])
def test_a_mistake_is_told_in_the_readers_language(options, tmp_path, monkeypatch):
    (tmp_path / "command.ftl").write_text("command-options-not-json = kein Objekt\n")
    monkeypatch.setenv("WARPWALK_MESSAGES", str(tmp_path))
    with pytest.raises(ValueError, match="kein Objekt"):
        parse(f"--options {options}")
