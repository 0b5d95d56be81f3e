import pytest
from decks import deck, numbered
from every_block import BLOCKS
from hypothesis import HealthCheck, settings
from support import Workshop, sheet

from generator.pipeline import rendering

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_folders(tmp_path_factory):
    """One cache for the whole run, so that the bundled games are laid out once. No test touches the user's own."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if shared.name.startswith("popen-") else shared
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PLAYPRESS_CACHE_DIR", str(shared / "cache"))
        patch.setenv("PLAYPRESS_CONFIG_DIR", str(shared / "no-settings"))
        patch.setenv("LC_ALL", "C.UTF-8")
        patch.delenv("FORCE_COLOR", raising=False)
        yield


@pytest.fixture(scope="session", autouse=True)
def _warm_engine(_own_folders, tmp_path_factory):
    """Lays out a sheet and a deck here, so that each forked worker starts with styles and templates parsed."""
    shop = Workshop(tmp_path_factory.mktemp("warm"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rendering, "run_jobs", lambda work, jobs, *_: (each for each in enumerate(map(work, jobs))))
        shop.check(shop.pack({"log.yaml": sheet(BLOCKS)} | deck(numbered(1))), "--no-cache")


@pytest.fixture
def shop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Workshop(tmp_path)


def pytest_addoption(parser):
    parser.addoption("--update-pictures", action="store_true", help="Rewrite the reference pictures.")
