from tests.site.world import world  # noqa: F401 - a fixture
