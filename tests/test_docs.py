"""The Python examples in the docs and docstrings run, and the docs' links lead somewhere."""

import doctest
import importlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def examples(page):
    text = page.read_text(encoding="utf-8")
    return re.findall(r"^```(?:python|pycon)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def modules_with_examples():
    for path in sorted((ROOT / "py").rglob("*.py")):
        if ">>> " in path.read_text(encoding="utf-8"):
            parts = path.relative_to(ROOT / "py").with_suffix("").parts
            yield ".".join(parts).removesuffix(".__init__")


@pytest.mark.compiled
@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_a_page_s_examples_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for example in examples(page):
        if ">>> " in example:
            test = doctest.DocTestParser().get_doctest(example, names, page.name, str(page), 0)
            result = doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False)
            assert result.failed == 0
            names = test.globs
        else:
            exec(compile(example, page.name, "exec"), names)


@pytest.mark.compiled
@pytest.mark.parametrize("module", list(modules_with_examples()))
def test_a_module_s_examples_run(module):
    assert doctest.testmod(importlib.import_module(module), optionflags=FLAGS).failed == 0


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them of the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_files_and_headings_lead_somewhere(page):
    links = re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)", re.sub(r"`.*?`", "", prose(page)))
    targets = [(page.parent / name if name else page, anchor) for name, anchor in links]
    assert [path for path, _ in targets if not path.exists()] == []
    assert [(path.name, at) for path, at in targets if at and at not in anchors(path)] == []
