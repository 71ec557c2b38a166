"""Every text exists in all three languages."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "static"
LANGUAGES = ("en", "zh-Hans", "zh-Hant")
FOLDERS = sorted(path.parent.relative_to(STATIC).as_posix() for path in STATIC.rglob("en.js"))


@pytest.fixture(scope="module")
def dictionaries(new_module_page, static_url):
    page = new_module_page()
    page.goto(f"{static_url}i18n/en.js")
    load = "async (url) => (await import(url)).default"
    return {
        (folder, language): page.evaluate(load, f"{static_url}{folder}/{language}.js")
        for folder in FOLDERS
        for language in LANGUAGES
    }


@pytest.fixture(scope="module")
def keys(dictionaries):
    return {key for texts in dictionaries.values() for key in texts}


def blanks(texts):
    return {
        key: set(re.findall(r"\{(\w+)\}", text))
        for key, text in texts.items()
        if not key.endswith(".one")
    }


def found_in(paths, pattern):
    texts = (path.read_text(encoding="utf-8") for path in paths)
    return {match for text in texts for match in re.findall(pattern, text)}


@pytest.mark.parametrize("folder", FOLDERS)
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_translations_have_the_same_keys_and_blanks(dictionaries, folder, language):
    assert blanks(dictionaries[folder, language]) == blanks(dictionaries[folder, "en"])


def test_every_key_that_the_code_names_exists(keys):
    areas = "|".join({key.split(".")[0] for key in keys})
    calls = r'\b(?:t|text|button|toggle|field|segmented|sheet|notify)\(\s*|"data-i18n": '
    named = found_in(STATIC.rglob("*.js"), rf'(?:{calls})"((?:{areas})\.[\w.-]+)"')
    assert len(named) > 50
    assert named - keys == set()


def test_the_errors_of_a_game_and_of_loading_are_translated(keys):
    package = ROOT / "py/gomoku"
    rules = [path for path in package.glob("game/*.py") if path.stem != "tree"]
    sources = [*package.glob("interfaces/worker/*.py"), *rules, package / "analysis/swap2.py"]
    codes = found_in(sources, r'Error\(\s*"([a-z_]+)",')
    codes |= found_in(STATIC.glob("engine/*.js"), r'(?:code: |Failure\(\s*)"([a-z_]+)"')
    assert {"occupied", "file_missing"} <= codes
    assert {f"error.{code}" for code in codes} - keys == set()
