#include "base/worker.h"

#include "base/thread.h"
#include "base/wake.h"

#include <stdlib.h>

struct Worker {
    void (*run)(void *job, const atomic_bool *cancelled);
    void (*discard)(void *job);
    pthread_t thread;
    bool started;
    atomic_bool cancelled;

    pthread_mutex_t lock; // guards the rest
    pthread_cond_t changed;
    void *waiting, *finished;
    bool stopping, abandoned;
};

Worker *worker_new(void (*run)(void *job, const atomic_bool *cancelled),
                   void (*discard)(void *job)) {
    Worker *worker = memory_new(sizeof *worker);
    worker->run = run;
    worker->discard = discard;
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    return worker;
}

// Called with the lock held, which it lets go of while the job runs.
static void run_waiting_job(Worker *worker) {
    void *job = worker->waiting;
    worker->waiting = NULL;
    worker->cancelled = false;
    pthread_mutex_unlock(&worker->lock);
    worker->run(job, &worker->cancelled);
    pthread_mutex_lock(&worker->lock);
    if (worker->cancelled) {
        worker->discard(job);
    } else {
        worker->finished = job;
        wake_loop();
    }
}

static void destroy(Worker *worker) {
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

static void *work(void *argument) {
    Worker *worker = argument;
    pthread_mutex_lock(&worker->lock);
    while (!worker->stopping && !worker->abandoned) {
        if (worker->waiting)
            run_waiting_job(worker);
        else
            pthread_cond_wait(&worker->changed, &worker->lock);
    }
    bool is_last_to_know = worker->abandoned;
    pthread_mutex_unlock(&worker->lock);
    if (is_last_to_know)
        destroy(worker);
    return NULL;
}

void worker_start(Worker *worker, void *job) {
    pthread_mutex_lock(&worker->lock);
    if (worker->waiting)
        worker->discard(worker->waiting);
    if (worker->finished)
        worker->discard(worker->finished);
    worker->waiting = job;
    worker->finished = NULL;
    worker->cancelled = true;
    if (job && !worker->started) {
        worker->started = thread_start(&worker->thread, work, worker);
        if (!worker->started) // out of threads: a short freeze is better than no answer
            run_waiting_job(worker);
    }
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

void *worker_collect(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    void *job = worker->finished;
    worker->finished = NULL;
    pthread_mutex_unlock(&worker->lock);
    return job;
}

void worker_free(Worker *worker) {
    if (!worker)
        return;
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_mutex_unlock(&worker->lock);
    worker_start(worker, NULL);
    if (worker->started)
        pthread_join(worker->thread, NULL);
    destroy(worker);
}

void worker_abandon(Worker *worker) {
    if (!worker || !worker->started) {
        worker_free(worker);
        return;
    }
    worker_start(worker, NULL);
    pthread_detach(worker->thread);
    pthread_mutex_lock(&worker->lock);
    worker->abandoned = true;
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}
