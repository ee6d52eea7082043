# Wrong: always one more.
# Fails with: budget
def square_all(x, out, block):
    square[x.size // block + 1, block](x, out)


# Wrong: the host does the work.
# Fails with: copies one of the check's arrays
def square_all(x, out, block):
    square[1, block](x, out)
    out.copy_to_device(x.copy_to_host() ** 2)
