/* Reads the rows of curricula.txt. */
#include "tasks/generate/recipe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const rows[] = {
#include "curricula.inc"
};

static const char *const curriculum_names[] = {"age", CURRICULUM_NAMES};

/* As its digits alone. Returns the text after it. */
static const char *read_decimal(const char *text, int *digits, int *places) {
    enum { MOST_BEFORE_A_DIGIT = 99999999 };
    *digits = *places = 0;
    for (bool is_past_point = false;
         *text && strchr("0123456789.", *text) && *digits <= MOST_BEFORE_A_DIGIT; text++) {
        *places += is_past_point;
        is_past_point |= *text == '.';
        *digits = *text == '.' ? *digits : 10 * *digits + *text - '0';
    }
    return text;
}

/* "7", "1.2-9.9", or "2,5,10" if `list` is given. */
static bool read_range(const char *text, Span *range, int *places, int *list) {
    int most_places = 0;
    text = read_decimal(text, &range->least, places);
    range->most = range->least;
    if (*text == '-')
        return !*read_decimal(text + 1, &range->most, &most_places) && most_places == *places &&
               range->least > 0 && range->least <= range->most;
    for (int count = 1; *text == ',' && list && count < MOST_LISTED_OPERANDS; count++) {
        *list = range->least;
        text = read_decimal(text + 1, &range->most, places);
        list[count] = range->most;
    }
    return !*text && range->least > 0 && range->least <= range->most;
}

static bool read_note(const char *note, Recipe *recipe) {
    Recipe before = *recipe;
    recipe->has_remainder |= !strcmp(note, "remainder");
    recipe->level += !strcmp(note, "level-2");
    if (!strcmp(note, "three")) {
        recipe->lengths[2] = 1;
        recipe->places[2] = recipe->places[1];
    }
    if (!strcmp(note, "carries") || !strcmp(note, "no-carries"))
        recipe->carries = *note == 'c' ? CARRIES_SOME : CARRIES_NONE;
    if (!strcmp(note, "like") || !strcmp(note, "related"))
        recipe->denominators = *note == 'l' ? ONE_DENOMINATOR : RELATED_DENOMINATORS;
    if (recipe->kind == FRACTIONS)
        recipe->signs = strcmp(note, "products") ? only(GAP_PLUS) | only(GAP_MINUS)
                                                 : only(GAP_TIMES) | only(GAP_DIVIDE);
    return !*note || memcmp(&before, recipe, sizeof before) != 0;
}

bool read_year_row(int index, YearRow *row) {
    enum { COUNTRY, YEAR, KIND, FIRST, SECOND, MAX, BLANKS, NOTE, COLUMNS };
    char words[COLUMNS][32] = {""};
    if (index == COUNT_OF(rows))
        return false;
    int count =
        sscanf(rows[index], "%31s %31s %31s %31s %31s %31s %31s %31s", words[COUNTRY], words[YEAR],
               words[KIND], words[FIRST], words[SECOND], words[MAX], words[BLANKS], words[NOTE]);
    *row = (YearRow){rows[index],
                     .recipe = {kind_named(words[KIND], strlen(words[KIND])), {1, 1}, .level = 1}};
    Recipe *recipe = &row->recipe;
    while (row->curriculum <= CURRICULA &&
           strcmp(words[COUNTRY], curriculum_names[row->curriculum]) != 0)
        row->curriculum++;
    recipe->is_fact = !strcmp(words[BLANKS], "fact");
    row->is_sound =
        count >= NOTE && row->curriculum <= CURRICULA && recipe->kind < KIND_COUNT &&
        !*read_decimal(words[YEAR], &row->year, &(int){0}) &&
        read_range(words[FIRST], recipe->ranges, recipe->places, NULL) &&
        read_range(words[SECOND], recipe->ranges + 1, recipe->places + 1, recipe->seconds) &&
        (!strcmp(words[MAX], "-") || !*read_decimal(words[MAX], &recipe->max, &(int){0})) &&
        (recipe->is_fact || read_range(words[BLANKS], &recipe->blanks, &(int){0}, NULL)) &&
        read_note(words[NOTE], recipe);
    return true;
}

int year_for(const dpz_options *options, int kind) {
    int year = 0, asked = year_of(options);
    YearRow row;
    for (int i = 0; read_year_row(i, &row); i++)
        if (row.curriculum == options->curriculum && row.recipe.kind == kind &&
            (row.recipe.is_fact || !options->table.most) &&
            (!year || (row.year <= asked ? year > asked || row.year > year : row.year < year)))
            year = row.year;
    return year;
}
