/* Reads the rows of curricula.txt. */
#include "tasks/generate/lesson.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const rows[] = {
#include "curricula.inc"
};

const char *const curriculum_names[] = {NULL, "england", "us", "japan", "china"};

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
static bool read_range(const char *text, Span *range, int *places, uint32_t *list) {
    int most_places = 0;
    text = read_decimal(text, &range->least, places);
    range->most = range->least;
    if (*text == '-')
        return !*read_decimal(text + 1, &range->most, &most_places) && most_places == *places &&
               range->least > 0 && range->least <= range->most;
    for (; *text == ',' && list && range->most <= MOST_LISTED_OPERAND;
         *list |= 1U << smaller(range->most, MOST_LISTED_OPERAND)) {
        *list |= 1U << range->most;
        text = read_decimal(text + 1, &range->most, places);
    }
    return !*text && range->least > 0 && range->least <= range->most &&
           (!list || !*list || range->most <= MOST_LISTED_OPERAND);
}

static bool read_notes(const char *notes, Recipe *recipe) {
    recipe->has_remainder = !strcmp(notes, "remainder");
    recipe->has_one_denominator = !strcmp(notes, "like");
    recipe->carries = !strcmp(notes, "carries")      ? CARRIES_SOME
                      : !strcmp(notes, "no-carries") ? CARRIES_NONE
                                                     : CARRIES_UNSAID;
    return !*notes || recipe->has_remainder || recipe->has_one_denominator || recipe->carries;
}

bool read_year_row(int index, YearRow *row) {
    enum { COUNTRY, YEAR, KIND, FIRST, SECOND, MAX, BLANKS, NOTES, COLUMNS };
    char words[COLUMNS][24] = {""};
    if (index == COUNT_OF(rows))
        return false;
    int count =
        sscanf(rows[index], "%23s %23s %23s %23s %23s %23s %23s %23s", words[COUNTRY], words[YEAR],
               words[KIND], words[FIRST], words[SECOND], words[MAX], words[BLANKS], words[NOTES]);
    *row = (YearRow){rows[index],
                     .recipe = {find_kind(words[KIND], strlen(words[KIND])), {1, 1}, .level = 1}};
    Recipe *recipe = &row->recipe;
    for (int i = 1; i <= CURRICULA; i++)
        row->curriculum = strcmp(words[COUNTRY], curriculum_names[i]) != 0 ? row->curriculum : i;
    recipe->is_fact = !strcmp(words[BLANKS], "fact");
    row->is_sound =
        count >= NOTES && row->curriculum && recipe->kind < LESSON_KINDS &&
        !*read_decimal(words[YEAR], &row->year, &(int){0}) &&
        read_range(words[FIRST], recipe->ranges, recipe->places, NULL) &&
        read_range(words[SECOND], recipe->ranges + 1, recipe->places + 1, &recipe->seconds) &&
        (!strcmp(words[MAX], "-") || !*read_decimal(words[MAX], &recipe->max, &(int){0})) &&
        (recipe->is_fact || read_range(words[BLANKS], &recipe->blanks, &(int){0}, NULL)) &&
        read_notes(words[NOTES], recipe);
    return true;
}
