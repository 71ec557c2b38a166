"""static/board/ can be lifted out of the app: it imports only its own files, types included."""

import re
from pathlib import Path

BOARD = Path(__file__).parent.parent / "static" / "board"
IMPORT = re.compile(r"""\b(?:from|import)\s*\(?\s*["'`]([^"'`]+)["'`]""")


def test_every_form_of_import_is_seen():
    source = """import { a } from "../a.js"; import "b.js"; await import('../c.js');
    /** @import {D} from "../d.js" */ /** @type {import("../e.js").E} */"""
    assert IMPORT.findall(source) == ["../a.js", "b.js", "../c.js", "../d.js", "../e.js"]


def test_the_board_imports_nothing_from_the_rest_of_the_app():
    files = list(BOARD.glob("*.ts"))
    imported = {name for path in files for name in IMPORT.findall(path.read_text(encoding="utf-8"))}
    assert "./grid.ts" in imported
    assert imported - {f"./{path.name}" for path in files} == set()
