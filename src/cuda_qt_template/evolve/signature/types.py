"""The types that a signature may name."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Type:
    name: str  # as a signature has it
    kind: Literal["bool", "integer", "floating", "complex"]
    dtype: str  # NumPy's name, or C's own where the size differs between platforms
    tolerance: str = "0"  # of the generated test
    cuda_name: str = ""  # for a type that C lacks
    cuda_header: str = ""

    @property
    def in_header(self) -> str:
        return "void" if self.cuda_name else self.name

    @property
    def on_gpu(self) -> str:
        return self.cuda_name or self.name

    @property
    def in_tests(self) -> str:
        """A complex number is two floats there, and std::vector<bool> has no data()."""
        return {"bool": "uint8_t", "complex": "float"}.get(self.kind, self.on_gpu)

    @property
    def is_complex(self) -> bool:
        return self.kind == "complex"

    @property
    def depends_on_platform(self) -> bool:
        return self.dtype in ("char", "long", "unsigned long") or "fast" in self.dtype

    @property
    def has_gradient(self) -> bool:
        return self.kind in ("floating", "complex")

    @property
    def example(self) -> str:
        """A scalar's value in the generated test."""
        return {"bool": "true", "float": "1.5f", "double": "1.5"}.get(self.name, "2")

    @property
    def example_range(self) -> tuple[int, int]:
        """Of an array's values in the generated test."""
        if self.has_gradient:
            return -1, 1
        whole = {"bool": (0, 1), "int8": (-128, 127), "uint8": (0, 255), "uint16": (0, 65535)}
        return whole.get(self.dtype, (0, 100))

    @property
    def in_python(self) -> str:
        return {"bool": "bool", "integer": "int"}.get(self.kind, "float")


def _integer_dtypes() -> dict[str, str]:
    signed = {"signed char": "int8", "short": "int16", "int": "int32", "long long": "int64"}
    dtypes = signed | {name: name for name in ("char", "long", "unsigned long")}
    for name, dtype in signed.items():
        dtypes[f"unsigned {name.removeprefix('signed ')}"] = f"u{dtype}"
    dtypes |= {"size_t": "uint64", "ptrdiff_t": "int64"}
    for prefix in ("int", "uint"):
        dtypes[f"{prefix}ptr_t"] = dtypes[f"{prefix}max_t"] = f"{prefix}64"
        for bits in (8, 16, 32, 64):
            dtypes[f"{prefix}{bits}_t"] = dtypes[f"{prefix}_least{bits}_t"] = f"{prefix}{bits}"
            fast = f"{prefix}_fast{bits}_t"
            dtypes[fast] = fast if bits in (16, 32) else f"{prefix}{bits}"
    return dtypes


TYPES = {
    row.name: row
    for row in (
        Type("bool", "bool", "bool"),
        *(Type(name, "integer", dtype) for name, dtype in _integer_dtypes().items()),
        Type("float", "floating", "float32", "1e-5"),
        Type("double", "floating", "float64", "1e-12"),
        Type("half", "floating", "float16", "2e-3", "__half", "cuda_fp16.h"),
        Type("bfloat16", "floating", "bfloat16", "2e-2", "__nv_bfloat16", "cuda_bf16.h"),
        Type("complex64", "complex", "complex64", "1e-5", "float2"),
    )
}
SIZE_T = TYPES["size_t"]


def type_named(words: list[str]) -> Type | None:
    """C allows an integer type's words in any order, and some of them may be left out."""
    if words == ["_Bool"]:
        return TYPES["bool"]
    if not set(words) <= {"signed", "unsigned", "char", "short", "int", "long"}:
        return TYPES.get(" ".join(words))
    signs = [word for word in words if word.endswith("signed")]
    width = " ".join(word for word in words if word in ("char", "short", "long")) or "int"
    if signs == ["signed"] and width != "char":
        signs = []
    return TYPES.get(" ".join([*signs, width]))
