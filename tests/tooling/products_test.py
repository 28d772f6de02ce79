"""What the build makes beside the program: the shared library, the example on it, and the manual page."""

import re
import subprocess
import sys
import unittest

import driver

BUILD = driver.PROGRAM.parent


def output_of(*words):
    return subprocess.run(words, stdout=subprocess.PIPE, text=True, check=True).stdout


class Library(driver.Case):
    @unittest.skipUnless(sys.platform == "linux", "reads an ELF file")
    def test_exports_exactly_what_the_headers_declare(self):
        headers = "".join(path.read_text() for path in (driver.ROOT / "include" / "pogo").glob("*.h"))
        declared = set(re.findall(r"^POGO_API [^(]*\b(\w+)\(", headers, re.MULTILINE))
        exported = {line.split()[-1] for line in output_of("nm", "-D", "--defined-only", BUILD / "libpogo.so")
                    .splitlines()}
        self.assertIn("pogo_world_step", declared)
        self.assertEqual(exported, declared)
        self.assertEqual([name for name in exported if not name.startswith("pogo_")], [])

    def test_the_example_prints_what_the_manual_shows(self):
        printed = output_of(BUILD / "tests" / "embed", driver.ROOT / "docs" / "examples" / "embed" / "game")
        self.assertEqual(re.findall(r"vy = (.*)", printed), ["-6", "-4.5", "-3", "-1.5"])
        self.assertIn(printed, (driver.ROOT / "docs" / "installing.md").read_text())


class ManualPage(driver.Case):
    def test_gives_each_command_with_each_of_its_flags(self):
        page = re.sub(r"\\f[BIR]|\\&", "", (BUILD / "pogo.6").read_text()).replace("\\-", "-")
        common = page.split(".SH OPTIONS")[1].split(".SH")[0]
        commands = re.findall(r"^  ([a-z]+) ", self.pogo("--help").stdout, re.MULTILINE)
        self.assertIn("run", commands)
        for command in commands:
            own = re.split(r"\n\.S[SH]", page.split(f'.SS "pogo {command} ')[1])[0]
            paragraphs = [text.split() for text in (own + "\n.TP" + common).split("\n.TP")]
            flags = re.findall(r"^  -.*", self.pogo(command, "--help").stdout, re.MULTILINE)
            self.assertGreaterEqual(len(flags), 4)
            for flag in flags:
                self.assertIn(flag.split(), paragraphs)


driver.main()
