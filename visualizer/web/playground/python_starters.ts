// The Python programs that a new draft can begin with.
import { msg } from "../text/msg.ts";
import { project, type Starter } from "./starter.ts";

const firstKernel = (comment: string): string => `import numpy as np
from numba import cuda


# ${comment}
@cuda.jit
def square(x, out):
    i = cuda.grid(1)
    if i < out.size:
        out[i] = x[i] * x[i]


n = 20
d_x = cuda.to_device(np.arange(n, dtype=np.float32))
d_out = cuda.device_array_like(d_x)

threads = 8
blocks = (n + threads - 1) // threads
square[blocks, threads](d_x, d_out)

print(d_out.copy_to_host())
`;

const bareKernel = (comment: string): string => `from numba import cuda


# ${comment}
@cuda.jit
def add(x, y, out):
    i = cuda.grid(1)
    if i < out.size:
        out[i] = x[i] + y[i]
`;

const mandelbrot = (comment: string): string => `import matplotlib.pyplot as plt
import numpy as np
from numba import cuda


# ${comment}
@cuda.jit
def mandelbrot(image, limit):
    col, row = cuda.grid(2)
    rows, cols = image.shape
    if row < rows and col < cols:
        cx = -2.2 + 3.0 * col / cols
        cy = -1.0 + 2.0 * row / rows
        x = y = 0.0
        steps = 0
        while steps < limit and x * x + y * y < 4.0:
            x, y = x * x - y * y + cx, 2.0 * x * y + cy
            steps += 1
        image[row, col] = steps


d_image = cuda.device_array((128, 192), dtype=np.int32)
mandelbrot[(12, 8), (16, 16)](d_image, 40)

plt.imshow(d_image.copy_to_host())
plt.show()
`;

export const pythonStarters = (): Starter[] => [
  {
    summary: msg("playground-python-summary"),
    project: project(
      msg("playground-python-title"),
      "main.py",
      firstKernel(msg("playground-starter-comment")),
    ),
  },
  {
    summary: msg("harnessed-starter-summary"),
    project: project(
      msg("harnessed-python-title"),
      "kernel.py",
      bareKernel(msg("harnessed-python-comment")),
    ),
  },
  {
    summary: msg("playground-plot-summary"),
    project: project(
      msg("playground-plot-title"),
      "mandelbrot.py",
      mandelbrot(msg("playground-plot-comment")),
    ),
  },
];
