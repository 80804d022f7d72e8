import pytest

from tests.paper.books import Book


@pytest.fixture
def book(tmp_path):
    return Book(tmp_path)
