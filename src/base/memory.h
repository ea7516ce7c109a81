/* Arenas and growing arrays. */
#ifndef DPZ_MEMORY_H
#define DPZ_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* Memory that is freed all at once. Zero it to begin. A failure is remembered, so that a run of
 * allocations needs one check. */
typedef struct {
    struct ArenaBlock *blocks;
    char *next;
    size_t room;
    bool failed;
} Arena;

/* Zeroed memory, or NULL. */
void *arena_take(Arena *arena, size_t size);
void arena_free(Arena *arena);

#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_take(arena, sizeof(Type) * (size_t)(count)))

/* Makes room for one more in an array that has only ever grown by one, from NULL. */
#define ARENA_EXTEND(arena, items, count)                                                          \
    ((items) = arena_extend(arena, items, count, sizeof *(items)))

void *arena_extend(Arena *arena, void *items, int count, size_t item_size);

/* A growing array. Zero it to begin, and free `items` at the end. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

/* Makes room for `extra` more items. False when memory runs out, and the list is as it was. */
#define LIST_RESERVE(list, extra)                                                                  \
    ((list)->capacity - (list)->count >= (extra) ||                                                \
     list_grow(&(list)->items, &(list)->capacity, (size_t)(list)->count + (size_t)(extra),         \
               sizeof *(list)->items))

#define LIST_PUSH(list, item)                                                                      \
    (LIST_RESERVE(list, 1) && ((list)->items[(list)->count++] = (item), true))

bool list_grow(void *items_address, int *capacity, size_t needed, size_t item_size);

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* Both ends are included. An option that was not given has 0 for both. */
typedef struct {
    int least, most;
} Span;

static inline int smaller(int a, int b) {
    return a < b ? a : b;
}

static inline int larger(int a, int b) {
    return a > b ? a : b;
}

/* The same, for doubles. */
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

#endif
