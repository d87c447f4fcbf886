import random
import re
from pathlib import Path

from bridge.uxml.conversion import convert_uxml

SAMPLES = {path.name: path.read_text("utf-8") for path in Path(__file__).with_name("samples").rglob("*.u*")}
WORDS = sorted({word for text in SAMPLES.values() for word in re.findall(r"[\w-]+", text)})
WORDS += ["", "Bindings", "slot", "slot-name", "ref", "template", "script", "b", "é²", "1", "{{a}}", "&#10;", "&apos;"]
WORDS += ["&quot;", "\\", "&lt;/style>", "type", "EnumField", "RepeatButton", "delay", "Image", "source", "Content"]


class SampleAssets:
    unity_version = None

    def __init__(self, files):
        self.read_text = self.read_text_lossy = files.__getitem__

    def find_asset(self, url, origin, suffix):
        name = url.partition("?")[0].rpartition("/")[2]
        return name if name in SAMPLES else None

    def find_resource(self, name, suffix):
        return None

    def relocate_url(self, url, origin):
        return url

    def find_class_source(self, name):
        return None


def convert_mutated_samples(seed):
    rng = random.Random(seed)

    def mutate_word(match):
        return rng.choice(WORDS) if rng.random() < 0.01 else match[0]

    files = {name: re.sub(r"[\w-]+", mutate_word, text) for name, text in SAMPLES.items()}
    return convert_uxml("Shop.uxml", "Demo", SampleAssets(files))


def test_mutated_uxml_is_rejected_or_converts_to_valid_components():
    conversions = [convert_mutated_samples(seed) for seed in range(600)]
    assert [diagnostic for each in conversions for diagnostic in each.diagnostics if diagnostic.code == "UIB5006"] == []
    assert sum(bool(each.components) for each in conversions) > 60
