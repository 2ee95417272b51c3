#include "model/scores.h"

#include "base/language.h"
#include "base/numbers.h"

Micros average_of(const Micros *times, int count) {
    int best = 0;
    int worst = count - 1;
    for (int i = 0; i < count; i++) {
        best = times[i] < times[best] ? i : best;
        worst = times[i] > times[worst] ? i : worst;
    }
    int64_t hundredths = 0;
    for (int i = 0; i < count; i++) {
        if (i == best || i == worst)
            continue;
        if (times[i] == DID_NOT_FINISH)
            return DID_NOT_FINISH;
        hundredths += times[i] / HUNDREDTH;
    }
    int64_t counted = int_max(1, count - 2);
    return (2 * hundredths + counted) / (2 * counted) * HUNDREDTH;
}

Phrase result_time(Micros time) {
    return time == DID_NOT_FINISH ? phrase("%s", tr("DNF")) : phrase_hundredths(time);
}

Phrase average_text(Average average) {
    return phrase(tr("Avg of %d: %s · best %s"), average.games, result_time(average.latest).text,
                  result_time(average.best).text);
}
