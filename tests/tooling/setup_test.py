"""tools/setup.sh, on a pretended system whose PATH holds only what the test puts there."""

import shutil
import subprocess

import driver


class Setup(driver.Case):
    def setUp(self):
        self.bin = self.folder()
        self.calls = self.bin / "calls"
        for name in ["bash", "env", "dirname", "getconf", "awk", "sed", "sort", "tr", "cat"]:
            (self.bin / name).symlink_to(shutil.which(name))
        for name in ["cc", "make", "cmake"]:
            self.program(name)
        self.program("pkg-config", f'[ "$2" != libzip ] || [ -f "{self.bin}/installed" ]')

    def program(self, name, script=""):
        (self.bin / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.bin / name).chmod(0o755)

    def debian(self, user):
        self.program("dpkg")
        self.program("id", f"echo {user}")
        self.program("apt-get", f'echo "apt-get $*" >>"{self.calls}"; : >"{self.bin}/installed"')

    def setup(self, *purposes, status=0):
        done = subprocess.run([driver.ROOT / "tools" / "setup.sh", *purposes], env={"PATH": str(self.bin)},
                              cwd=self.bin, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def test_installs_only_what_is_missing_and_then_does_nothing(self):
        self.debian(user=0)
        self.assertEqual(self.setup("play"), "setup.sh: installing with apt: libzip-dev\n")
        self.assertRegex(self.calls.read_text(), r" update\n.* install -y --no-install-recommends libzip-dev\n$")
        self.calls.unlink()
        self.assertEqual(self.setup("play"), "")
        self.assertFalse(self.calls.exists())

    def test_another_user_goes_through_sudo(self):
        self.debian(user=1000)
        self.program("sudo", f'printf "sudo " >>"{self.calls}"; exec "$@"')
        self.setup()
        self.assertRegex(self.calls.read_text(), r"sudo apt-get .* libzip-dev\n")

    def test_without_sudo_it_gives_the_command(self):
        self.debian(user=1000)
        self.assertIn("As root, run: apt-get install libzip-dev", self.setup(status=1))
        self.assertFalse(self.calls.exists())

    def test_a_failed_install_fails(self):
        self.debian(user=0)
        self.program("apt-get", "echo the disk is full; exit 100")
        self.assertIn("the disk is full", self.setup(status=1))

    def test_other_systems_are_told_their_names(self):
        said = self.setup(status=1)
        for command in ["dnf install libzip-devel\n", "pacman -S --needed libzip\n", "brew install libzip\n"]:
            self.assertIn(command, said)

    def test_the_packages_for_tests_are_asked_for_only_by_that_purpose(self):
        self.assertNotIn("xdotool", self.setup("play", status=1))
        self.assertIn("xdotool", self.setup("test", status=1))
        self.assertIn('no purpose is named "tests"', self.setup("tests", status=2))


driver.main()
