"""The page, in headless Chromium. Without a browser these are skipped, unless REQUIRE_BROWSER is set."""

import html
import json
import os
import re
import shutil
import subprocess
from dataclasses import replace

import pytest

from revision.report.page import page

BROWSER = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
FLAGS += ["--disable-background-networking", "--disable-component-update"]
FLAGS += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
HELPERS = """
const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
const choose = (choices) => {
  filters.reset();
  for (const name in choices) filters.elements[name].value = choices[name];
  filters.dispatchEvent(new Event("input"));
  return texts("#count")[0];
};
const background = () => getComputedStyle(document.body).backgroundColor;
"""

pytestmark = pytest.mark.skipif(not (BROWSER or os.environ.get("REQUIRE_BROWSER")), reason="needs Chromium")


@pytest.fixture
def browse(tmp_path):
    def browse(run, expression, *flags):
        """The value of a JavaScript expression, once the page has loaded."""
        probe = f"<script>{HELPERS} document.body.dataset.value = JSON.stringify({expression})</script>"
        (tmp_path / "page.html").write_text(page(run) + probe, encoding="utf-8")
        command = [BROWSER, *FLAGS, *flags, f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom"]
        done = subprocess.run([*command, (tmp_path / "page.html").as_uri()], capture_output=True, timeout=120)
        value = re.search('<body data-value="(.*?)"', done.stdout.decode())
        assert value, done.stderr.decode()
        return json.loads(html.unescape(value[1]))

    return browse


def test_filters_and_marks(browse, revised_run):
    steps = {
        "texts('#count')[0]": "8 of 8 cases",
        "choose({topic: 'docks', participant: 'mine', condition: 'A'})": "4 of 8 cases",
        "choose({outcome: 'loss'})": "1 of 8 cases",
        "texts('.draft del')": ["red"],
        "texts('.source .key')": ["The red ferry sank", "forty cars"],
        "texts('.source sup')": ["Q1", "Q2"],
        "texts('#case td').slice(0, 4)": ["Q1: What happened?", "The red ferry sank", "whole", "truncated"],
        "choose({rule: 'relative-clause'})": "3 of 8 cases",
        "texts('.revised ins')": ["with", "forty cars"],
        "texts('.revised ins.key')": ["forty cars"],
        "choose({document: 'z'})": "0 of 8 cases",
        "[texts('.bar').length, texts('circle').length]": [12, 8],
        "background()": "rgb(251, 250, 247)",
    }
    seen = browse(revised_run, f"[{', '.join(steps)}]", "--blink-settings=preferredColorScheme=1")
    assert dict(zip(steps, seen, strict=True)) == steps


def test_2520_cases_are_listed_a_batch_at_a_time_and_in_the_dark(browse, revised_run):
    run = replace(revised_run, comparisons=revised_run.comparisons * 315)
    listed = "texts('#list b').length"
    steps = (
        f"[texts('#count')[0], {listed}, (document.getElementById('more').click(), {listed}), background()]"
    )
    seen = browse(run, steps, "--blink-settings=preferredColorScheme=0")
    assert seen == ["2520 of 2520 cases", 200, 400, "rgb(20, 23, 27)"]


def test_a_corpus_stays_text(browse, hostile_run):
    steps = "[document.title, texts('img, td i, title i, h3 b'), texts('.source')[0], texts('.gate pre')[0]]"
    title, elements, source, gate = browse(hostile_run, steps)
    assert (title, elements) == ("Revision report", [])
    assert source == "Q1" + hostile_run.experiment.corpus.documents[0].text
    assert "</script><img" in gate
