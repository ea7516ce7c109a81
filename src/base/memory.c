#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 8192, ALIGNMENT = _Alignof(max_align_t) };

struct ArenaBlock {
    struct ArenaBlock *older;
    max_align_t bytes[];
};

void *arena_take(Arena *arena, size_t size) {
    size = (size / ALIGNMENT + 1) * ALIGNMENT;
    if (size > arena->room) {
        size_t room = size > BLOCK_BYTES ? size : BLOCK_BYTES;
        struct ArenaBlock *block = malloc(sizeof *block + room);
        if (!block) {
            arena->failed = true;
            return NULL;
        }
        block->older = arena->blocks;
        arena->blocks = block;
        if (size > BLOCK_BYTES) /* it has the block to itself, and the room that was left stays */
            return memset(block->bytes, 0, size);
        arena->next = (char *)block->bytes;
        arena->room = room;
    }
    void *memory = memset(arena->next, 0, size);
    arena->next += size;
    arena->room -= size;
    return memory;
}

/* The room doubles, so the count tells when it is used up. */
void *arena_extend(Arena *arena, void *items, int count, size_t item_size) {
    enum { FIRST_ROOM = 8 };
    if (count && (count < FIRST_ROOM || count & (count - 1)))
        return items;
    void *grown = arena_take(arena, (size_t)larger(2 * count, FIRST_ROOM) * item_size);
    return !grown ? items : count ? memcpy(grown, items, (size_t)count * item_size) : grown;
}

void arena_free(Arena *arena) {
    /* The arena may itself live in one of its blocks. */
    for (struct ArenaBlock *block = arena->blocks, *older = NULL; block; block = older) {
        older = block->older;
        free(block);
    }
}

bool list_grow(void *items_address, int *capacity, size_t needed, size_t item_size) {
    size_t grown = needed + needed / 2 + 16;
    if (grown > INT_MAX / item_size)
        return false;
    void *items = NULL;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, grown * item_size);
    if (!items)
        return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = (int)grown;
    return true;
}
