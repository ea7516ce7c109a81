#include "search/memo.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1 << 7, MOST_CAPACITY = 1 << 19 }; /* 16 MB */

typedef struct MemoEntry {
    uint64_t digits, place, count;
    uint32_t sets, era;
} MemoEntry;

void memo_clear(Memo *memo) {
    if (!++memo->era && memo->entries)
        memset(memo->entries, 0, sizeof *memo->entries * memo->capacity);
    memo->era += !memo->era;
    memo->used = 0;
}

static uint32_t home_of(const Memo *memo, MemoKey key) {
    uint64_t mixed = ((key.digits + ((uint64_t)key.sets << 31)) * 0x9E3779B97F4A7C15U ^ key.place ^
                      key.place >> 29) *
                     0xBF58476D1CE4E5B9U;
    return (uint32_t)(mixed >> 40) & (memo->capacity - 1);
}

/* The key's entry, or the empty one where it would go. */
static MemoEntry *entry_for(const Memo *memo, MemoKey key) {
    for (uint32_t i = home_of(memo, key);; i = (i + 1) & (memo->capacity - 1)) {
        MemoEntry *entry = &memo->entries[i];
        if (entry->era != memo->era ||
            (entry->digits == key.digits && entry->place == key.place && entry->sets == key.sets))
            return entry;
    }
}

bool memo_find(const Memo *memo, MemoKey key, uint64_t *count) {
    const MemoEntry *entry = memo->used ? entry_for(memo, key) : NULL;
    if (!entry || entry->era != memo->era)
        return false;
    *count = entry->count;
    return true;
}

static bool grow(Memo *memo) {
    Memo grown = {NULL, memo->capacity ? 4 * memo->capacity : FIRST_CAPACITY, memo->used,
                  memo->era};
    if (!(grown.entries = calloc(grown.capacity, sizeof *grown.entries)))
        return false;
    for (uint32_t i = 0; i < memo->capacity; i++) {
        const MemoEntry *entry = &memo->entries[i];
        if (entry->era == memo->era)
            *entry_for(&grown, (MemoKey){entry->digits, entry->place, entry->sets}) = *entry;
    }
    free(memo->entries);
    *memo = grown;
    return true;
}

bool memo_is_full(const Memo *memo) {
    return memo->used >= MOST_CAPACITY / 2;
}

bool memo_store(Memo *memo, MemoKey key, uint64_t count) {
    if (memo_is_full(memo))
        memo_clear(memo);
    else if (memo->used >= memo->capacity / 2 && !grow(memo))
        return false;
    *entry_for(memo, key) = (MemoEntry){key.digits, key.place, count, key.sets, memo->era};
    memo->used++;
    return true;
}
