/**
 * Found on PYTHONPATH by every Python process of a test command. It makes unittest's text runner, which Django's
 * builds on, write a report, and gives each pytest process a report of its own.
 */
const SITECUSTOMIZE = `import os, sys, time
from importlib.machinery import PathFinder

HERE = os.path.dirname(os.path.abspath(__file__))


def report_results(runner):
    plain_run = runner.TextTestRunner.run

    def leaves(test):
        return [leaf for child in test for leaf in leaves(child)] if hasattr(test, "_tests") else [test]

    def run(self, suite):
        if "AIDEV_IN_RUNNER" in os.environ or "PYTEST_CURRENT_TEST" in os.environ:
            return plain_run(self, suite)
        import json

        os.environ["AIDEV_IN_RUNNER"] = "1"
        report = os.path.join(HERE, "reports", "%f.%d.tests.json" % (time.time(), os.getpid()))
        open(report, "w").close()
        everything = getattr(suite, "subsuites", [suite])
        results = [describe(test) for part in everything for test in leaves(part)]
        result = plain_run(self, suite)
        del os.environ["AIDEV_IN_RUNNER"]
        by_id = {}
        for each in results:
            by_id.setdefault(each["key"], []).append(each)
        surprises = [(test, "Passed, but was expected to fail.") for test in result.unexpectedSuccesses]
        for outcome, entries in (
            ("skipped", [entry for entry in result.skipped if not hasattr(entry[0], "test_case")]),
            ("skipped", result.expectedFailures),
            ("failed", result.errors + result.failures + surprises),
        ):
            for test, message in entries:
                key = getattr(test, "test_case", test).id()
                # A class or module fixture is named "setUpClass (module.Class)", and stands for all its tests.
                scope = key.partition(" (")[2][:-1] + "."
                for each in by_id.get(key) or [each for each in results if each["key"].startswith(scope)] or results:
                    each.update(outcome=outcome, message=message if outcome == "failed" else None)
        with open(report, "w") as file:
            json.dump({"tests": results, "cutShort": bool(result.shouldStop)}, file)
        return result

    runner.TextTestRunner.run = run


def describe(test):
    key, kind = test.id(), type(test)
    if kind.__name__ == "_FailedTest":
        return {"key": key, "file": test._testMethodName, "names": [], "outcome": "failed"}
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    if not file or kind.__module__ in ("doctest", "unittest.case", "unittest.loader"):
        return {"key": key, "names": [key], "outcome": "passed"}
    names = key[len(kind.__module__) + 1 :].split(".") if key.startswith(kind.__module__ + ".") else [key]
    return {"key": key, "file": os.path.abspath(file), "names": names, "outcome": "passed"}


class Finder:
    """Waits for unittest to be imported, since importing it would slow every Python process down."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        spec = PathFinder.find_spec(name, path) if name == "unittest.runner" else None
        if spec:
            load = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (load(module), report_results(module))
        return spec


sys.meta_path.insert(0, Finder)
is_nested = "PYTEST_CURRENT_TEST" in os.environ or "AIDEV_IN_RUNNER" in os.environ
os.environ["AIDEV_REPORT"] = "nested" if is_nested else "%f.%d.junit.xml" % (time.time(), os.getpid())

# The interpreter's own sitecustomize, which this one hides.
hidden = PathFinder.find_spec("sitecustomize", sys.path[sys.path.index(HERE) + 1 :])
if hidden:
    from importlib.util import module_from_spec

    hidden.loader.exec_module(module_from_spec(hidden))
`;

export const PYTHON_HOOK_FILES: Readonly<Record<string, string>> = { "sitecustomize.py": SITECUSTOMIZE };
