from bridge.projects.unity.names import NameIndex
from tests.support.sample_projects.vocabulary import AREAS, KINDS

SUBJECTS, ENDINGS = (sorted(set(" ".join(table.values()).split())) for table in (AREAS, KINDS))
NAMES = [subject + ending for subject in SUBJECTS for ending in ENDINGS]


def test_names_that_start_with_the_text_come_before_those_that_hold_it():
    index = NameIndex(["HealthBar", "Bar", "BarBar", "Barrel", "Menu"])
    assert index.find_containing("bar", 9) == ["Bar", "BarBar", "Barrel", "HealthBar"]
    assert index.find_containing("", 2) == ["Bar", "BarBar"]
    assert index.find_containing("barm", 9) == []


def test_a_name_is_near_its_misspellings_among_thousands():
    index = NameIndex(NAMES)
    typos = [
        (name, name[:at] + typed + name[at + 1 :])
        for name in NAMES[::97]
        for at in range(len(name))
        for typed in ("", "q", name[at] * 2)
    ]
    assert len(NAMES) > 1000
    assert [typo for name, typo in typos if name not in index.find_similar(typo)] == []
