"""The reader of CMake text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import need, run

from cuda_qt_template.trees.cmake import calls_of, line_span, read_calls


def test_arguments_are_split_as_cmake_splits_them(tmp_path):
    arguments = 'a "b c" [=[d ]] e]=] -DX="f g" # h)\n #[[i]] "#j" (k (l)) "m\nn"'
    (tmp_path / "script.cmake").write_text(
        "function(show)\n"
        '  math(EXPR last "${ARGC} - 1")\n'
        "  foreach(index RANGE ${last})\n"
        '    file(APPEND shown "${ARGV${index}}|")\n'
        "  endforeach()\n"
        "endfunction()\n"
        f"show({arguments})\n"
    )
    run(need("cmake"), "-P", "script.cmake", cwd=tmp_path)
    (call,) = read_calls(f"show({arguments})")
    assert call.arguments == (tmp_path / "shown").read_text().split("|")[:-1]


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("SET (a)\r\nMessage\t(b)", ["set", "message"]),
        ("# set(a)\n#[==[\nset(b)\n]]\n]==] project(c)", ["project"]),
        ('message("set(a)" [[set(b)]])', ["message"]),
        ("set(a \\) b) set(c)", ["set", "set"]),
        ("set(a) set(b", ["set"]),
        ("=======\n) set(a)", ["set"]),
    ],
)
def test_what_is_a_call(text, commands):
    assert [call.command for call in read_calls(text)] == commands


def test_a_call_knows_the_blocks_around_it():
    text = "function(f)\nIF(a)\nset(b)\nelse()\nENDIF()\nendfunction()\nset(c)"
    assert [call.blocks for call in calls_of(text, "if", "set", "endif")] == [
        ("function",),
        ("function", "if"),
        ("function",),
        (),
    ]


def test_the_lines_of_a_call():
    text = "a()\n  b(c\n  d) # why\ne()"
    spans = [line_span(text, call) for call in read_calls(text)]
    assert [text[start:end] for start, end in spans] == ["a()\n", "  b(c\n  d) # why\n", "e()"]


@given(st.text('ab \n()"#[]=\\'))
def test_any_text_is_read_and_each_word_is_where_it_says(text):
    for call in read_calls(f"set(a) {text}"):
        for word in (call.name, *call.words):
            assert f"set(a) {text}"[word.start : word.end] == word.text
