"""Compiling the templates ahead of their use."""

import tempfile
from pathlib import Path

from dicekit.widgets import markup


def test_templates_that_another_version_compiled_are_not_used(monkeypatch, tmp_path):
    (tmp_path / "lone.html").write_text("{{ 1 + 1 }}")
    monkeypatch.setattr(markup, "KITS_OWN", tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    counts, code = [], Path(markup.__file__).read_text("utf-8")
    monkeypatch.setattr(markup, "__file__", str(tmp_path / "markup.py"))
    for version in (code, code, f"{code}# a later version"):
        Path(markup.__file__).write_text(version, "utf-8")
        markup._templates.cache.clear()
        markup.compile_templates([])
        counts.append(len([*tmp_path.rglob("*.cache")]))
    assert counts == [1, 1, 2]
