"""The generated CI files' own logic. No CI service runs here."""

import os

import pytest
import yaml
from support import make, run, script


def github_jobs(folder, **answers):
    workflow = make(folder, **answers) / ".github/workflows/ci.yml"
    return yaml.safe_load(workflow.read_text("utf-8"))["jobs"]


@pytest.mark.parametrize(
    ("cuda", "standard", "installer", "old_toolset"),
    [
        ("12.0", 17, "12.0.1", True),
        ("12.0", 20, "12.4.1", False),
        ("12.3", 20, "12.4.1", False),
        ("12.6", 20, "12.6.3", False),
    ],
)
def test_windows_has_a_toolset_for_the_standard(tmp_path, cuda, standard, installer, old_toolset):
    job = github_jobs(tmp_path, cuda_version=cuda, cxx_standard=standard)["windows"]
    assert job["strategy"]["matrix"]["cuda"] == [installer]
    assert ("-vcvars_ver=14.29" in str(job["steps"])) == old_toolset


@pytest.mark.skipif(os.name == "nt", reason="runs a shell script")
@pytest.mark.parametrize("exists", [False, True], ids=["pushed tag", "draft made by hand"])
def test_the_bundles_are_attached(tmp_path, exists):
    release = tmp_path / "release"
    if exists:
        release.mkdir()
    published = tmp_path / "published"  # after which an immutable release takes no more files
    script(
        tmp_path / "bin/gh",
        f"""case "$2 $3" in
        "view v1.0") test -d {release};;
        "create v1.0") mkdir {release}; [ "$4" = --draft ] || touch {published};;
        "upload v1.0") shift 4; [ ! -e {published} ] && cp "$@" {release}/;;
        "edit v1.0") [ "$4" = --draft=false ] && touch {published};;
        *) exit 1;;
        esac""",
    )
    downloads = tmp_path / "downloads"
    downloads.mkdir()
    for name in ("a.tar.gz", "a.zip"):
        (downloads / name).touch()

    step = github_jobs(tmp_path)["release"]["steps"][-1]["run"]
    settings = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "GITHUB_REF_NAME": "v1.0"}
    run("sh", "-ec", step, cwd=downloads, env=settings)
    assert sorted(os.listdir(release)) == ["a.tar.gz", "a.zip"]
    assert published.exists()


@pytest.mark.skipif(os.name == "nt", reason="runs a shell script")
@pytest.mark.parametrize(
    ("tag", "fits"), [("v1.2.0", True), ("v1.2", True), ("v1.2.0-rc1", True), ("v2.0", False)]
)
def test_a_release_needs_the_tag_of_its_version(tmp_path, tag, fits):
    bundles = tmp_path / "build/bundle"
    bundles.mkdir(parents=True)
    (bundles / "gpu-demo-1.2.0-linux-x86_64-cuda12.0.tar.gz").touch()
    on_github = github_jobs(tmp_path)["release"]["steps"][-2]["run"]
    gitlab = make(tmp_path / "gitlab", ci="gitlab") / ".gitlab-ci.yml"
    on_gitlab = yaml.safe_load(gitlab.read_text("utf-8"))["release"]["script"][0]
    for step, folder in ((on_github, bundles), (on_gitlab, tmp_path)):
        settings = {"GITHUB_REF_NAME": tag, "CI_COMMIT_TAG": tag}
        assert (
            run("sh", "-ec", step, cwd=folder, env=settings, status=None).returncode == 0
        ) == fits
