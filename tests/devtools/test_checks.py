import subprocess
import sys

import pytest

from devtools.checks import conclude


@pytest.mark.parametrize(
    ("body", "in_ci", "passes", "words"),
    [
        ("pass", "true", True, "Everything passed"),
        ("assert False", "", False, "FAILED: browsers"),
        ("pytest.skip('no Firefox')", "", True, "INCOMPLETE"),
        ("pytest.skip('no Firefox')", "true", False, "INCOMPLETE"),
    ],
)
def test_a_skipped_test_is_not_a_passed_one(tmp_path, monkeypatch, body, in_ci, passes, words):
    (tmp_path / "test_it.py").write_text(f"import pytest\ndef test_it(): {body}\n")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("CI", in_ci)
    command = [sys.executable, "-m", "pytest", "-q", "-ra"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    passed, verdict = conclude({"browsers": done}, quick=False)
    assert passed is passes
    assert verdict.startswith(words)
    assert ("no Firefox" in verdict) is ("skip" in body)
