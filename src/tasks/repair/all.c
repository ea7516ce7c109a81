/* Lists the good patterns at the fewest changes, once that number is proven. */
#include "tasks/repair/repair.h"

#include <string.h>

enum { MOST_LISTED_BYTES = 1 << 25 };

typedef struct {
    const Repair *repair;
    dpz_result *result;
    uint64_t room; /* for more */
    bool has_more;
} Collection;

void write_pattern(const Repair *repair, const uint8_t *pattern, char *fill) {
    for (size_t i = 0; i < repair->size; i++) {
        Cell cell = repair->puzzle->cells[i];
        const char *symbols = cell.kind == CELL_SIGN ? " @" GAP_CHARACTERS : " *0123456789";
        fill[i] = symbols[is_changeable(cell) ? pattern[i] + 1 : 0];
    }
    fill[repair->size] = 0;
}

static bool add_repair(dpz_result *result, const Repair *repair, const uint8_t *pattern) {
    if (!LIST_RESERVE(&result->repairs, (int)repair->size + 1))
        return budget_fail(&result->budget);
    write_pattern(repair, pattern, result->repairs.items + result->repairs.count);
    result->repairs.count += (int)repair->size + 1;
    return true;
}

/* The best is there already. One past the limit shows that the list is not complete. */
static bool collect(void *context, const uint8_t *pattern, const uint8_t *solution) {
    Collection *collection = context;
    const Repair *repair = collection->repair;
    dpz_result *result = collection->result;
    if (!memcmp(pattern, repair->best, repair->size) ||
        (repair->answer && memcmp(solution, repair->answer, repair->size) != 0))
        return true;
    if (result->repairs.count >= MOST_LISTED_BYTES)
        budget_give_up(&result->budget, MEMORY_LIMIT);
    collection->has_more = !collection->room-- || result->budget.spent;
    return !collection->has_more && add_repair(result, repair, pattern) &&
           result_add_solution(result, solution);
}

void list_repairs(Repair *repair, uint64_t limit, dpz_result *result) {
    Collection collection = {repair, result, .room = limit - 1};
    result->lists_repairs = true;
    result->repairs_complete = result->complete;
    if (!repair->found || !add_repair(result, repair, repair->best) || !result->complete ||
        !repair->cost)
        return;
    if (repair->aims_at_answer)
        visit_patterns_for_question(repair, collect, &collection, result);
    else
        visit_good_patterns(repair, collect, &collection, &result->budget);
    result->repairs_complete = !collection.has_more && !result->budget.spent;
}
