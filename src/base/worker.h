// Runs slow jobs off the drawing thread, one at a time. Only the newest job matters: starting one
// cancels the one before, whose result is dropped. The thread starts with the first job.
#pragma once

#include "base/basics.h"

#include <stdatomic.h>

typedef struct Worker Worker;

// `run` does a job, and should return soon after `*cancelled` turns true. `discard` frees one.
Worker *worker_new(void (*run)(void *job, const atomic_bool *cancelled),
                   void (*discard)(void *job));
void worker_free(Worker *worker); // waits for a job that is running

// The same without the wait, for jobs that borrow nothing: one that is running is discarded later.
void worker_abandon(Worker *worker);

// The worker takes `job` over. NULL only cancels.
void worker_start(Worker *worker, void *job);

// Hands the finished job back to the caller, or returns NULL. Finishing wakes the event loop.
void *worker_collect(Worker *worker);
