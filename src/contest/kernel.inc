/* The vector half of the kernel. It is included once for each back end, with:
 *   KERNEL(name)   the name, made unique
 *   KERNEL_WORDS   64-bit words in a vector
 *   KERNEL_TARGET  the attribute that enables its instructions
 * and, if there is an instruction for it, KERNEL_TOP_BITS(vector): the top bit of each word. */

#define Vector KERNEL(Vector)
typedef uint64_t Vector __attribute__((vector_size(8 * KERNEL_WORDS), may_alias, aligned(8)));

#define AT(words, index) (*(Vector *)((words) + (index)))
#define ODD(a, b, c) ((a) ^ (b) ^ (c))
#define MAJORITY(a, b, c) (((a) & (b)) | (((a) ^ (b)) & (c)))

/* A bit for each word of the vector that has all its bits set. */
KERNEL_TARGET KERNEL_PART uint64_t KERNEL(full_words)(const Vector *vector) {
#ifdef KERNEL_TOP_BITS
    return (unsigned)KERNEL_TOP_BITS(*vector == UINT64_MAX);
#else
    uint64_t full = 0;
#pragma GCC unroll 8
    for (int i = 0; i < KERNEL_WORDS; i++)
        full |= (uint64_t)((*vector)[i] == UINT64_MAX) << i;
    return full;
#endif
}

/* Adds the rows with carry-save adders. Returns the least cost, or 4 if that is less. */
KERNEL_TARGET KERNEL_PART int KERNEL(add_rows)(const uint64_t *const rows[SLOTS], size_t words,
                                               Costs *costs) {
    Vector none = {0};
    Vector all_above[4] = {~none, ~none, ~none, ~none};
    for (size_t i = 0; i < words; i += KERNEL_WORDS) {
        Vector a = AT(rows[0], i), b = AT(rows[1], i), c = AT(rows[2], i);
        Vector ones = ODD(a, b, c), p = MAJORITY(a, b, c);
        Vector d = AT(rows[3], i), e = AT(rows[4], i);
        Vector q = MAJORITY(ones, d, e);
        ones = ODD(ones, d, e);
        Vector f = AT(rows[5], i), g = AT(rows[6], i), h = AT(rows[7], i);
        Vector r = MAJORITY(ones, f, g);
        ones = ODD(ones, f, g);
        /* The cost is now 2 (p + q + r) + ones + h. */
        Vector either = ones | h, both = ones & h;
        Vector one_pair = p | q | r, two_pairs = MAJORITY(p, q, r);
        all_above[0] &= AT(costs->above[0], i) = one_pair | either;
        all_above[1] &= AT(costs->above[1], i) = one_pair | both;
        all_above[2] &= AT(costs->above[2], i) = two_pairs | (one_pair & either);
        all_above[3] &= AT(costs->above[3], i) = two_pairs | (one_pair & both);
        AT(costs->above[4], i) = (p & q & r) | (two_pairs & either);
    }
    int least = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        least += KERNEL(full_words)(&all_above[i]) == (1U << KERNEL_WORDS) - 1;
    return least;
}

/* Adds the equations that are not `above` the least cost to the group's ties. */
KERNEL_TARGET KERNEL_PART void KERNEL(find_ties)(const uint64_t *above, size_t words,
                                                 uint32_t first_tie, Group *group) {
    for (size_t base = 0; base < words; base += 64) {
        size_t count = words - base < 64 ? words - base : 64;
        uint64_t without_ties = UINT64_MAX;
        for (size_t i = base + count; i > base; i -= LINE_WORDS) {
#pragma GCC unroll 4
            for (size_t back = KERNEL_WORDS; back <= LINE_WORDS; back += KERNEL_WORDS)
                without_ties =
                    without_ties << KERNEL_WORDS | KERNEL(full_words)(&AT(above, i - back));
        }
        add_ties(group, first_tie + 64 * base, above + base, ~without_ties);
    }
}

KERNEL_TARGET KERNEL_PART void KERNEL(add_member)(const ContestTables *tables, dpz_case input,
                                                  uint32_t member, Group *group) {
    Costs costs __attribute__((aligned(64)));
    const ShapeTable *shape = &tables->shapes[shape_of(input)];
    const uint64_t *rows[SLOTS];
    pick_rows(tables, shape, input, rows);
    int cost = KERNEL(add_rows)(rows, shape->row_words, &costs);
    unsigned shown = shown_slots(input);
    group->members[member].input = input;
    group->members[member].shown = shown;
    uint32_t first_tie = member << 16 | shape->first_equation;
    unsigned before = group->tie_count;
    KERNEL(find_ties)(costs.above[cost], shape->row_words, first_tie, group);
    if (group->tie_count == before) { /* one input in 2,000 */
        cost = MOST_CHANGES;
        mark_above_five(rows, shape->row_words, costs.above[0]);
        KERNEL(find_ties)(costs.above[0], shape->row_words, first_tie, group);
    }
    group->members[member].all_fills = &tables->adding[shown][cost];
}

KERNEL_TARGET static void KERNEL(solve)(const ContestTables *tables, dpz_case *cases,
                                        size_t count) {
    Group group;
    for (uint32_t size = 0; count; cases += size, count -= size) {
        group.tie_count = 0;
        for (size = 0; size < count && size < GROUP_CASES && group.tie_count < GROUP_TIES; size++) {
            if (cases[size] != DPZ_NO_CASE) {
                KERNEL(add_member)(tables, cases[size], size, &group);
                cases[size] = UINT64_MAX;
            }
        }
        break_ties(tables, &group, cases);
    }
}

#undef Vector
#undef AT
#undef ODD
#undef MAJORITY
#undef KERNEL
#undef KERNEL_WORDS
#undef KERNEL_TARGET
#undef KERNEL_TOP_BITS
