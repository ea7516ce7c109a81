/* census TABLE [SHAPES]: runs every legal contest input through the kernel, and compares each
 * answer with a second method that shares no code with it: count the solutions of every pattern,
 * then spread the good ones over all patterns with a distance transform.
 *
 * A pattern is a number in base 11, with 0 for '*', so that numbers are in pattern order. */
#include "digitpuzzle/contest.h"
#include "support.h"

#include <pthread.h>
#include <zlib.h>

enum { SYMBOLS = 11, INDEX_BITS = 28, ONE_CHANGE = 1 << INDEX_BITS, BATCH = 1331, THREADS = 2 };
#define UNREACHED (UINT32_C(12) << INDEX_BITS)

typedef struct {
    int a, b, c, cells;
    uint32_t slice_size; /* patterns with one first symbol */
    uint32_t *good;
    size_t good_count;
} Shape;

typedef struct {
    uint64_t by_changes[16], wrong;
    uLong crc;
} Tally;

typedef struct {
    const Shape *shape;
    int first_slice;
    Tally *tallies;
} Share;

static const char *table_path;
static int shape_limit = 8;

static int ascending(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* Lists every pattern once for each of its solutions, and keeps those that appear once. */
static void find_good_patterns(Shape *shape) {
    uint32_t *all = malloc(sizeof *all * 99 * 99 << shape->cells);
    size_t count = 0;
    for (int x = 1; x < 100; x++) {
        for (int y = 1; y < 100; y++) {
            char digits[32];
            if (snprintf(digits, sizeof digits, "%d%d%d", x, y, x * y) != shape->cells ||
                1 + (x > 9) != shape->a || 1 + (y > 9) != shape->b)
                continue;
            for (int hidden = 0; hidden < 1 << shape->cells; hidden++) {
                uint32_t index = 0;
                for (int i = 0; i < shape->cells; i++)
                    index = index * SYMBOLS + (hidden >> i & 1 ? 0 : digits[i] - '0' + 1);
                all[count++] = index;
            }
        }
    }
    qsort(all, count, sizeof *all, ascending);
    for (size_t i = 0, next = 0; i < count; i = next) {
        while (next < count && all[next] == all[i])
            next++;
        if (next == i + 1)
            all[shape->good_count++] = all[i];
    }
    shape->good = all;
}

/* nearest[i] becomes changes << INDEX_BITS | answer, for the pattern `first` then i. */
static void transform(const Shape *shape, uint32_t first, uint32_t *nearest) {
    for (uint32_t i = 0; i < shape->slice_size; i++)
        nearest[i] = UNREACHED;
    for (size_t i = 0; i < shape->good_count; i++) {
        uint32_t good = shape->good[i];
        uint32_t key = good + (good / shape->slice_size != first ? ONE_CHANGE : 0);
        if (key < nearest[good % shape->slice_size])
            nearest[good % shape->slice_size] = key;
    }
    for (uint32_t step = 1; step < shape->slice_size; step *= SYMBOLS) {
        for (uint32_t block = 0; block < shape->slice_size; block += step * SYMBOLS) {
            for (uint32_t *line = nearest + block; line < nearest + block + step; line++) {
                uint32_t best = UNREACHED;
                for (uint32_t s = 0; s < SYMBOLS; s++)
                    best = line[s * step] < best ? line[s * step] : best;
                best += ONE_CHANGE;
                for (uint32_t s = 0; s < SYMBOLS; s++)
                    line[s * step] = line[s * step] < best ? line[s * step] : best;
            }
        }
    }
}

static void spell(const Shape *shape, uint32_t index, char *line) {
    line[shape->cells + 2] = '\n';
    for (int i = shape->cells + 1; i >= 0; i--) {
        if (i == shape->a || i == shape->a + shape->b + 1) {
            line[i] = ' ';
        } else {
            line[i] = "*0123456789"[index % SYMBOLS];
            index /= SYMBOLS;
        }
    }
}

static void check_batch(const dpz_contest *contest, const Shape *shape, uint32_t first_index,
                        const uint32_t *nearest, size_t count, Tally *tally) {
    char input[BATCH * 11], wanted[BATCH * 11], output[BATCH * DPZ_CASE_ROOM];
    dpz_case cases[BATCH];
    size_t width = (size_t)shape->cells + 3;
    for (size_t i = 0; i < count; i++) {
        spell(shape, first_index + i, input + i * width);
        spell(shape, nearest[i] % ONE_CHANGE, wanted + i * width);
        tally->by_changes[nearest[i] >> INDEX_BITS]++;
    }
    const char *cursor = input, *why = NULL;
    for (size_t i = 0; i < count; i++)
        tally->wrong +=
            dpz_contest_parse(&cursor, input + count * width, &cases[i], &why) != DPZ_LINE_CASE;
    dpz_contest_solve(contest, cases, count);
    size_t length = dpz_contest_write(cases, count, 0, output);
    tally->wrong += length != count * width || memcmp(output, wanted, length) != 0;
    tally->crc = crc32(tally->crc, (const Bytef *)output, (uInt)length);
}

static void *check_share(void *argument) {
    const Share *share = argument;
    uint32_t size = share->shape->slice_size;
    uint32_t *nearest = calloc(size, sizeof *nearest);
    dpz_contest *contest = dpz_contest_new();
    for (int slice = share->first_slice; slice < 10; slice += THREADS) {
        uint32_t first = slice ? slice + 1 : 0; /* an input never starts with 0 */
        transform(share->shape, first, nearest);
        for (uint32_t i = 0; i < size; i += BATCH)
            check_batch(contest, share->shape, first * size + i, nearest + i,
                        size < BATCH ? size : BATCH, &share->tallies[slice]);
    }
    dpz_contest_free(contest);
    free(nearest);
    return NULL;
}

static Tally check_shape(Shape *shape) {
    Tally tallies[10] = {0}, total = {0};
    Share shares[THREADS];
    pthread_t threads[THREADS];
    find_good_patterns(shape);
    for (int i = 0; i < THREADS; i++) {
        shares[i] = (Share){shape, i, tallies};
        assert_int_equal(pthread_create(&threads[i], NULL, check_share, &shares[i]), 0);
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    for (int slice = 0; slice < 10; slice++) {
        for (int changes = 0; changes < COUNT_OF(total.by_changes); changes++)
            total.by_changes[changes] += tallies[slice].by_changes[changes];
        total.wrong += tallies[slice].wrong;
        total.crc = crc32_combine(total.crc, tallies[slice].crc,
                                  (z_off_t)shape->slice_size * (shape->cells + 3));
    }
    free(shape->good);
    return total;
}

static void every_legal_input_is_answered_as_the_second_method_says(void **state) {
    (void)state;
    FILE *table = fopen(table_path, "r");
    char wanted[200], row[200];
    assert_non_null(table);
    assert_non_null(fgets(wanted, sizeof wanted, table));
    for (int i = 0; i < shape_limit; i++) {
        Shape shape = {.a = 1 + i / 4, .b = 1 + i / 2 % 2, .slice_size = 1};
        shape.c = shape.a + shape.b - 1 + i % 2;
        shape.cells = shape.a + shape.b + shape.c;
        for (int cell = 1; cell < shape.cells; cell++)
            shape.slice_size *= SYMBOLS;
        Tally total = check_shape(&shape);
        assert_int_equal(total.wrong, 0);
        int length = sprintf(row, "%d,%d,%d\t%u", shape.a, shape.b, shape.c, 10 * shape.slice_size);
        for (int changes = 0; changes <= 6; changes++)
            length += sprintf(row + length, "\t%lu", (unsigned long)total.by_changes[changes]);
        sprintf(row + length, "\t%08lx\n", total.crc);
        fputs(row, stdout);
        assert_non_null(fgets(wanted, sizeof wanted, table));
        assert_string_equal(row, wanted);
    }
    fclose(table);
}

int main(int argc, char **argv) {
    table_path = argv[1];
    if (argc > 2)
        shape_limit = (int)strtol(argv[2], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_legal_input_is_answered_as_the_second_method_says)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
