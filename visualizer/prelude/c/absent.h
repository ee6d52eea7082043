// Names that nvcc knows and the simulator lacks. Without these lines they would look misspelt.
#pragma once

// clang-format off
[[unsupported("prelude-maths-library")]] int
    j0(...), j0f(...), j1(...), j1f(...), jn(...), jnf(...), y0f(...), y1f(...), ynf(...),
    erfcx(...), erfcxf(...), cyl_bessel_i0(...), cyl_bessel_i0f(...), cyl_bessel_i1(...),
    cyl_bessel_i1f(...), remquo(...), remquof(...), normf(...), rnormf(...);

[[unsupported("prelude-operating-system")]] int
    freopen(...), tmpfile(...), tmpnam(...), popen(...), pclose(...), fdopen(...), rename(...),
    fgetpos(...), fsetpos(...), mktime(...), putenv(...), unsetenv(...), realpath(...),
    mkstemp(...), asprintf(...), mrand48(...), erand48(...), ldiv(...), lldiv(...), valloc(...);

[[unsupported("prelude-visual-studio")]] int
    sprintf_s(...), printf_s(...), fprintf_s(...), scanf_s(...), fscanf_s(...), sscanf_s(...),
    fopen_s(...), strcpy_s(...), strcat_s(...), strncpy_s(...), memcpy_s(...), _aligned_malloc(...),
    _aligned_free(...);
// clang-format on
