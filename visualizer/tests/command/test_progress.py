"""A long run shows its progress to a terminal, and to nothing else."""

import os
import pty
import signal
import subprocess

LONG = """#define N (1 << 30)
__global__ void spin(int n) { for (int i = 0; i < 100; i++) n += i; }
int main() { spin<<<N / 256, 256>>>(0); cudaDeviceSynchronize(); }"""


def test_only_a_terminal_hears_of_the_time_left_and_the_size(tmp_path):
    (tmp_path / "a.cu").write_text(LONG)
    command = [os.environ["WARPWALK"], "run", "a.cu", "--max-steps=1000G"]
    screen, terminal = pty.openpty()
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE) as piped,
        subprocess.Popen(command, stderr=terminal) as watched,
    ):
        os.close(terminal)
        shown = b""
        try:
            while shown.count(b"lower `N` on line 1.") < 2:
                shown += os.read(screen, 4096)
        finally:
            watched.send_signal(signal.SIGINT)
            piped.send_signal(signal.SIGINT)
        assert piped.stderr.read() == b"warpwalk: stopped\n"
    os.close(screen)
    assert b"Running spin: block " in shown
    assert b" left in this launch." in shown
