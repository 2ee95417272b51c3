#include "base/worker.h"

#include "base/thread.h"
#include "base/wake.h"

#include <stdlib.h>

typedef struct {
    JobKind kind;
    void *data; // NULL if there is no job
} Job;

// What a worker shares with its thread. It outlives a worker that has been abandoned.
typedef struct WorkerThread {
    pthread_t id;
    bool started;
    atomic_bool cancelled;

    pthread_mutex_t lock; // guards the members below
    pthread_cond_t changed;
    Job waiting, finished;
    bool stopping, abandoned;
} WorkerThread;

static void discard(Job *job) {
    if (job->data)
        job->kind.discard(job->data);
    job->data = NULL;
}

// The caller holds the lock, which is let go while the job runs.
static void run_waiting_job(WorkerThread *thread) {
    Job job = thread->waiting;
    thread->waiting.data = NULL;
    thread->cancelled = false;
    pthread_mutex_unlock(&thread->lock);
    job.kind.run(job.data, &thread->cancelled);
    pthread_mutex_lock(&thread->lock);
    if (thread->cancelled) {
        discard(&job);
    } else {
        thread->finished = job;
        wake_loop();
    }
}

static void destroy(WorkerThread *thread) {
    pthread_cond_destroy(&thread->changed);
    pthread_mutex_destroy(&thread->lock);
    free(thread);
}

static void *work(void *argument) {
    WorkerThread *thread = argument;
    pthread_mutex_lock(&thread->lock);
    while (!thread->stopping) {
        if (thread->waiting.data)
            run_waiting_job(thread);
        else
            pthread_cond_wait(&thread->changed, &thread->lock);
    }
    bool is_last_to_know = thread->abandoned;
    pthread_mutex_unlock(&thread->lock);
    if (is_last_to_know)
        destroy(thread);
    return NULL;
}

void worker_cancel(Worker *worker) {
    WorkerThread *thread = worker->thread;
    if (!worker->is_busy)
        return;
    worker->is_busy = false;
    pthread_mutex_lock(&thread->lock);
    discard(&thread->waiting);
    discard(&thread->finished);
    thread->cancelled = true;
    pthread_mutex_unlock(&thread->lock);
}

void worker_start(Worker *worker, JobKind kind, void *job) {
    worker_cancel(worker);
    if (!worker->thread) {
        worker->thread = memory_new(sizeof *worker->thread);
        pthread_mutex_init(&worker->thread->lock, NULL);
        pthread_cond_init(&worker->thread->changed, NULL);
    }
    WorkerThread *thread = worker->thread;
    worker->is_busy = true;
    pthread_mutex_lock(&thread->lock);
    thread->waiting = (Job){kind, job};
    if (!thread->started)
        thread->started = thread_start(&thread->id, work, thread);
    if (!thread->started) // the system is out of threads: a short freeze is better than no answer
        run_waiting_job(thread);
    pthread_cond_signal(&thread->changed);
    pthread_mutex_unlock(&thread->lock);
}

void *worker_collect(Worker *worker) {
    WorkerThread *thread = worker->thread;
    if (!worker->is_busy)
        return NULL;
    pthread_mutex_lock(&thread->lock);
    void *job = thread->finished.data;
    thread->finished.data = NULL;
    pthread_mutex_unlock(&thread->lock);
    worker->is_busy = !job;
    return job;
}

static void stop(Worker *worker, bool waits) {
    WorkerThread *thread = worker->thread;
    worker_cancel(worker);
    worker->thread = NULL;
    if (!thread)
        return;
    bool abandons = thread->started && !waits;
    if (abandons)
        pthread_detach(thread->id);
    pthread_mutex_lock(&thread->lock);
    thread->stopping = true;
    thread->abandoned = abandons;
    pthread_cond_signal(&thread->changed);
    pthread_mutex_unlock(&thread->lock);
    if (abandons)
        return;
    if (thread->started)
        pthread_join(thread->id, NULL);
    destroy(thread);
}

void worker_free(Worker *worker) {
    stop(worker, true);
}

void worker_abandon(Worker *worker) {
    stop(worker, false);
}
