from typing import Any

class CudaError(RuntimeError):
    status: int

def device_count() -> int: ...
def __getattr__(kernel: str) -> Any: ...
