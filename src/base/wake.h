// How other threads and signal handlers rouse the event loop, which otherwise sleeps for ever.
#pragma once

// Creates the descriptor that the loop polls. Call it once, before any thread starts.
int wake_open(void);

// Makes that descriptor readable. Safe in a signal handler; does nothing before wake_open.
void wake_loop(void);

void wake_clear(void);
