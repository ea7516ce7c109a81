#include "base/set.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64 };

static uint64_t never_zero(uint64_t hash) {
    return hash ? hash : 1;
}

static uint64_t *slot_for(const HashSet *set, uint64_t hash) {
    size_t at = hash & (set->capacity - 1);
    while (set->slots[at] && set->slots[at] != hash)
        at = (at + 1) & (set->capacity - 1);
    return &set->slots[at];
}

bool set_has(const HashSet *set, uint64_t hash) {
    return set->count && *slot_for(set, never_zero(hash));
}

static bool grow(HashSet *set) {
    HashSet grown = {.count = set->count,
                     .capacity = set->capacity ? 2 * set->capacity : FIRST_CAPACITY};
    if (!(grown.slots = calloc(grown.capacity, sizeof *grown.slots)))
        return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i])
            *slot_for(&grown, set->slots[i]) = set->slots[i];
    free(set->slots);
    *set = grown;
    return true;
}

bool set_add(HashSet *set, uint64_t hash) {
    if (2 * set->count >= set->capacity && !grow(set))
        return false;
    uint64_t *slot = slot_for(set, never_zero(hash));
    set->count += !*slot;
    *slot = never_zero(hash);
    return true;
}
