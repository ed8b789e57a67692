"""The lines of kernels/CMakeLists.txt."""

from ..trees.cmake import Call, calls_of, line_span

KERNEL_LIST = "kernels/CMakeLists.txt"


def listed_kernels(text: str) -> list[str]:
    return [call.arguments[0] for call in calls_of(text, "cuda_qt_kernel") if call.words]


def find_kernel(text: str, name: str) -> Call | None:
    """In either case of letters, since Windows does not tell the kernels' files apart by that."""
    for call in calls_of(text, "cuda_qt_kernel"):
        if call.words and call.arguments[0].lower() == name.lower():
            return call
    return None


def with_kernel(text: str, name: str, arguments: list[str]) -> str:
    """Changes the kernel's line, or appends one. No arguments remove it."""
    call = find_kernel(text, name)
    written = f"cuda_qt_kernel({' '.join(arguments)})"
    if not call:
        return f"{text}{written}\n" if arguments else text
    if not arguments:
        start, end = line_span(text, call)
        return text[:start] + text[end:]
    return text[: call.start] + written + text[call.end :]
