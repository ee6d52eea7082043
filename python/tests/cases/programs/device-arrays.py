"""Views, elements and copies of device arrays."""

import numpy as np
from numba import cuda, types


@cuda.jit
def number(a):
    i, j = cuda.grid(2)
    if i < a.shape[0] and j < a.shape[1]:
        a[i, j] = 100 + 10 * i + j


@cuda.jit
def move(points):
    points[cuda.grid(1)].x += points[cuda.grid(1)].step


@cuda.jit(types.void(types.CPointer(types.float32)))
def clear(pointer):
    pointer[cuda.grid(1)] = 0


def refused(action):
    try:
        action()
    except Exception as error:
        return type(error).__name__


class Borrowed:
    def __init__(self, array):
        self.__cuda_array_interface__ = array.__cuda_array_interface__


host = np.arange(12, dtype=np.float32).reshape(3, 4)
d = cuda.to_device(host)
print(d.shape, d.strides, d.dtype, d.ndim, d.size, d.nbytes, len(d), d.is_c_contiguous())
print(d[1].copy_to_host(), d[:, 1].copy_to_host(), d[1, 2], d[-1, -1], d[1:, ::2].copy_to_host())
print(d.T.copy_to_host(), d.reshape(-1, 6).copy_to_host(), d.ravel()[3:9:2].copy_to_host())
print(d.view(np.int32)[0, 1], d[:1].squeeze().shape, [part.size for part in d.ravel().split(5)])

number[1, (4, 4)](d[1:, 1:3])
d[0] = 7
d[:, 3] = np.array([-1, -2, -3])
d[2, 0] = 2.5
print(d.copy_to_host())
number[1, (4, 4)](Borrowed(d[:1]))
d[1].copy_to_device(d[0])
clear[1, 2](d[2, 1:].__cuda_array_interface__["data"][0])
print(np.asarray(d), cuda.as_cuda_array(Borrowed(d[:, 2])).copy_to_host())

columns = np.asfortranarray(host)
number[1, (4, 4)](columns)
d_columns = cuda.to_device(columns)
print(d_columns.strides, cuda.device_array_like(columns).strides, d_columns.copy_to_host())
cuda.to_device(host, to=d_columns)
print(d_columns[2].copy_to_host(), cuda.to_device(np.array(3)).copy_to_host().shape)
print(cuda.device_array((0, 3)).copy_to_host().shape, cuda.to_device([1, 2]).copy_to_host())

points = np.zeros(2, np.dtype([("x", np.float32), ("step", np.int32)], align=True))
points["step"] = 3, 4
d_points = cuda.to_device(points)
d_points[1]["x"] = 0.5
move[1, 2](d_points)
print(d_points.copy_to_host()["x"], d_points[0]["step"])

print(refused(lambda: cuda.to_device(host[:, 1])), refused(lambda: d[3]), refused(lambda: d.sum()))
print(refused(lambda: d.copy_to_host(np.zeros((3, 4)))), refused(lambda: d.reshape(5)))
print(refused(lambda: number(d)), refused(lambda: number[1, 2.0](d)), refused(lambda: d + 1))
