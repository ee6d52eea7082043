### The compiler's warnings and notes, on code that is valid and probably wrong.

warning-removed = `{ $name }` is no longer part of CUDA, so a current nvcc rejects it

## Constants. $value is code, such as 0.5 or 1 << 20.

# Its advice is made of the next five.
warning-does-not-fit = `{ $value }` does not fit in `{ $type }`
warning-range = The type `{ $type }` holds whole numbers from { $least } to { $most }.
warning-upper-bits-lost = The upper bits are lost, so use a wider type.
warning-use-real-type = Use a floating-point type, or a wider one.
warning-float-overflow = A `float` reaches about 3.4e38, which is `FLT_MAX`. This becomes infinity.
warning-float-underflow = The smallest `float` above 0 is about 1.4e-45. This becomes 0.
warning-fraction-lost = `{ $value }` loses its fraction when it becomes `{ $type }`
    .advice = Use a floating-point type, or write the whole number that you mean.
warning-fill-value = `{ $name }` fills single bytes, so it cannot set elements to `{ $value }`
    .advice = Every byte gets the same value, from 0 to 255: filling with 1 makes each `int` 16843009 and each `float` 2.4e-38. Set the elements with a kernel or a loop.

## The comma operator.

# $pair is code such as "16, 8", and $last is its right side, which cannot be quoted if $pair is a $macro.
# $shape is whether it is given for a dim3. The row and the column are a matrix's.
warning-comma =
    { $macro ->
        [true] `{ $pair }` is not a pair: it means just its last number
       *[false] `{ $pair }` is not a pair: it means just `{ $last }`
    }
    .advice =
        { $shape ->
            [true] The comma operator throws its left side away. For a shape, write `dim3(x, y)`.
           *[false] The comma operator throws its left side away. Index a matrix with `[row * width + column]` or `[row][column]`, and join conditions with `&&`.
        }
