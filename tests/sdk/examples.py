"""The examples in a page of Markdown."""

import re

from tests.sdk.packages import run

_RUNNERS = {"js": ("example.mjs", "//"), "python": ("example.py", "#")}


def blocks(page, language, url):
    return re.findall(rf"```{language}\n(.*?)```", page.replace("http://localhost:8000", url), re.S)


def check(page, language, url, interpreter, directory):
    """Run as one program, they must print what the comment beside each line says."""
    code, (name, comment) = "".join(blocks(page, language, url)), _RUNNERS[language]
    (directory / name).write_text(code, encoding="utf-8")
    promised = re.findall(rf"\);? +{comment} (.+)", code)
    assert run(interpreter, name, cwd=directory).splitlines() == promised != []
