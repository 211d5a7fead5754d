from scripts.generate_types import TARGET, generate


def test_the_pages_types_are_those_of_the_server():
    assert TARGET.read_text("utf-8") == generate(), "Run .venv/bin/python scripts/generate_types.py"
