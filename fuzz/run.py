"""Coverage-guided fuzzing with atheris (pip install atheris).

    python fuzz/run.py grammar|arithmetic|loader SECONDS FOLDER

FOLDER keeps the corpus from run to run, and a file in findings/ for each kind of crash and each slow input. Fuzzing
goes on past a finding. Afterwards the findings are run again without instrumentation, which slows Python several times
over, and the exit status is 1 if any still crashes or takes over a second. With 0 seconds, only that is done.
"""

import hashlib
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path

SLOW_SECONDS = 1


def trouble_with(run: Callable[[bytes], None], data: bytes) -> str | None:
    """What went wrong, in words that are the same for all inputs that reach the same bug."""
    start = time.process_time()
    try:
        run(data)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [frame for frame in frames if "surd" in Path(frame.filename).parts] or frames
        return f"{type(error).__name__} in {Path(ours[-1].filename).name}, {ours[-1].name}: {ours[-1].line}"
    return f"slow: {hashlib.sha256(data).hexdigest()[:8]}" if time.process_time() - start > SLOW_SECONDS else None


def fuzz(name: str, seconds: str, folder: Path) -> None:
    import atheris

    with atheris.instrument_imports(include=["surd"]):
        import targets

        target = targets.TARGETS[name]
        # Modules that are imported on first use are instrumented only if that happens in here.
        for seed in target.seeds():
            trouble_with(target.run, seed)
            if len(seed) <= target.longest:
                (folder / "corpus" / hashlib.sha256(seed).hexdigest()[:16]).write_bytes(seed)
    words = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in target.words.split())
    (folder / "words").write_text("".join(f'"{word}"\n' for word in words), "utf-8")

    def try_one(data: bytes) -> None:
        if trouble := trouble_with(target.run, data):
            path = folder / "findings" / hashlib.sha256(trouble.encode()).hexdigest()[:16]
            if not path.exists() or len(data) < path.stat().st_size:
                path.write_bytes(data)

    flags = {"max_total_time": seconds, "max_len": target.longest, "len_control": 20, "timeout": 30}
    flags |= {"dict": folder / "words", "artifact_prefix": folder / "findings" / "ended-"}
    atheris.Setup([sys.argv[0], str(folder / "corpus"), *(f"-{key}={value}" for key, value in flags.items())], try_one)
    atheris.Fuzz()


def replay(name: str, folder: Path) -> int:
    import targets

    target = targets.TARGETS[name]
    for seed in target.seeds():  # pays for the imports
        trouble_with(target.run, seed)
    left = 0
    for path in sorted((folder / "findings").iterdir()):
        if trouble := trouble_with(target.run, path.read_bytes()):
            print(f"{path}: {trouble}")
            left += 1
    print(f"{left} findings remain")
    return int(left > 0)


def main(name: str, seconds: str, place: str, *as_child: str) -> int:
    folder = Path(place) / name
    for part in ("corpus", "findings"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    if as_child:
        fuzz(name, seconds, folder)
    # libFuzzer ends the process that it runs in.
    status = int(seconds) and subprocess.run([sys.executable, __file__, name, seconds, place, "child"]).returncode
    return replay(name, folder) or status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) >= 4 else __doc__)
