// Members of Tensor that the simulator lacks, and that would pass for misspellings of its own.
// Has no guard: it is included inside the class.
[[unsupported("prelude-tensor-operation")]] Tensor abs(...) const, add(...) const, add_(...) const,
    all(...) const, amax(...) const, amin(...) const, any(...) const, argmax(...) const,
    argmin(...) const, clamp(...) const, cos(...) const, det(...) const, diag(...) const,
    div(...) const, div_(...) const, dot(...) const, eq(...) const, exp(...) const, flip(...) const,
    fmax(...) const, fmin(...) const, ge(...) const, gt(...) const, le(...) const, log(...) const,
    lt(...) const, median(...) const, mm(...) const, mT(...) const, mul(...) const, mul_(...) const,
    mv(...) const, ne(...) const, neg(...) const, pow(...) const, repeat(...) const,
    resize_as_(...) const, set_(...) const, sign(...) const, sin(...) const, sort(...) const,
    split(...) const, squeeze_(...) const, storage(...) const, sub(...) const, sub_(...) const,
    t_(...) const, tan(...) const, tile(...) const, topk(...) const, transpose_(...) const,
    unflatten(...) const, unsqueeze_(...) const, detach_(...) const, requires_grad_(...) const,
    cumsum(...) const, nansum(...) const;

// Longer forms of those that it has, and assignment to a part, as in `x[0] = 1`.
[[unsupported("prelude-tensor-operation")]] Tensor sum(ScalarType) const,
    sum(IntArrayRef, bool, ScalarType) const, mean(ScalarType) const,
    mean(IntArrayRef, bool, ScalarType) const,
    slice(int64_t, int64_t, std::nullopt_t, int64_t = 1) const,
    slice(int64_t, std::nullopt_t, int64_t, int64_t = 1) const,
    to(TensorOptions, bool, bool, MemoryFormat) const;
[[unsupported("prelude-tensor-operation")]] void operator=(Scalar value) const;
[[unsupported("prelude-tensor-operation")]] void operator=(const Tensor& other) const;
Tensor& operator=(const Tensor& other) = default;
