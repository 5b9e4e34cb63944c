"""Install Codebreaker as users do, in fresh environments outside the checkout, and try it.

    python scripts/check_packaging.py [PYTHON ...]

Each interpreter (by default, this one) gets a wheel built from the working tree, and then the
last commit from a local git URL. It needs pip to reach its index, and takes a few minutes.
"""

import json
import os
import subprocess
import sys
import urllib.request
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer
from zipfile import ZipFile

CHECKOUT = Path(__file__).resolve().parents[1]
GIT_URL = f"git+file://localhost{CHECKOUT}"  # older pips want a host after `name @`
PACKAGES = ("bot", "cogs", "db")
PATIENCE_SECONDS = 600


def run(*command: object, cwd: Path, typed: str = "", status: int = 0) -> str:
    """Run a command, insist on its exit status, and return all that it printed."""
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert done.returncode == status, f"{command} exited with {done.returncode}:\n{done.stdout}"
    return done.stdout


def build_wheel(folder: Path) -> Path:
    """Build the wheel, and see that it holds every tracked file: words, font, books, migrations."""
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", CHECKOUT, cwd=folder)
    [wheel] = folder.glob("*.whl")
    tracked = run("git", "ls-files", *PACKAGES, cwd=CHECKOUT).splitlines()
    with ZipFile(wheel) as archive:
        missing = set(tracked) - set(archive.namelist())
    assert not missing, f"not in the wheel: {sorted(missing)}"
    return wheel


def start(*command: object, cwd: Path) -> subprocess.Popen[str]:
    """Start a command to talk to. It is killed if it runs too long."""
    pipe = subprocess.PIPE
    process = subprocess.Popen(list(map(str, command)), cwd=cwd, stdin=pipe, stdout=pipe, text=True)
    deadline = Timer(PATIENCE_SECONDS, process.kill)
    deadline.daemon = True
    deadline.start()
    return process


def try_hack(codebreaker: Path, folder: Path) -> None:
    """Guess the listed words in order, until the game ends."""
    with start(codebreaker, "hack", cwd=folder) as game:
        print(1, file=game.stdin, flush=True)
        screen = ""
        while not screen.endswith("Guess (4 left)? "):
            character = game.stdout.read(1)
            assert character, screen
            screen += character
        words = [word for word in screen.split() if word.isalpha() and word.isupper()]
        ending, _ = game.communicate("\n".join(words) + "\n")
    assert "You win!" in ending or any(word in ending for word in words), ending


def try_solve(codebreaker: Path, folder: Path) -> None:
    words = "VAULT\nVALVE\nRADIO\nGHOUL\n"
    printed = run(codebreaker, "solve", "terminal", "-", "--json", cwd=folder, typed=words)
    assert json.loads(printed)["win_chance"] == 1, printed
    picture = CHECKOUT / "docs/images/terminal.png"
    printed = run(codebreaker, "solve", "terminal", picture, "--json", cwd=folder)
    assert len(json.loads(printed)["words"]) == 10, printed
    printed = run(codebreaker, "solve", "mastermind", 4, 6, "--secret", "1234", cwd=folder)
    assert "1 2 3 4" in printed, printed


def try_play(codebreaker: Path, folder: Path) -> None:
    """Fetch the page from the address that it prints, then stop it."""
    with start(codebreaker, "play", cwd=folder) as playground:
        try:
            address = next(line.strip() for line in playground.stdout if "//127.0.0.1:" in line)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(address, timeout=10) as page:
                assert b"channel-composer" in page.read()
        finally:
            playground.terminate()
    assert playground.returncode == 0


def try_installing(python: str, url: str) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        pip, codebreaker = folder / "env/bin/pip", folder / "env/bin/codebreaker"
        run(python, "-m", "venv", "env", cwd=folder)
        run(pip, "install", "--no-compile", f"codebreaker-bot @ {url}", cwd=folder)
        try_hack(codebreaker, folder)
        try_solve(codebreaker, folder)
        assert "[play]" in run(codebreaker, "play", cwd=folder, status=os.EX_CONFIG)
        run(pip, "install", "--no-compile", f"codebreaker-bot[play] @ {url}", cwd=folder)
        try_play(codebreaker, folder)


def main() -> None:
    os.environ.pop("PYTHONPATH", None)
    with TemporaryDirectory() as name:
        sources = {"wheel": build_wheel(Path(name)).as_uri(), "git": GIT_URL}
        for python in sys.argv[1:] or [sys.executable]:
            version = run(python, "--version", cwd=CHECKOUT).strip()
            for source, url in sources.items():
                try_installing(python, url)
                print(f"{version}, {source}: hack, solve and play all ran", flush=True)


if __name__ == "__main__":
    main()
