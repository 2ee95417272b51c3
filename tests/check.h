// cmocka, with the headers that it needs before it.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(void **fixture __attribute__((unused)))
#define assert_contains(text, part) assert_string_equal(strstr(text, part) ? (part) : (text), part)

// scripts/test runs every trial of a property on the plain build. `make check`, and the sanitized
// build, which is many times slower and looks for other faults, run one in so many.
#define THINNING (getenv("ORCHARD_SAMPLE") ? 10 : 1)
