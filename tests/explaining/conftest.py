from pathlib import Path

import pytest

TOY = Path(__file__).parents[1] / "rules" / "toy"


@pytest.fixture(scope="session")
def toy(write_pack):
    """Make a pack that extends the toy one with some YAML, and give its folder."""
    return lambda text="", **files: write_pack(
        f"pack: {{extends: '{TOY}'}}", **{"rules/own.yaml": text, **files}
    )
