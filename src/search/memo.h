/* Counts that are already known, in bounded memory: when full, it forgets. */
#ifndef DPZ_MEMO_H
#define DPZ_MEMO_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t digits, place;
    uint32_t sets;
} MemoKey;

/* Zero it and clear it to begin, and free `entries` at the end. */
typedef struct {
    struct MemoEntry *entries;
    uint32_t capacity, used;
    uint32_t era; /* entries of another era are empty */
} Memo;

void memo_clear(Memo *memo);
bool memo_find(const Memo *memo, MemoKey key, uint64_t *count);
/* Whether the next store would make it forget. */
bool memo_is_full(const Memo *memo);
/* False when memory runs out. */
bool memo_store(Memo *memo, MemoKey key, uint64_t count);

#endif
