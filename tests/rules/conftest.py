import pytest

pytest.register_assert_rewrite("tests.rules.delve")


@pytest.fixture(params=[True, False], ids=["on a map", "without a map"])
def mapped(request):
    return request.param
