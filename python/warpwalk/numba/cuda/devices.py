"""The one simulated GPU and its context, as scripts ask about them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeVar

from warpwalk.driver import Out
from warpwalk.messages import msg
from warpwalk.numba.cuda import buffers, calls, state, streams
from warpwalk.numba.cuda.occupancy import Overload
from warpwalk.script.failure import worded

F = TypeVar("F", bound=Callable[..., Any])

# The numbers of CUdevice_attribute.
ATTRIBUTES = {
    "MAX_THREADS_PER_BLOCK": 1,
    "MAX_BLOCK_DIM_X": 2,
    "MAX_BLOCK_DIM_Y": 3,
    "MAX_BLOCK_DIM_Z": 4,
    "MAX_GRID_DIM_X": 5,
    "MAX_GRID_DIM_Y": 6,
    "MAX_GRID_DIM_Z": 7,
    "MAX_SHARED_MEMORY_PER_BLOCK": 8,
    "TOTAL_CONSTANT_MEMORY": 9,
    "WARP_SIZE": 10,
    "MAX_PITCH": 11,
    "MAX_REGISTERS_PER_BLOCK": 12,
    "CLOCK_RATE": 13,
    "TEXTURE_ALIGNMENT": 14,
    "GPU_OVERLAP": 15,
    "MULTIPROCESSOR_COUNT": 16,
    "KERNEL_EXEC_TIMEOUT": 17,
    "INTEGRATED": 18,
    "CAN_MAP_HOST_MEMORY": 19,
    "COMPUTE_MODE": 20,
    "CONCURRENT_KERNELS": 31,
    "ECC_ENABLED": 32,
    "PCI_BUS_ID": 33,
    "PCI_DEVICE_ID": 34,
    "TCC_DRIVER": 35,
    "MEMORY_CLOCK_RATE": 36,
    "GLOBAL_MEMORY_BUS_WIDTH": 37,
    "L2_CACHE_SIZE": 38,
    "MAX_THREADS_PER_MULTIPROCESSOR": 39,
    "MAX_THREADS_PER_MULTI_PROCESSOR": 39,
    "ASYNC_ENGINE_COUNT": 40,
    "UNIFIED_ADDRESSING": 41,
    "PCI_DOMAIN_ID": 50,
    "COMPUTE_CAPABILITY_MAJOR": 75,
    "COMPUTE_CAPABILITY_MINOR": 76,
    "STREAM_PRIORITIES_SUPPORTED": 78,
    "MAX_SHARED_MEMORY_PER_MULTIPROCESSOR": 81,
    "MAX_REGISTERS_PER_MULTIPROCESSOR": 82,
    "MANAGED_MEMORY": 83,
    "MULTI_GPU_BOARD": 84,
    "SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO": 87,
    "PAGEABLE_MEMORY_ACCESS": 88,
    "CONCURRENT_MANAGED_ACCESS": 89,
    "COOPERATIVE_LAUNCH": 95,
    "MAX_SHARED_MEMORY_PER_BLOCK_OPTIN": 97,
    "MAX_BLOCKS_PER_MULTIPROCESSOR": 106,
    "RESERVED_SHARED_MEMORY_PER_BLOCK": 111,
}


class Name(str):
    """Numba's was once bytes, and scripts of both ages are about."""

    def decode(self, encoding: str = "utf-8", errors: str = "strict") -> str:
        return str(self)


class Device:
    id = 0
    name = Name("Warpwalk simulated GPU")
    uuid = "GPU-00000000-0000-0000-0000-000000000000"
    supports_float16 = True

    def __init__(self, devnum: int = 0) -> None:
        if devnum != 0:
            raise worded(IndexError, msg("script-no-device", device=devnum))

    def __getattr__(self, name: str) -> int:
        if name not in ATTRIBUTES:
            raise AttributeError(name)
        return calls.attribute(ATTRIBUTES[name])

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *ATTRIBUTES]

    def __repr__(self) -> str:
        return f"<CUDA device {self.id} {self.name!r}>"

    def __enter__(self) -> Device:
        return self

    def __exit__(self, *exception: object) -> None:
        pass

    @property
    def compute_capability(self) -> tuple[int, int]:
        return self.COMPUTE_CAPABILITY_MAJOR, self.COMPUTE_CAPABILITY_MINOR

    def reset(self) -> None:
        close()


class MemoryInfo(NamedTuple):
    free: int
    total: int


class Context:
    device = Device()
    deallocations = SimpleNamespace(clear=buffers.collect)
    memory_manager = SimpleNamespace(deallocations=deallocations)

    def get_memory_info(self) -> MemoryInfo:
        buffers.collect()
        return MemoryInfo(*calls.call("get_memory_info", "cudaMemGetInfo", Out(), Out()))

    def get_active_blocks_per_multiprocessor(
        self, func: Overload, blocksize: int, memsize: int, flags: int | None = None
    ) -> int:
        return func.active_blocks(blocksize, memsize)

    def get_max_potential_block_size(
        self, func: Overload, b2d_func: Any, memsize: int, blocksizelimit: int, flags: Any = None
    ) -> tuple[int, int]:
        """The grid that fills the device, and the block."""
        shared_for = b2d_func or (lambda threads: memsize)
        block = func.best_block(shared_for, blocksizelimit)
        return func.max_cooperative_grid_blocks(block, shared_for(block)), block

    def synchronize(self) -> None:
        streams.synchronize()

    def reset(self) -> None:
        close()


class DeviceList(list[Device]):
    current = Context.device

    @property
    def lst(self) -> DeviceList:
        return self

    def __repr__(self) -> str:
        return ", ".join(f"<Managed Device {device.id}>" for device in self)


gpus = DeviceList([Context.device])
runtime = SimpleNamespace(get_version=lambda: (13, 0), get_device_count=lambda: len(gpus))


def list_devices() -> DeviceList:
    return gpus


def get_current_device() -> Device:
    return Context.device


def select_device(device_id: int) -> Device:
    return Device(device_id)


def current_context(devnum: int | None = None) -> Context:
    select_device(devnum or 0)
    return Context()


get_context = current_context


def close() -> None:
    """Frees the device's memory, so an array that is used afterwards draws a finding."""
    streams.synchronize()
    for buffer in list(state.current().buffers.values()):
        buffer.close()
    buffers.collect()


def detect() -> bool:
    device = get_current_device()
    facts = {
        "Compute Capability": "{}.{}".format(*device.compute_capability),
        "PCI Device ID": device.PCI_DEVICE_ID,
        "PCI Bus ID": device.PCI_BUS_ID,
        "UUID": device.uuid,
        "Watchdog": "Enabled" if device.KERNEL_EXEC_TIMEOUT else "Disabled",
        "FP32/FP64 Performance Ratio": device.SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO,
        **dict.fromkeys(("FP16 Support", "BF16 Support", "FP8 Support"), "Yes"),
    }
    print(f"Found 1 CUDA devices\nid {device.id}    {device.name:>20} {'[SUPPORTED]':>40}")
    for name, value in facts.items():
        print(f"{name:>40}: {value}")
    print("Summary:\n\t1/1 devices are supported")
    return True


def is_available() -> bool:
    return True


is_supported_version = is_float16_supported = is_available


def cuda_error() -> None:
    """What went wrong when the driver was started: nothing."""


def require_context(function: F) -> F:
    return function


def profile_start() -> None:
    calls.call("cuda.profile_start", "cudaProfilerStart")


def profile_stop() -> None:
    calls.call("cuda.profile_stop", "cudaProfilerStop")


@contextmanager
def profiling() -> Iterator[None]:
    profile_start()
    yield
    profile_stop()


@contextmanager
def defer_cleanup() -> Iterator[None]:
    """Freeing never waits here, so there is nothing to put off."""
    yield
