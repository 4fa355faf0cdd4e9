"""Property tests are seeded, so a run that fails here fails everywhere, and a crash is never excused."""

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_handlecrashitem():
    """Answers before pytest-rerunfailures, which would run a test again if its worker died, whatever the cause."""
    return True
