"""Runs a script on a page in headless Chromium."""

import json
import re
import shutil
import subprocess
from urllib.parse import unquote

from tests.support.toolchain.conda import install_debian_package


def evaluate_script(directory, page, script):
    """The JSON value that the function body `script` returns once `page` is laid out."""
    if not shutil.which("chromium"):
        install_debian_package("chromium")
    result_code = f"encodeURIComponent(JSON.stringify((() => {{ {script} }})()))"
    path = directory / "measured.html"
    path.write_text(f"{page}<script>document.body.textContent = 'ANSWER:' + {result_code}</script>", "utf-8")
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--dump-dom"]
    command = ["chromium", *flags, f"--user-data-dir={directory / 'profile'}", path.as_uri()]
    output = subprocess.run(command, capture_output=True, text=True, timeout=240, check=True).stdout
    match = re.search(r"<body>ANSWER:([^<]*)", output)
    assert match, "the script failed"
    return json.loads(unquote(match[1]))
