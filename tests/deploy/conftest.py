import pytest

from tests.deploy.containers import Image


@pytest.fixture(scope="session")
def image(tmp_path_factory):
    return Image.build(tmp_path_factory.mktemp("image"))
