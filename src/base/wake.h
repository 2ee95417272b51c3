// How other threads and signal handlers rouse the event loop, which otherwise sleeps for ever.
#pragma once

// Creates the descriptor that the loop polls. Call it once, before any thread starts.
int wake_open(void);

// Makes the descriptor from wake_open readable. It is safe in a signal handler, and does nothing
// before wake_open.
void wake_loop(void);

void wake_clear(void);
