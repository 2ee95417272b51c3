// Calling a library that is loaded with dlopen when it is needed, rather than linked.
#pragma once

#include <dlfcn.h>

// Declares `call_NAME`, the library's function NAME.
#define LOAD(library, name) __typeof__(name) *const call_##name = dlsym(library, #name)
