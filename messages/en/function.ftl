### Mistakes in the declaration of a function or a lambda, and in what it returns.

## Errors, and their advice.

function-takes-no-result = `{ $name }` takes no return type
function-parameter-storage = a parameter cannot say where it is stored
function-parameter-auto = this parameter cannot be `auto`
    .advice = Give its type.
function-parameter-void = a parameter cannot be `void`
function-result-type = a function cannot return `{ $type }`
    .advice = Return a pointer or a struct.
function-kernel-result = the kernel `{ $name }` must return `void`, not `{ $type }`
    .advice = A launch returns nothing. Write results to device memory through a pointer parameter.
function-kernel-sides = `{ $name }` cannot be both `__global__` and `__host__` or `__device__`
function-kernel-member = the kernel `{ $name }` cannot be a member of a class
    .advice = Declare it outside, and launch it from the member function.
function-kernel-variadic = the kernel `{ $name }` cannot take `...`
function-kernel-rvalue = the kernel `{ $name }` cannot take an rvalue reference
    .advice = Pass the value itself.
function-default-missing = this parameter needs a default argument, since one before it has one
    .advice = Put the parameters that have defaults last.
function-built-in = CUDA already defines `{ $signature }`
    .advice = Delete this definition, which only older versions of CUDA needed.
function-default-repeated = this default argument was given before
    .advice = Give it only in the first declaration.
function-result-differs = `{ $name }` was declared before as returning `{ $type }`
function-global-differs = `{ $name }` is `__global__` in one declaration and not in the other
function-not-member = `{ $name }` must be a member of a class
function-not-static = `{ $name }` works on an object, so it cannot be `static`
function-destructor-name = the destructor of `{ $type }` is written `~{ $name }()`
function-unmatched = `{ $signature }` matches no declaration in `{ $scope }`
function-nested = `{ $name }` is defined inside another function
    .advice = A `{ "}" }` may be missing above.
function-not-virtual = `{ $name }` cannot be virtual here
function-main-form = `main` is a host function, written `int main()` or `int main(int argc, char** argv)`
function-initializer-target = `{ $name }` is neither a member nor a direct base of `{ $type }`
function-returns-differ = this returns `{ $type }`, and an earlier `return` gives `{ $earlier }`
function-kernel-returns-value = { function-void-returns-value }
    .advice = A kernel hands back results by writing to device memory.
function-void-returns-value = `{ $name }` returns `void`, so this `return` cannot give a value
function-returns-nothing = `{ $name }` must return a value of type `{ $type }`
function-capture-not-variable = `{ $name }` is not a variable, so it cannot be captured
function-no-result = `{ $name }` has no return type
    .advice = Write the type of its result before the name, or `void` if there is none.
function-main-without-result = `main` has no return type
    .advice = Write `int main`.
function-main-void = only Visual Studio accepts `void main`
    .advice = Write `int main`.
function-main-returns-nothing = `main` returns an `int`, and this `return` gives none
    .advice = Write `return 0;`.

## Features, as noun phrases for lang-unsupported.

function-try-block = `try` around a whole constructor or destructor
function-capture-variable-length = capturing this variable-length array
