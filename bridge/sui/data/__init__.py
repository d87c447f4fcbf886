"""The C# that is generated into games. The files end in `.txt`, since a game compiles every `.cs` file in it."""

import os


def read_csharp(*names: str) -> str:
    """Return the text of the files `NAME.cs.txt`, with an empty line between them."""
    texts = []
    for name in names:
        with open(os.path.join(os.path.dirname(__file__), f"{name}.cs.txt"), encoding="utf-8") as file:
            texts.append(file.read())
    return "\n".join(texts)
