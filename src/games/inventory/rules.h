// The inventory's rules as the shell takes them, with its state as JSON.
#pragma once

#include "model/rules.h"

extern const Rules inventory_rules;
