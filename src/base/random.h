/* Seeded random numbers that are the same on every platform (the SplitMix64 sequence). */
#ifndef DPZ_RANDOM_H
#define DPZ_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* An independent stream for each index, so that results do not depend on who asks first. */
static inline Random random_stream(uint64_t seed, uint64_t index) {
    Random random = {seed};
    random.state = random_next(&random) + index;
    random.state = random_next(&random);
    return random;
}

/* Mixes a value into a hash. */
static inline uint64_t hash_with(uint64_t hash, uint64_t value) {
    return random_stream(hash, value).state;
}

static inline int random_below(Random *random, int bound) {
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

#endif
