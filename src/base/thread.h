// Starting a helper thread.
#pragma once

#include <pthread.h>
#include <stdbool.h>

// Starts a thread as pthread_create does, but with a stack of a known size: musl's default is only
// 128 KB. Returns false if it could not be started.
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);
