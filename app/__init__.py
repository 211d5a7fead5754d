"""Spoons, Pig and Tongue: a phone party game that anyone can host."""

from pathlib import Path

# The pages and migrations are inside the package once it is installed, and beside it in a clone.
_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent

STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"
MIGRATIONS = _ROOT / "migrations"
