/* The kernel. It is included once for each back end, with:
 *   KERNEL(name)   the name, made unique
 *   KERNEL_WORDS   64-bit words in a vector
 *   KERNEL_TARGET  the attribute that enables its instructions
 * and, where x86 has an instruction for it:
 *   KERNEL_TOP_BITS(vector)        the top bit of each word
 *   KERNEL_COMPRESS(mask, vector)  the words in the mask, moved to the front */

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

/* More than five of the eight rows are set where fewer than three are clear. */
KERNEL_TARGET KERNEL_PART void KERNEL(mark_above_five)(const uint64_t *const rows[SLOTS],
                                                       size_t words, uint64_t *above) {
    for (size_t i = 0; i < words; i += KERNEL_WORDS) {
        Vector one_clear = {0}, two_clear = {0}, three_clear = {0};
#pragma GCC unroll 8
        for (int slot = 0; slot < SLOTS; slot++) {
            three_clear |= two_clear & ~AT(rows[slot], i);
            two_clear |= one_clear & ~AT(rows[slot], i);
            one_clear |= ~AT(rows[slot], i);
        }
        AT(above, i) = ~three_clear;
    }
}

/* Adds the words that have an equation which is not `above` the least cost to the group. */
KERNEL_TARGET KERNEL_PART void KERNEL(find_ties)(const uint64_t *above, size_t words,
                                                 uint64_t first, Group *group) {
    size_t count = group->word_count;
#ifdef KERNEL_COMPRESS
    Vector firsts = {0, 64, 128, 192, 256, 320, 384, 448};
    firsts += first;
    for (size_t i = 0; i < words; i += KERNEL_WORDS, firsts += 64 * KERNEL_WORDS) {
        unsigned with_ties = (uint8_t)~KERNEL(full_words)(&AT(above, i));
        AT(group->ties, count) = KERNEL_COMPRESS(with_ties, ~AT(above, i));
        AT(group->firsts, count) = KERNEL_COMPRESS(with_ties, firsts);
        count += (size_t)__builtin_popcount(with_ties);
    }
#else
    for (size_t base = 0; base < words; base += 64) {
        uint64_t without_ties = UINT64_MAX;
        for (size_t i = words - base < 64 ? words : base + 64; i > base; i -= LINE_WORDS) {
#pragma GCC unroll 4
            for (size_t back = KERNEL_WORDS; back <= LINE_WORDS; back += KERNEL_WORDS)
                without_ties =
                    without_ties << KERNEL_WORDS | KERNEL(full_words)(&AT(above, i - back));
        }
        for (uint64_t with_ties = ~without_ties; with_ties; with_ties &= with_ties - 1, count++) {
            size_t word = base + (size_t)__builtin_ctzll(with_ties);
            group->ties[count] = ~above[word];
            group->firsts[count] = first + 64 * word;
        }
    }
#endif
    group->word_count = count;
}

KERNEL_TARGET KERNEL_PART void KERNEL(add_member)(const ContestTables *tables, dpz_case *place,
                                                  uint32_t index, Group *group) {
    Costs costs __attribute__((aligned(64)));
    dpz_case input = *place;
    const ShapeTable *shape = &tables->shapes[shape_of(input)];
    const uint64_t *rows[SLOTS];
    pick_rows(tables, shape, input, rows);
    int cost = KERNEL(add_rows)(rows, shape->row_words, &costs);
    uint32_t first = index << 16 | shape->first_equation;
    size_t before = group->word_count;
    KERNEL(find_ties)(costs.above[cost], shape->row_words, first, group);
    if (group->word_count == before) { /* one input in 2,000 */
        cost = MOST_CHANGES;
        KERNEL(mark_above_five)(rows, shape->row_words, costs.above[0]);
        KERNEL(find_ties)(costs.above[0], shape->row_words, first, group);
    }
    TiedPattern member = {input, place, shown_slots(input),
                          &tables->adding[shown_slots(input)][cost]};
    group->members[index] = member;
    *place = UINT64_MAX;
}

KERNEL_TARGET KERNEL_PART size_t KERNEL(first_common_set)(const SetFamily *a, const SetFamily *b,
                                                          const SetFamily *c) {
    uint64_t common[SLOT_SETS / 64];
    FamilyVector all =
        *(const FamilyVector *)a & *(const FamilyVector *)b & *(const FamilyVector *)c;
    *(FamilyVector *)common = all;
    __asm__("" : "+m"(common)); /* reading words from memory beats picking them out of a vector */
#ifdef KERNEL_TOP_BITS
    size_t word = (size_t)__builtin_ctz(~(unsigned)_mm256_movemask_pd((__m256d)(all == 0)));
#else
    size_t word =
        (size_t)!common[0] + !(common[0] | common[1]) + !(common[0] | common[1] | common[2]);
#endif
    return 64 * word + (size_t)__builtin_ctzll(common[word]);
}

/* An equation of least cost offers its first set of shown slots that keeps every agreeing digit,
 * fills just the blanks it paid for, and singles it out. */
KERNEL_TARGET KERNEL_PART dpz_case KERNEL(offered_pattern)(const ContestTables *tables,
                                                           size_t index,
                                                           const TiedPattern *member) {
    dpz_case equation = tables->equations[index];
    size_t wrong = slots_that_differ(equation, member->input) & member->shown;
    size_t set = KERNEL(first_common_set)(tables->singles_out + index,
                                          tables->containing + (member->shown ^ wrong),
                                          member->all_fills - __builtin_popcountll(wrong));
    return EACH_BYTE('*') ^ ((equation ^ EACH_BYTE('*')) & tables->bytes_of[set]);
}

/* Lowers each member's answer to the first pattern that one of its equations offers. Each round
 * takes one equation from each word, and keeps the words that have more. */
KERNEL_TARGET KERNEL_PART void KERNEL(break_ties)(const ContestTables *tables, Group *group) {
    for (size_t count = group->word_count, kept = 0; count; count = kept, kept = 0) {
        for (size_t i = 0; i < count; i++) {
            uint64_t ties = group->ties[i], first = group->firsts[i];
            const TiedPattern *member = &group->members[first >> 16];
            dpz_case offer = KERNEL(offered_pattern)(
                tables, (first & 0xFFFF) + (size_t)__builtin_ctzll(ties), member);
            *member->answer = offer < *member->answer ? offer : *member->answer;
            group->ties[kept] = ties &= ties - 1;
            group->firsts[kept] = first;
            kept += ties != 0;
        }
    }
}

KERNEL_TARGET static void KERNEL(solve)(const ContestTables *tables, dpz_case *cases,
                                        size_t count) {
    Group group;
    for (dpz_case *next = cases; next < cases + count;) {
        group.word_count = 0;
        for (uint32_t members = 0;
             next < cases + count && members < GROUP_CASES && group.word_count < GROUP_WORDS;
             next++)
            if (*next != DPZ_NO_CASE)
                KERNEL(add_member)(tables, next, members++, &group);
        KERNEL(break_ties)(tables, &group);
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
#undef KERNEL_COMPRESS
