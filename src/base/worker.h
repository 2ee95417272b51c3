// Runs slow jobs off the drawing thread, one at a time. Only the newest job matters: starting one
// cancels the one before, whose result is dropped.
#pragma once

#include "base/basics.h"

#include <stdatomic.h>

// How to do one kind of job. `run` should return soon after `*cancelled` turns true. `discard`
// frees a job that nobody will collect.
typedef struct {
    void (*run)(void *job, const atomic_bool *cancelled);
    void (*discard)(void *job);
} JobKind;

// Start from {0}; the thread is made with the first job. The owner calls worker_free or
// worker_abandon, after which the worker is as new.
typedef struct {
    struct WorkerThread *thread;
    bool is_busy; // a job has been started, and neither collected nor cancelled
} Worker;

// The worker takes `job` over.
void worker_start(Worker *worker, JobKind kind, void *job);
void worker_cancel(Worker *worker);

// Hands the finished job back to the caller, or returns NULL. Finishing wakes the event loop.
void *worker_collect(Worker *worker);

// Cancels the job, and waits for the thread to end.
void worker_free(Worker *worker);

// Cancels the job without waiting, so the job must borrow nothing from the caller.
void worker_abandon(Worker *worker);
