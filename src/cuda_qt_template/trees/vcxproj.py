"""Reads a Visual Studio project, and the property sheets that it imports."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from .build import Build, Statement, Tools, as_paths, path_of
from .conditions import Applies
from .text import read_text
from .values import UNKNOWN, Item, Place, Value, only_if

_FOR_CONFIGURATION = re.compile(r"'((?:\$\((?:Configuration|Platform)\)\|?)+)' *== *'([^']*)'")
_PROPERTY = re.compile(r"\$\(([^()]*)\)")
_COMPILED = ("ClCompile", "CudaCompile", "CustomBuild")
_FLAGS = ("CodeGeneration", "AdditionalOptions", "AdditionalDependencies", "CudaToolkitCustomDir")
_FOLDERS = ("AdditionalIncludeDirectories", "Include", "IncludePath")
_LONGEST_TEXT = 100_000


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str]
    place: Place
    text: str = ""
    children: list["_Element"] = field(default_factory=list)


def read_vcxproj_build(build: Build, tools: Tools, applies: Applies) -> None:
    """Reads each configuration. Those for 32 bits count only where there is no other."""
    project = _parse(build.file, build)
    listed = [
        element
        for group in project.children
        for element in group.children
        if element.tag == "ProjectConfiguration"
    ]
    names = [element.attributes.get("Include", "") for element in listed]
    for name, element in zip(names, listed, strict=True):
        items = [Item(name, element.place, applies)]
        build.statements.append(Statement("platform", items, element.place, applies, Path()))
    for name in [name for name in names if not name.endswith("|Win32")] or names or ["|"]:
        _Configuration(build, name).read(project, applies)


def _parse(file: Path, build: Build) -> _Element:
    """expat is used by itself because ElementTree does not keep line numbers."""
    parser = expat.ParserCreate()
    open_elements = [_Element("", {}, Place(file, 1))]

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = _Element(tag, attributes, Place(file, parser.CurrentLineNumber))
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def add_text(text: str) -> None:
        open_elements[-1].text += text

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = add_text
    parser.DefaultHandler = lambda _: None  # with this set, entities are not expanded
    try:
        parser.Parse(read_text(file), True)
    except expat.ExpatError as problem:
        build.unread = f"{file.name} is not valid XML ({problem})"
    return (open_elements[0].children or open_elements)[0]


class _Configuration:
    """Each statement is named for its element and its parent, as in CudaCompile/Runtime."""

    def __init__(self, build: Build, name: str) -> None:
        self._build = build
        self._name = name
        self._folder = build.file.parent
        configuration, _, platform = name.partition("|")
        self._properties = {"Configuration": configuration, "Platform": platform}
        self._properties["ProjectDir"] = f"{self._folder}/"
        self._imported: set[Path] = set()

    def read(self, parent: _Element, outside: Applies) -> None:
        for element in parent.children:
            self._build.count_steps()
            if applies := min(outside, self._judge(element)):
                self._read_element(element, parent, applies)

    def _read_element(self, element: _Element, parent: _Element, applies: Applies) -> None:
        if element.tag in ("Choose", "Target"):
            self.read(element, min(applies, Applies.UNKNOWN))
        elif element.tag == "Import":
            self._import(element, applies)
        elif parent.tag == "ItemGroup":
            self._read_file_item(element, applies)
        elif element.children:
            self.read(element, applies)
        else:
            text = self._expand(element.text.strip(), element)
            if parent.tag == "PropertyGroup":
                self._properties[element.tag] = text if applies.is_certain else UNKNOWN
            items = self._record(f"{parent.tag}/{element.tag}", text, element, applies)
            if element.tag in _FLAGS:
                self._build.add_arguments(items, self._folder)
            elif element.tag in _FOLDERS:
                self._build.include_folders += as_paths(items, self._folder)

    def _import(self, element: _Element, applies: Applies) -> None:
        name = self._expand(element.attributes.get("Project", ""), element)
        for item in self._record("Import", name, element, applies):
            file = path_of(item, element.place.file.parent)
            if file not in self._imported and read_text(file):
                self._imported.add(file)
                self.read(_parse(file, self._build), applies)

    def _read_file_item(self, element: _Element, applies: Applies) -> None:
        for child in element.children:
            if child.tag == "ExcludedFromBuild" and child.text.strip() == "true":
                applies = min(applies, self._judge(child).opposite)
        if applies:
            names = self._expand(element.attributes.get("Include", ""), element)
            items = self._record(element.tag, names, element, applies)
            if element.tag in _COMPILED:
                self._build.add_sources(items, self._folder)
            self.read(element, applies)

    def _record(self, name: str, text: str, element: _Element, applies: Applies) -> Value:
        words = re.split(r";|\s+(?=-)", text)
        items = only_if(applies, (Item(word.strip(), element.place) for word in words if word))
        statement = Statement(name, items, element.place, applies, self._folder, self._name)
        self._build.statements.append(statement)
        return items

    def _expand(self, text: str, element: _Element) -> str:
        known = self._properties | {"MSBuildThisFileDirectory": f"{element.place.file.parent}/"}
        return _PROPERTY.sub(lambda name: known.get(name[1], UNKNOWN), text)[:_LONGEST_TEXT]

    def _judge(self, element: _Element) -> Applies:
        condition = element.attributes.get("Condition", "").strip()
        if test := _FOR_CONFIGURATION.fullmatch(condition):
            return Applies.when(self._expand(test[1], element).lower() == test[2].lower())
        return Applies.UNKNOWN if condition else Applies.ALWAYS
