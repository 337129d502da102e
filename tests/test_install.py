"""Installed afresh, away from the checkout. These tests download the dependencies."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.page import lit_pixels, opened, shows
from tests.support.paths import ROOT
from tests.support.served import served


def call(*command, cwd):
    return subprocess.check_output(list(map(str, command)), cwd=cwd, text=True)


@pytest.fixture
def checkout(tmp_path):
    """What a clone would hold, with any work not yet committed."""
    copy = tmp_path / "a checkout"
    ignored = shutil.ignore_patterns(".*", "__pycache__", "dist")
    shutil.copytree(ROOT, copy, ignore=ignored)
    return copy


def as_wheel(checkout, folder):
    call(sys.executable, "-m", "build", "--outdir", folder / "dist", cwd=checkout)
    (wheel,) = (folder / "dist").glob("*.whl")
    shutil.rmtree(checkout)
    return wheel


def as_git_url(checkout, folder):
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "All")):
        call("git", *step, cwd=checkout)
    return "git+" + checkout.as_uri()


def plays(browser, command, folder):
    listed = json.loads(call(*command, "scenarios", "--json", cwd=folder))
    assert "solar-taxi/classic" in [scenario["name"] for scenario in listed]
    with (
        served(folder / "data", "--players", 1, command=command, cwd=folder) as board,
        opened(browser, board.url) as page,
    ):
        page.keyboard.press("Enter")
        shows(page, "Fuel 6/6")
        assert lit_pixels(page, "leds") > 1000


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_installed_copy_plays(browser, checkout, tmp_path, package):
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    call(sys.executable, "-m", "venv", tmp_path / "env", cwd=tmp_path)
    call(scripts / "python", "-m", "pip", "install", package(checkout, tmp_path), cwd=tmp_path)
    plays(browser, [scripts / "orbitboard"], tmp_path)


def test_the_readme_command_sets_itself_up_and_plays(browser, checkout, tmp_path):
    plays(browser, [sys.executable, checkout / "run.py"], tmp_path)
