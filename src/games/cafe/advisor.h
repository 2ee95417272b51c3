// A shortest way from one position, found off the drawing thread.
#pragma once

#include "base/worker.h"
#include "games/cafe/solver.h"

// Start from {0}; the owner calls cafe_advisor_free.
typedef struct {
    Worker worker;
    bool answered;
    CafePlan plan; // its length is 0 if no way was found
} CafeAdvisor;

void cafe_advisor_ask(CafeAdvisor *advisor, const Cafe *cafe);
void cafe_advisor_listen(CafeAdvisor *advisor); // takes in an answer that has come
void cafe_advisor_forget(CafeAdvisor *advisor);
void cafe_advisor_free(CafeAdvisor *advisor);
