// Plays sounds through ALSA on a thread of its own, so that no device can hold up drawing.
//
// The device stays open for a few seconds after the last sound, so that an output which sleeps does
// not clip the next one. Then it is closed: an idle open device keeps waking the process, and
// opening it afresh is also how sound comes back after a failure.
#pragma once

#include "base/basics.h"

typedef struct Speaker Speaker;

// Makes a speaker, whose thread starts when it is first needed.
Speaker *speaker_new(void);
void speaker_free(Speaker *speaker); // lets the last sound finish

// Plays art/sounds/NAME.wav at `volume` percent.
void speaker_play(Speaker *speaker, const char *name, int volume);

// Tries the device without making a sound.
void speaker_check(Speaker *speaker);

// Returns why the device last failed, as a sentence, or NULL if it did not. A change wakes the
// event loop.
const char *speaker_trouble(const Speaker *speaker);
