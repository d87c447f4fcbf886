from typing import NamedTuple

from bridge.projects.cache import Cache
from bridge.projects.index import Index


class Point(NamedTuple):
    x: int
    y: int


def test_tables_are_typed_separate_and_versioned(tmp_path):
    file = (tmp_path / "index").as_posix()
    cache = Cache(file)
    cache.open_table("point", Point._make, "1").replace_values({"C:/a": Point(1, 2), "b": Point(3, 4)})
    cache.open_table("point", Point._make, "1").delete_value("b")
    cache.open_table("name", str, "1").set_value("C:/a", "first")
    cache.save_changes()

    assert Cache(file).open_table("point", Point._make, "1").values["C:/a"].y == 2
    cache = Cache(file)
    assert cache.open_table("point", Point._make, "2").values == {}
    cache.save_changes()
    assert Cache(file).open_table("point", Point._make, "2").values == {}
    assert Cache(file).open_table("name", str, "1").values == {"C:/a": "first"}


def test_the_entries_of_the_previous_release_are_discarded(tmp_path):
    file = (tmp_path / "index").as_posix()
    index = Index(file)
    index.set_value("final:Assets/hud.sui", {"stamp": 1})
    index.save_journal()
    cache = Cache(file)
    assert cache.open_table("final", dict, "1").values == {}
    cache.save_changes()
    assert "final:Assets/hud.sui" not in Index(file).entries
