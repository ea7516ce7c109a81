/* The whole numbers from `least` to `most`. Those that may pass 64 bits use model/bounds.h. */
#ifndef DPZ_INTERVAL_H
#define DPZ_INTERVAL_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t least, most;
} Interval;

static inline bool is_fixed(Interval interval) {
    return interval.least == interval.most;
}

static inline bool same_interval(Interval one, Interval other) {
    return one.least == other.least && one.most == other.most;
}

static inline void widen(Interval *interval, int64_t value) {
    interval->least = value < interval->least ? value : interval->least;
    interval->most = value > interval->most ? value : interval->most;
}

#endif
