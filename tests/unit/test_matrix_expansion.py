import json
from itertools import combinations, product

import covertable
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import REPO, edit, make

from cuda_qt_template.answers.check import review
from cuda_qt_template.answers.findings import Refusal, errors_in
from cuda_qt_template.doctor.tree import read_tree
from cuda_qt_template.facts.gpus import capabilities
from cuda_qt_template.facts.toolkits import toolkits
from cuda_qt_template.matrix.covering import FirstFit
from cuda_qt_template.matrix.expand import expand, shard
from cuda_qt_template.matrix.reports import rows_for_github
from cuda_qt_template.matrix.spec import Spec, load_spec
from cuda_qt_template.matrix.subject import Subject

AXES = {
    "front_end": ["console", "qt", "none"],
    "crt_mode": ["dynamic", "static"],
    "architectures": ["35", "61", "86", "120"],
    "cuda_version": ["auto", "11.8", "12.4", "13.0"],
    "cxx_standard": ["17", "20"],
    "library_type": ["static", "shared"],
}


def rows_of(tmp_path, text, project=None, strength=2):
    (tmp_path / "spec.yaml").write_text(
        text if isinstance(text, str) else json.dumps(text), "utf-8"
    )
    return expand(load_spec(tmp_path / "spec.yaml", Subject.of(project)), strength).rows


def pairs_in(rows):
    return {pair for row in rows for pair in combinations(sorted(row.items()), 2)}


@pytest.fixture(scope="module")
def valid_by_brute_force():
    everything = (dict(zip(AXES, values, strict=True)) for values in product(*AXES.values()))
    return [answers for answers in everything if not errors_in(review(answers).findings)]


exclusions = st.lists(st.sampled_from(list(AXES)), min_size=2, max_size=3, unique=True).flatmap(
    lambda names: st.fixed_dictionaries({name: st.sampled_from(AXES[name]) for name in names})
)


@settings(max_examples=25)
@given(st.lists(exclusions, max_size=6))
def test_against_brute_force(valid_by_brute_force, excludes):
    valid = [a for a in valid_by_brute_force if not any(e.items() <= a.items() for e in excludes)]
    spec = Spec(Subject(), AXES, exclude=[{k: [v] for k, v in e.items()} for e in excludes])
    assert [row.settings for row in expand(spec, None).rows] == valid
    pairwise = [row.settings for row in expand(spec).rows]
    assert all(row in valid for row in pairwise)
    assert pairs_in(pairwise) == pairs_in(valid)
    assert len(pairwise) <= 24


def test_a_huge_product_is_never_enumerated(tmp_path):
    project = make(tmp_path)
    axes = {f"-DOPTION_{n}": ["a", "b", "c"] for n in range(30)}
    axes["architectures"] = [str(number) for number in capabilities()]
    axes["cuda_version"] = [str(toolkit.version) for toolkit in toolkits()]
    axes["host_compiler"] = ["gcc-11", "gcc-13", "gcc-15", "clang-18"]
    rows = rows_of(tmp_path, {"axes": axes}, project)
    covered = pairs_in(row.settings for row in rows)
    assert (("-DOPTION_7", "c"), ("architectures", "107")) in covered
    assert (("cuda_version", "12.4"), ("host_compiler", "gcc-13")) in covered
    assert (("cuda_version", "12.3"), ("host_compiler", "gcc-13")) not in covered
    with pytest.raises(Refusal, match="--strategy pairwise"):
        rows_of(tmp_path, {"axes": axes}, project, strength=None)


@settings(max_examples=25)
@given(st.lists(st.integers(1, 6), min_size=3, max_size=6))
def test_first_fit_gives_the_rows_of_the_criterion_that_it_replaces(sizes):
    axes = {f"axis{n}": list(range(size)) for n, size in enumerate(sizes)}

    def allowed(row):
        return (row.get("axis0"), row.get("axis2")) != (1, 1) and None

    rules = [{"operator": "fn", "requires": [], "evaluate": allowed}]
    ours, theirs = (
        covertable.make(axes, constraints=rules, criterion=criterion)
        for criterion in (FirstFit(), covertable.criteria.simple)
    )
    assert ours == theirs


def test_large_axes(tmp_path):
    project = make(tmp_path)
    rows = rows_of(tmp_path, {"axes": {f"-DA{n}": [*range(25)] for n in range(10)}}, project)
    assert len(pairs_in(row.settings for row in rows)) == 45 * 25 * 25
    with pytest.raises(Refusal, match="30603 pairs are past the limit"):
        rows_of(tmp_path, {"axes": {f"-DA{n}": [*range(101)] for n in range(3)}}, project)


@pytest.mark.parametrize(
    ("line", "values", "warned"),
    [
        ("-DFOO: ON, OFF", ["ON", "OFF"], "read as 2 values"),
        ("-DFOO: 16,32,64", ["16", "32", "64"], "read as 3 values"),
        ("-DFOO: ON / OFF", ["ON", "OFF"], "read as 2 values"),
        ("-DFOO: -O2, -O3", ["-O2", "-O3"], "read as 2 values"),
        ("-DFOO: 'ON, OFF'", ["ON, OFF"], ""),
        ("-DFOO: -Wl,--as-needed", ["-Wl,--as-needed"], ""),
        ("-DFOO: a;b", ["a;b"], ""),
        ("-DFOO: build #2", ["build"], "for a comment"),
        ("preset: Debug，ci", ["debug", "ci"], ""),
        ("host_compiler: gcc–12, clang", ["gcc-12", "clang"], ""),
        ("cuda_version: 12.6, 13.0", ["12.6", "13.0"], ""),
        ("architectures: 75, 86", ["75;86"], "read as one value"),
    ],
)
def test_an_axis_without_brackets(tmp_path, line, values, warned):
    (tmp_path / "CMakeLists.txt").touch()
    (tmp_path / "spec.yaml").write_text(f"axes:\n  {line}\n", "utf-8")
    subject = Subject(read_tree(tmp_path)._replace(generated=True))
    spec = load_spec(tmp_path / "spec.yaml", subject)
    assert [*spec.axes.values()] == [values]
    assert [warned in finding.reason for finding in spec.warnings] == [True] * bool(warned)


def test_packages(tmp_path):
    def added(section):
        plain = rows_of(tmp_path, "axes: {os: [linux, windows]}")
        rows = rows_of(tmp_path, f"axes: {{os: [linux, windows]}}\npackages: {section}")
        assert [row.id for row in rows] == [row.id for row in plain]
        pairs = zip(rows, plain, strict=True)
        return [a.as_json()["packages"][len(b.as_json()["packages"]) :] for a, b in pairs]

    assert added("[libeigen3-dev, g++-12]") == [["libeigen3-dev", "g++-12"]] * 2
    assert added("zlib1g-dev, libfoo1=1:2.3~rc zlib1g-dev")[0] == ["zlib1g-dev", "libfoo1=1:2.3~rc"]
    assert added("{linux: [git, libtbb-dev], Windows: nvjpeg}") == [["libtbb-dev"], ["nvjpeg"]]
    assert added("") == [[], []]


def test_the_default_rows_add_the_samples_and_a_spec_may_vary_them(tmp_path):
    rows = expand(load_spec(None, Subject())).rows
    released = json.loads((REPO / "tests/releases/0.1.0/rows.json").read_bytes())["default"]
    assert [row.id for row in rows if row.project.vecadd] == [row["id"] for row in released]
    assert {row.project.sample for row in rows} == {"vecadd", "image", "stream", "none"}
    varied = rows_of(tmp_path, "axes: {sample: [image], preset: [profile, bundle]}")
    labels = ["linux-profile-sample_image", "linux-bundle-sample_image"]
    assert [row.id.rpartition("-")[0] for row in varied] == labels


def test_ids_depend_on_the_row_alone(tmp_path):
    (alone,) = rows_of(tmp_path, "axes: {library_type: [Dynamic]}")
    among = rows_of(tmp_path, "axes: {gtest: [yes, no], library_type: [static, shared]}")
    assert alone.id in [row.id for row in among]
    assert alone.id == "linux-release-shared-5b2e1d95"


def test_shards_and_github(tmp_path):
    rows = expand(load_spec(None, Subject()), None).rows
    assert len({row.id for row in rows}) == len(rows) == 1926
    shards = [row.id for index in range(1, 9) for row in shard(rows, index, 8)]
    assert sorted(shards) == sorted(row.id for row in rows)
    assert len(json.loads(rows_for_github(shard(rows, 8, 8)))["include"]) == 240
    with pytest.raises(Refusal, match="--shard I/8"):
        rows_for_github(rows)


def test_a_package_row_installs_what_cpack_needs(tmp_path):
    plain, package = rows_of(tmp_path, "axes: {preset: [ci, package]}")
    extra = set(package.as_json()["packages"]) - set(plain.as_json()["packages"])
    assert extra == {"dpkg-dev", "file"}


def test_a_row_carries_what_a_job_needs(tmp_path):
    spec = "axes: {os: [linux, windows], host_compiler: [g++-15, MSVC]}\nfixed: {front_end: qt}"
    linux, windows = (row.as_json() for row in rows_of(tmp_path, spec))
    assert linux["image"] == "nvidia/cuda:13.0.2-devel-ubuntu24.04"  # 12.9 rejects GCC 15
    assert {"g++-15", "qt6-base-dev"} <= set(linux["packages"])
    assert (windows["runner"], windows["image"], windows["installer"]) == (
        "windows-2022",
        None,
        "12.9.1",
    )


def test_windows_gets_a_toolkit_that_has_cxx20_there(tmp_path):
    project = make(tmp_path, cuda_version="12.1")
    spec = "axes: {cxx_standard: [17, 20]}\nfixed: {os: windows}"
    rows = [row.as_json() for row in rows_of(tmp_path, spec, project)]
    assert [(r["cuda"], r["msvc_toolset"]) for r in rows] == [("12.1", "14.29"), ("12.4", None)]


def test_a_project_is_judged_as_it_stands(tmp_path):
    project = make(tmp_path)
    edit(project / "cmake/settings.cmake", "75-real;80-real;86-real;89-real;90", "61")
    edit(project / "cmake/settings.cmake", "OLDEST_CUDA 11.8", "OLDEST_CUDA 12.2")
    spec = "axes: {cuda_version: [12.0, 12.6, 13.0], -DFast_Math: [ON]}"
    (row,) = rows_of(tmp_path, spec, project)
    assert (row.as_json()["cuda"], row.cmake_arguments) == ("12.6", ["-DFast_Math=ON"])
    with pytest.raises(Refusal, match="same CMake variable"):
        rows_of(tmp_path, "axes: {library_type: [static], -DBUILD_SHARED_LIBS: [ON]}", project)
    with pytest.raises(Refusal, match="chose the project's files"):
        rows_of(tmp_path, "axes: {front_end: [qt]}", project)


def test_the_example_spec(tmp_path):
    rows = expand(load_spec(REPO / "examples/matrix.yaml", Subject.of(make(tmp_path)))).rows
    assert {row.as_json()["cuda"] for row in rows} == {"12.6", "12.9", "13.0"}


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        ("", "no axes"),
        ("axis: {gtest: [yes]}", "did you mean axes"),
        ("axes: {frontend: [qt]}", "did you mean front_end"),
        ("axes: {front_end: [gt], os: [mac]}", "(?s)'gt'.*'mac'"),
        ("axes: {gtest: []}", "empty"),
        ("axes: {gtest: [yes]}\npackages: [$(id)]", "no package's name"),
        ("axes: {gtest: [yes]}\npackages: [[a]]", "not a single value"),
        ("axes: {gtest: [yes]}\npackages: {ubuntu: [a]}", "not a system"),
        ("axes: {-DFOO: [1]}", "--project"),
        ("axes: {gtest: [yes]}\nfixed: {gtest: no}", "both an axis and fixed"),
        ("axes: {gtest: [yes]}\nexclude: [{ci: none}]", "not an axis"),
        ("axes: {gtest: [yes]}\nexclude: [{}]", "names no axis"),
        ("axes: {gtest: [yes]}\nexclude: [{gtest: []}]", "gtest has no value"),
        ("axes: {cuda_version: [13.0]}\nfixed: {os: windows, preset: vs2026}", "Studio 2026"),
        ("axes: {ci: [none]}\nexclude: [{ci: github}]", "has no value"),
        ("axes: {gtest: [yes]}\ninclude: [{front_end: qt, crt_mode: MT}]", "include 1 cannot"),
        (
            "axes: {front_end: [qt], gtest: [1, 0], ci: [none]}\nfixed: {crt_mode: MT}",
            "no valid row",
        ),
    ],
)
def test_bad_specs(tmp_path, spec, said):
    with pytest.raises(Refusal, match=said):
        rows_of(tmp_path, spec)
