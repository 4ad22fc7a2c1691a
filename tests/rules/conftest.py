import pytest


@pytest.fixture(params=[True, False], ids=["on a map", "without a map"])
def mapped(request):
    return request.param
