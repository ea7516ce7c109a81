/* A set of well-mixed 64-bit hashes. */
#ifndef DPZ_SET_H
#define DPZ_SET_H

#include "base/random.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Zero it to begin, and free `slots` at the end. */
typedef struct {
    uint64_t *slots; /* 0 in an empty one */
    size_t count, capacity;
} HashSet;

bool set_has(const HashSet *set, uint64_t hash);
/* False when memory runs out. */
bool set_add(HashSet *set, uint64_t hash);

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    for (; *text; text++)
        hash = hash_with(hash, (uint8_t)*text);
    return hash;
}

#endif
