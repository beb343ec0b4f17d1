import gc


def pytest_collection_finish():
    """The garbage collector would otherwise walk thousands of collected tests, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)
