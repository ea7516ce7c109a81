#include "oracle.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int spell_long_multiplication(int a, int b, char *text) {
    char *end = text + sprintf(text, "%d x %d [", a, b);
    for (int rest = b; rest; rest /= 10) {
        end += rest % 10 ? sprintf(end, "%d", rest % 10 * a) : sprintf(end, "-");
        end += sprintf(end, "%s", rest > 9 ? ", " : "");
    }
    return b && sprintf(end, "] = %d", a * b);
}

/* As at school: bring a digit down, and see how many times the divisor goes. -1 is no remainder. */
static int spell_long_division(int divisor, int quotient, int remainder, char *text) {
    char dividend[16], digits[16];
    int length = sprintf(dividend, "%d", divisor * quotient + larger(remainder, 0));
    int first = length - sprintf(digits, "%d", quotient), held = 0;
    char *end = text + sprintf(text, "%s / %d [", dividend, divisor);
    for (int i = 0; i < length; i++) {
        held = 10 * held + dividend[i] - '0';
        int product = held / divisor * divisor;
        if (i == first)
            end += sprintf(end, "%d", product);
        else if (i > first)
            end += product ? sprintf(end, ", %d, %d", held, product) : sprintf(end, ", -");
        held -= product;
    }
    end += sprintf(end, "] = %d", quotient);
    return remainder < 0 || sprintf(end, " r %d", remainder);
}

/* Writes the true equation that some free numbers give, or returns 0. */
static int spell(int kind, int x, int y, int z, int w, char *text) {
    switch (kind) {
    case 0:
        return sprintf(text, "%d + %d = %d", x, y, x + y);
    case 1:
        return x >= y && sprintf(text, "%d - %d = %d", x, y, x - y);
    case 2:
        return sprintf(text, "%d x %d = %d", x, y, x * y);
    case 3:
        return x && sprintf(text, "%d = %d / %d", y, x * y, x);
    case 4:
        return spell_long_multiplication(x, y, text);
    case 5:
        return x && y && spell_long_division(x, y, -1, text);
    case 6:
        return z < x && sprintf(text, "%d / %d = %d r %d", x * y + z, x, y, z);
    case 7:
        return z < x && y && spell_long_division(x, y, z, text);
    case 8:
        return x - y + z >= 0 && sprintf(text, "%d - (%d - %d) = %d", x, y, z, x - y + z);
    case 9:
        return (x - y) * z + w >= 0 &&
               sprintf(text, "(%d - %d) x %d + %d = %d", x, y, z, w, (x - y) * z + w);
    case 10:
        return z != y && x % (y - z) == 0 && w + x / (y - z) >= 0 &&
               sprintf(text, "%d + %d / (%d - %d) = %d", w, x, y, z, w + x / (y - z));
    case 11:
        return sprintf(text, "%d + %d = %d; %d x %d = %d", x, y, x + y, z, w, z * w);
    default:
        return sprintf(text, "%d x %d = %d; %d + %d = %d", x, y, x * y, z, w, z + w);
    }
}

static int free_numbers(int kind) {
    return kind < 6 ? 2 : kind < 9 ? 3 : 4;
}

static Cells split(char *text) {
    Cells cells = {{0}};
    for (int count = 0; *text; text++) {
        if (isdigit((unsigned char)*text)) {
            cells.cells[count++] = *text;
            *text = '#';
        }
    }
    return cells;
}

static int in_order(const void *left, const void *right) {
    return memcmp(left, right, sizeof(Cells));
}

static void list_equations(Sample *sample, int kind, const int least[4], const int past[4]) {
    char text[SAMPLE_TEXT];
    for (int x = least[0]; x < past[0]; x++)
        for (int y = least[1]; y < past[1]; y++)
            for (int z = least[2]; z < past[2]; z++)
                for (int w = least[3]; w < past[3]; w++) {
                    if (!spell(kind, x, y, z, w, text))
                        continue;
                    Cells cells = split(text);
                    if (!strcmp(text, sample->layout) && !LIST_PUSH(&sample->equations, cells))
                        abort();
                }
    qsort(sample->equations.items, (size_t)sample->equations.count, sizeof(Cells), in_order);
}

static Cells draw_equation(Sample *sample, int kind, int most_equations, Random *random) {
    for (;;) {
        int least[4] = {0}, past[4] = {1, 1, 1, 1}, values[4] = {0};
        long long size = 1;
        for (int i = 0; i < free_numbers(kind); i++) {
            past[i] = (int[]){10, 100, 100, 1000}[random_below(random, 4)];
            least[i] = past[i] == 10 ? 0 : past[i] / 10;
            values[i] = least[i] + random_below(random, past[i] - least[i]);
            size *= past[i];
        }
        if (size > larger(most_equations, free_numbers(kind) == 4 ? 10000 : 0) ||
            !spell(kind, values[0], values[1], values[2], values[3], sample->layout))
            continue;
        Cells cells = split(sample->layout);
        list_equations(sample, kind, least, past);
        return cells;
    }
}

static void index_cells(Sample *sample) {
    int number = 0;
    for (const char *at = sample->layout; *at; at++) {
        if (*at != '#')
            continue;
        bool first = at == sample->layout || at[-1] != '#';
        sample->number_of[sample->cell_count] = number += first;
        sample->alone[sample->cell_count++] = first && at[1] != '#';
    }
}

Sample sample_new(uint64_t seed, SampleLimits limits) {
    Random random = random_stream(1, seed);
    Sample sample = {.lone_zero = !random_below(&random, 4)};
    sample.pattern =
        draw_equation(&sample, (int)(seed % SAMPLE_KINDS), limits.most_equations, &random);
    index_cells(&sample);
    if (!random_below(&random, 5))
        sample.class_digits = (unsigned)(random_next(&random) | 0x12) & 0x3FF;
    if (!limits.plain_blanks) {
        sample.exclusive = !random_below(&random, 6);
        sample.distinct = !random_below(&random, 8);
        sample.blank_digits =
            random_below(&random, 8) ? 0 : 0x3FF & ~(1U << random_below(&random, 10));
    }
    int hiding = random_below(&random, 11),
        lettering = random_below(&random, 3) ? 0 : 1 + random_below(&random, 4);
    int first_lettered = random_below(&random, 10);
    for (char *cell = sample.pattern.cells; *cell; cell++) {
        int letter = (*cell - '0' + first_lettered) % 10;
        if (letter < lettering && random_below(&random, 4))
            *cell = (char)('A' + letter);
        else if (random_below(&random, 10) < hiding)
            *cell = sample.class_digits && !random_below(&random, 3) ? 'P' : '*';
        else if (!random_below(&random, 10))
            *cell = (char)('1' + random_below(&random, 9));
    }
    return sample;
}

void sample_free(Sample *sample) {
    free(sample->equations.items);
}

static char *add_rule(char *end, const char **separator, const char *name, unsigned digits) {
    end += sprintf(end, "%s%s", *separator, name);
    *separator = ", ";
    for (int digit = 0; digit < 10; digit++)
        end += digits >> digit & 1 ? sprintf(end, "%d", digit) : 0;
    return end;
}

const char *sample_text(const Sample *sample, const Cells *cells, bool with_rules,
                        char text[SAMPLE_TEXT]) {
    char *end = text;
    const char *cell = cells->cells, *separator = " {";
    for (const char *at = sample->layout; *at; at++)
        *end++ = *(*at == '#' ? cell++ : at);
    *end = 0;
    if (!with_rules)
        return text;
    end = sample->blank_digits ? add_rule(end, &separator, "*=", sample->blank_digits) : end;
    end = sample->class_digits ? add_rule(end, &separator, "P=", sample->class_digits) : end;
    end = sample->distinct ? add_rule(end, &separator, "distinct", 0) : end;
    end = sample->exclusive ? add_rule(end, &separator, "exclusive", 0) : end;
    end = sample->lone_zero ? add_rule(end, &separator, "lone-zero", 0) : end;
    sprintf(end, "%s", *separator == ',' ? "}" : "");
    return text;
}

static bool may_share(const Sample *sample, char one, char other, bool same_digit) {
    bool one_blank = one == '*' || one == 'P', other_blank = other == '*' || other == 'P';
    if (one_blank && other_blank)
        return !(sample->distinct && same_digit);
    if (one_blank || other_blank)
        return !(sample->exclusive && same_digit);
    return one <= '9' || other <= '9' || (one == other) == same_digit;
}

/* Whether the symbol is a letter that is also a later digit, in more than one plain calculation. */
static bool is_later_letter(const Sample *sample, const char *shown, char symbol) {
    bool is_later = false;
    for (int i = 1; i < sample->cell_count; i++)
        is_later |= shown[i] == symbol && sample->number_of[i] == sample->number_of[i - 1];
    return is_later && symbol >= 'A' && symbol < 'P' && strpbrk(sample->layout, "(;");
}

bool sample_fits(const Sample *sample, const Cells *pattern, const Cells *equation) {
    const char *shown = pattern->cells, *digits = equation->cells;
    for (int i = 0; i < sample->cell_count; i++) {
        unsigned class = shown[i] == 'P'   ? sample->class_digits
                         : shown[i] == '*' ? sample->blank_digits
                                           : 0;
        if (shown[i] >= '0' && shown[i] <= '9'
                ? shown[i] != digits[i]
                : (class && !(class >> (digits[i] - '0') & 1)) ||
                      (sample->alone[i] && digits[i] == '0' && !sample->lone_zero &&
                       !is_later_letter(sample, shown, shown[i])))
            return false;
    }
    for (int i = 0; i < sample->cell_count; i++)
        for (int j = 0; j < i; j++)
            if (!may_share(sample, shown[i], shown[j], digits[i] == digits[j]))
                return false;
    return true;
}
