/* Plain loops over the lanes, which the compiler turns into vector code for each width. All the
 * values are whole numbers that doubles hold exactly, so every width gives the same lanes. */
#include "search/general/batch.h"

#define INLINED static inline __attribute__((always_inline))
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is declared
#define EACH_LANE(i) for (int i = 0; i < count; i++)

typedef double Column[MOST_LANES];

/* To the nearest whole number. Processors can do this in vectors. */
INLINED double nearest(double value) {
    const double rounder = 0x1.8p52;
    return value + rounder - rounder;
}

INLINED void read_off(const Batch *batch, const Level *level, Lanes *lanes,
                      int32_t *restrict keeps) {
    int count = lanes->count, index = (int)(level - batch->levels),
        radix = batch->general->formula->radix;
    int32_t found[MOST_LANES];
    double per_unit = 1 / level->unit, factor = level->factor, per_radix = 1.0 / radix,
           weight = level->weight;
    EACH_LANE(i) {
        double ending = nearest(lanes->difference[i] * per_unit) * factor;
        int32_t digit = (int32_t)(ending - nearest(ending * per_radix) * radix);
        found[i] = digit + (digit < 0 ? radix : 0);
        lanes->difference[i] += weight * found[i];
    }
    uint32_t *words = lanes->digits[index / DIGITS_A_WORD],
             shift = BITS_A_DIGIT * (uint32_t)(index % DIGITS_A_WORD);
    uint32_t barred = ~level->digits, missed = ~level->wish, takes = level->takes,
             slack = (uint32_t)batch->node->state.slack;
    EACH_LANE(i) words[i] |= (uint32_t)found[i] << shift;
    EACH_LANE(i) {
        uint32_t used = lanes->used[i] + ((missed >> found[i] & 1) << MISSES_SHIFT),
                 taken = takes << found[i];
        keeps[i] = ((barred >> found[i] & 1) | (used & taken) |
                    (slack - (used >> MISSES_SHIFT)) >> 31) == 0;
        lanes->used[i] = used | taken;
    }
}

/* Digits of later levels are still 0. Up to 8 at a time are put together in 32 bits. */
INLINED void spell(const Batch *batch, const Numeral *numeral, int last_level, const Lanes *lanes,
                   double *restrict column) {
    enum { CELLS_AT_ONCE = 8 };
    int count = lanes->count, radix = batch->general->formula->radix;
    int32_t values[MOST_LANES];
    double known = batch->known[numeral->part.slot], scale = 1;
    for (int cell = numeral->part.cells.length - 1; cell >= 0;) {
        int32_t unit = 1;
        EACH_LANE(i) values[i] = 0;
        for (int end = larger(cell - CELLS_AT_ONCE, NONE); cell > end; cell--, unit *= radix) {
            int level = batch->level_of[numeral->variables[cell]];
            if (level == NONE || level > last_level)
                continue;
            const uint32_t *words = lanes->digits[level / DIGITS_A_WORD];
            int shift = BITS_A_DIGIT * (level % DIGITS_A_WORD);
            EACH_LANE(i)
            values[i] += (int32_t)(words[i] >> shift & ((1U << BITS_A_DIGIT) - 1)) * unit;
        }
        if (scale == 1)
            EACH_LANE(i) column[i] = known + values[i];
        else
            EACH_LANE(i) column[i] += scale * values[i];
        scale *= unit;
    }
}

INLINED void raise_to(int count, const double *x, const double *y, double *restrict z,
                      int32_t *restrict keeps) {
    int32_t most = 0;
    EACH_LANE(i) {
        keeps[i] &= y[i] >= 0;
        most = (int32_t)y[i] > most ? (int32_t)y[i] : most;
        z[i] = 1;
    }
    for (int exponent = 0; exponent < most; exponent++)
        EACH_LANE(i) z[i] *= 1 + (exponent < (int32_t)y[i]) * (x[i] - 1);
}

/* A lane that fails gets a harmless value. */
INLINED void divide(int count, const double *x, const double *y, bool wants_rest,
                    double *restrict z, int32_t *restrict keeps) {
    EACH_LANE(i) {
        double quotient = nearest(x[i] / (y[i] + (y[i] == 0))), rest = x[i] - quotient * y[i];
        keeps[i] &= (wants_rest & (y[i] > 0)) | (!wants_rest & (y[i] != 0) & (rest == 0));
        z[i] = wants_rest * (rest + (rest < 0) * y[i]) + !wants_rest * quotient;
    }
}

/* What the relation makes of its `z`. */
INLINED void work_out(const Relation *relation, int radix, int count, Column *columns,
                      double *restrict z, int32_t *restrict keeps) {
    const double *x = columns[relation->x.slot], *y = columns[relation->y.slot],
                 *rest = columns[relation->rest.slot];
    if (relation->kind == RELATION_TIMES)
        EACH_LANE(i) z[i] = x[i] * y[i] + rest[i];
    else if (relation->kind == RELATION_POWER)
        raise_to(count, x, y, z, keeps);
    else if (relation->kind == RELATION_QUOTIENT || relation->kind == RELATION_REMAINDER)
        divide(count, x, y, relation->kind == RELATION_REMAINDER, z, keeps);
    else if (relation->kind == RELATION_LESS)
        EACH_LANE(i) z[i] = x[i] >= y[i];
    else if (relation->kind == RELATION_NONZERO)
        EACH_LANE(i) z[i] = x[i] == 0;
    else
        EACH_LANE(i) z[i] = x[i];
    for (int k = 0; k < relation->addend_count; k++) {
        const Addend *addend = &relation->addends[k];
        const double *term = columns[addend->part.slot],
                     weight = addend->sign * power_of(radix, addend->shift);
        EACH_LANE(i) z[i] += weight * term[i];
    }
}

INLINED void evaluate(const Batch *batch, const Level *level, Lanes *lanes,
                      int32_t *restrict keeps) {
    const General *general = batch->general;
    Column columns[MOST_BATCH_SLOTS], result;
    int count = lanes->count;
    uint64_t ready = 0;
    for (uint64_t left = level->relations; left; left &= left - 1) {
        int index = __builtin_ctzll(left);
        const Relation *relation = &general->formula->relations[index];
        bool defines = batch->relations[index].defines;
        ready |= (uint64_t)defines << relation->z.slot;
        for (int k = 0; k < part_count(relation); k++) {
            int slot = part_at(relation, k)->slot;
            if (!(ready >> slot & 1) && general->numeral_of[slot])
                spell(batch, general->numeral_of[slot], (int)(level - batch->levels), lanes,
                      columns[slot]);
            else if (!(ready >> slot & 1))
                EACH_LANE(i) columns[slot][i] = batch->known[slot];
            ready |= UINT64_C(1) << slot;
        }
        const double *z = columns[relation->z.slot];
        work_out(relation, general->formula->radix, count, columns,
                 defines ? columns[relation->z.slot] : result, keeps);
        if (defines)
            continue;
        if (index == batch->leader)
            EACH_LANE(i) lanes->difference[i] = result[i] - z[i];
        else
            EACH_LANE(i) keeps[i] &= result[i] == z[i];
    }
}

INLINED void close_up(Lanes *lanes, const int32_t *keeps) {
    uint16_t kept[MOST_LANES];
    int count = lanes->count, total = 0;
    EACH_LANE(i) {
        kept[total] = (uint16_t)i;
        total += keeps[i]; // NOLINT(clang-analyzer-core.uninitialized.Assign): sift set them all
    }
    for (int i = 0; i < total && total < count; i++) {
        lanes->digits[0][i] = lanes->digits[0][kept[i]];
        lanes->digits[1][i] = lanes->digits[1][kept[i]];
        lanes->used[i] = lanes->used[kept[i]];
        lanes->difference[i] = lanes->difference[kept[i]];
    }
    lanes->count = total;
}

INLINED void sift(const Batch *batch, const Level *level, Lanes *lanes) {
    int32_t keeps[MOST_LANES];
    int count = lanes->count;
    double modulus = level->modulus, least = level->range.least, most = level->range.most;
    if (level->factor)
        read_off(batch, level, lanes, keeps);
    else
        EACH_LANE(i) keeps[i] = 1;
    evaluate(batch, level, lanes, keeps);
    if (modulus) {
        double inverse = 1 / modulus;
        EACH_LANE(i)
        keeps[i] &= nearest(lanes->difference[i] * inverse) * modulus == lanes->difference[i];
    }
    if (most < INFINITY)
        EACH_LANE(i) keeps[i] &= (lanes->difference[i] >= least) & (lanes->difference[i] <= most);
    close_up(lanes, keeps);
}

static void sift_portably(const Batch *batch, const Level *level, Lanes *lanes) {
    sift(batch, level, lanes);
}

#if defined(__x86_64__) && !defined(DPZ_WITHOUT_AVX)
__attribute__((target("avx2"))) static void sift_by_avx2(const Batch *batch, const Level *level,
                                                         Lanes *lanes) {
    sift(batch, level, lanes);
}

__attribute__((target("avx512f"))) static void sift_by_avx512(const Batch *batch,
                                                              const Level *level, Lanes *lanes) {
    sift(batch, level, lanes);
}
#endif

int list_sifters(Sifter *sifters[MOST_SIFTERS]) {
    int count = 0;
#if defined(__x86_64__) && !defined(DPZ_WITHOUT_AVX)
    if (__builtin_cpu_supports("avx512f"))
        sifters[count++] = sift_by_avx512;
    if (__builtin_cpu_supports("avx2"))
        sifters[count++] = sift_by_avx2;
#endif
    sifters[count] = sift_portably;
    return count + 1;
}
