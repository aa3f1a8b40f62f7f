#!/usr/bin/env python3
"""Prints the page's download and its launch in Chromium, beside their goals."""

import os
import pathlib
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parents[3]

# The title, the benchmark's metric and the goal of each row.
DOWNLOAD = [
    ("Download, in the best brotli, MB", "best-MB", 4.5),
    ("Download until that is ready, unless precompressed, MB", "quick-MB", None),
]
LAUNCH = [
    ("Launch over an empty program's: the page's thread", "x-empty", 2),
    ("Launch over an empty program's: the tab's whole process", "x-empty-process", 2),
]


def measure(package, benchmark, runs):
    """Runs one Go benchmark, and gives its metrics by unit."""
    command = ["xvfb-run", "-a", "go", "test", "-tags", "e2e", "-timeout", "30m", "-run", "^$"]
    command += ["-bench", f"^Benchmark{benchmark}$", "-benchtime", f"{runs}x", package]
    env = {**os.environ, "LIBGL_ALWAYS_SOFTWARE": "1"}
    done = subprocess.run(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(done.stdout)
    words = next(line for line in done.stdout.splitlines() if line.startswith("Benchmark")).split()
    return dict(zip(words[3::2], map(float, words[2::2])))


def main():
    metrics = measure("./game/internal/e2e/browser", "Download", 1)
    metrics |= measure("./game/internal/bench/wide", "BrowserLaunch", 5)
    width = max(len(title) for title, _, _ in DOWNLOAD + LAUNCH)
    print(f"\n| {'The page':{width}} | Now  | Goal  |\n| {'-' * width} | ---- | ----- |")
    for title, unit, goal in DOWNLOAD + LAUNCH:
        print(f"| {title:{width}} | {metrics[unit]:.2f} | {f'≤ {goal}' if goal else '-':5} |")


if __name__ == "__main__":
    main()
