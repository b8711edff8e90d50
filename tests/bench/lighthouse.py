"""Lighthouse's scores for a game's page, as a first visit on its simulated slow phone.

npx fetches Lighthouse, which is too large to be one of the page's own dependencies.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch_options
from tests.support.server import Server

LIGHTHOUSE = "lighthouse@12"
TARGETS = {"performance": 90, "accessibility": 100, "seo": 100}
METRICS = [
    "first-contentful-paint",
    "largest-contentful-paint",
    "total-blocking-time",
    "cumulative-layout-shift",
]


def chromium_path():
    with sync_playwright() as playwright:
        return launch_options()["executable_path"] or playwright.chromium.executable_path


def audit(url, chromium):
    command = [
        *("npx", "--yes", LIGHTHOUSE, url, "--quiet", "--output=json"),
        "--no-enable-error-reporting",
        f"--only-categories={','.join(TARGETS)}",
        "--chrome-flags=--headless --no-sandbox",
    ]
    env = {**os.environ, "CHROME_PATH": chromium}
    return json.loads(subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout)


def failed_audits(report, category):
    audits = (report["audits"][each["id"]] for each in report["categories"][category]["auditRefs"])
    return [each["id"] for each in audits if each["score"] == 0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", default=["/alaska"], help="the pages to audit")
    parser.add_argument("--runs", type=int, default=5, help="audits of each page")
    arguments = parser.parse_args()
    chromium, has_missed = chromium_path(), False

    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for path in arguments.paths:
            reports = [audit(server.url + path, chromium) for _ in range(arguments.runs)]
            print(f"{path}, median of {len(reports)}, Lighthouse {reports[0]['lighthouseVersion']}")
            for category, target in TARGETS.items():
                scores = [round(100 * each["categories"][category]["score"]) for each in reports]
                median = statistics.median(scores)
                print(f"  {category:26}{median:g} {scores} (target {target})")
                if median < target:
                    has_missed = True
                    print(f"    MISSED: {', '.join(failed_audits(reports[-1], category))}")
            for metric in METRICS:
                audits = [each["audits"][metric] for each in reports]
                unit = " ms" if audits[0]["numericUnit"] == "millisecond" else ""
                median = statistics.median(each["numericValue"] for each in audits)
                print(f"  {metric:26}{median:.4g}{unit}")
    sys.exit(has_missed)


if __name__ == "__main__":
    main()
