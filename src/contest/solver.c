#include "contest/solver.h"
#include "contest/ties.h"

#include <stdlib.h>

#define KERNEL(name) name##_portable
#define KERNEL_WORDS 2
#define KERNEL_TARGET
#include "contest/kernel.inc"

#if defined(__x86_64__) && !defined(DPZ_WITHOUT_AVX)
#include <immintrin.h>

#define KERNEL(name) name##_avx2
#define KERNEL_WORDS 4
#define KERNEL_TOP_BITS(vector) _mm256_movemask_pd((__m256d)(vector))
#define KERNEL_TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#include "contest/kernel.inc" // NOLINT(readability-duplicate-include)

#define KERNEL(name) name##_avx512
#define KERNEL_WORDS 8
#define KERNEL_TOP_BITS(vector) _mm512_test_epi64_mask((__m512i)(vector), (__m512i)(vector))
#define KERNEL_COMPRESS(mask, vector)                                                              \
    (Vector) _mm512_maskz_compress_epi64((__mmask8)(mask), (__m512i)(vector))
#define KERNEL_TARGET __attribute__((target("avx512f,bmi,bmi2,popcnt")))
#include "contest/kernel.inc" // NOLINT(readability-duplicate-include)
#endif

static int offer(ContestBackEnd *back_end, const char *name, ContestKernel *solve) {
    back_end->name = name;
    back_end->solve = solve;
    return 1;
}

int contest_back_ends(ContestBackEnd back_ends[MOST_BACK_ENDS]) {
    int count = 0;
#if defined(__x86_64__) && !defined(DPZ_WITHOUT_AVX)
    if (__builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt")) {
        if (__builtin_cpu_supports("avx512f"))
            count += offer(back_ends + count, "avx512", solve_avx512);
        if (__builtin_cpu_supports("avx2"))
            count += offer(back_ends + count, "avx2", solve_avx2);
    }
#endif
    return count + offer(back_ends + count, "portable", solve_portable);
}

/* A native build embeds the tables, so that a short run pays nothing for them. A cross build and
 * the judge's file compute them here. */
#ifdef DPZ_EMBEDDED_TABLES
extern const EmbeddedTables contest_embedded;

static dpz_contest *new_with_tables(void) {
    dpz_contest *contest = (dpz_contest *)malloc(sizeof *contest);
    if (contest)
        contest->tables = &contest_embedded.tables;
    return contest;
}
#else
static dpz_contest *new_with_tables(void) {
    struct Owner {
        dpz_contest contest;
        ContestTables tables;
    } *owner = (struct Owner *)calloc(1, sizeof *owner);
    if (!owner)
        return NULL;
    contest_build_tables(&owner->tables);
    owner->contest.tables = &owner->tables;
    return &owner->contest;
}
#endif

dpz_contest *dpz_contest_new(void) {
    ContestBackEnd back_ends[MOST_BACK_ENDS];
    contest_back_ends(back_ends);
    dpz_contest *contest = new_with_tables();
    if (contest)
        contest->solve = back_ends[0].solve;
    return contest;
}

void dpz_contest_free(dpz_contest *contest) {
    free(contest);
}

void dpz_contest_solve(const dpz_contest *contest, dpz_case *cases, size_t count) {
    contest->solve(contest->tables, cases, count);
}
