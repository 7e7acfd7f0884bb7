# Runs a batch of trials, as batch.ts describes. Each gets new globals, and streams in memory.
import _signal
import builtins
import io
import itertools
import operator
import os
import re
import sys
import time
import types

STATEMENT_START = re.compile(r"^(?=\w)(?!(?:else|elif|except|finally)\b)", re.M)
# Trials have small inputs, and endless recursion should end soon.
MOST_DEPTH = 50000
# More than the frames of ours that lie beneath a trial.
OWN_DEPTH = 40
HAS_TIMER = hasattr(_signal, "setitimer") and sys.platform != "emscripten"
compiled = {}


class Limit(BaseException):
    pass


def stop(*_):
    raise Limit


class Output(io.BytesIO):
    room = 0

    def write(self, data):
        self.room -= len(data)
        return super().write(data) if self.room >= 0 else stop()

    def close(self):
        pass


def compile_parts(text):
    """Compiling costs more than a run, so only the top-level statements that changed are new."""
    codes, part = [], ""
    for piece in [text] if "__future__" in text else STATEMENT_START.split(text):
        part += piece
        if part not in compiled:
            try:
                compiled[part] = compile(part, "solution", "exec")
            except (SyntaxError, ValueError):
                compiled[part] = None  # The cut fell inside a string or brackets, or the edit is bad.
        if compiled[part]:
            codes.append(compiled[part])
            part = ""
    return None if part else codes


def run(codes, given, turns, ms, room):
    if codes is None:
        return b"", "uncompiled", 0, 0
    output = Output()
    output.room = room
    writers = []

    def opened(file, mode="r", *_, **__):
        is_reading = mode.startswith("r")
        stream = io.BytesIO(given) if is_reading else output
        stream = stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", newline="\n")
        writers.extend([] if is_reading else [stream])
        return stream

    sys.stdin, sys.stdout, sys.stderr = opened(0), opened(1, "w"), io.StringIO()
    sys.__stdin__, sys.__stdout__ = sys.stdin, sys.stdout
    os.read = lambda _, size: sys.stdin.buffer.read(size)
    left = itertools.repeat(True, turns)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(open=opened, exit=sys.exit, quit=sys.exit, wzs_turn=left.__next__)
    vars(main).update(__builtins__=builtins, __file__="solution.py")
    set_depth(1000 + OWN_DEPTH)
    ending, start = "exit", time.process_time()
    try:
        try:
            if HAS_TIMER:
                # It repeats, as a solution can catch what it throws.
                _signal.setitimer(_signal.ITIMER_PROF, ms / 1000, 0.01)
            try:
                for code in codes:
                    exec(code, vars(main))
            except SystemExit as end:
                ending = "crash" if end.code else "exit"
        finally:
            if HAS_TIMER:
                _signal.setitimer(_signal.ITIMER_PROF, 0)
            for writer in writers:
                writer.flush()
    except (Limit, MemoryError):
        ending = "limit"
    except Exception:
        ending = "crash"
    used = turns - operator.length_hint(left)
    spent = 1000 * (time.process_time() - start)
    vars(main).clear()
    return output.getvalue(), "limit" if used >= turns else ending, used, spent


def start_in_place(thread):
    """Solutions start a thread only for its stack."""
    thread.run()


set_depth = sys.setrecursionlimit
sys.setrecursionlimit = lambda depth: set_depth(min(depth + OWN_DEPTH, MOST_DEPTH))
os.fstat = lambda _: types.SimpleNamespace(st_size=1 << 30)
with open(BATCH_FILE, "rb") as file:
    batch = file.read()
if b"threading" in batch:
    threading = __import__("threading")
    threading.Thread.start = start_in_place
    threading.Thread.join = lambda *_: None
if HAS_TIMER:
    _signal.signal(_signal.SIGPROF, stop)


def run_batch(fields, out):
    end = 1 + 3 * int(fields[0])
    settings = [fields[at : at + 3] for at in range(1, end, 3)]
    deadline = time.monotonic() + SLICE_MS / 1000
    for place, (head, text) in enumerate(zip(fields[end::2], fields[end + 1 :: 2])):
        codes = compile_parts(text.decode("utf-8", "replace"))
        for step in map(int, head.split()):
            limits, given, usual = settings[abs(step) - 1]
            printed, ending, *used = run(codes, given, *map(int, limits.split()))
            out.write(printed + ("\x1e%s %d %d %d\x1e" % (ending, *used, place)).encode())
            out.flush()
            if time.monotonic() > deadline:
                return
            outcome = ending.encode() + (printed if ending == "exit" else b"") + b"\x1e"
            if step < 0 and not outcome.startswith(usual):
                break


real = sys.stdout
run_batch(batch.split(b"\0"), real.buffer)
sys.stdout = sys.__stdout__ = real
