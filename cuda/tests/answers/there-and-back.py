# Wrong: the copy goes to a new array.
# Fails with: h_out[0] is nan
def square_on_gpu(h_x, h_out):
    d_out = cuda.device_array_like(h_x)
    square[(h_x.size + 31) // 32, 32](cuda.to_device(h_x), d_out)
    h_out = d_out.copy_to_host()


# Wrong: the host does the work.
# Fails with: does not hold the kernel's results
def square_on_gpu(h_x, h_out):
    square[(h_x.size + 31) // 32, 32](cuda.to_device(h_x), cuda.device_array_like(h_x))
    cuda.synchronize()
    h_out[:] = h_x * h_x
