/* Prints the steps of explain as data, for test_reasons.py: a line of JSON for each puzzle. */
#include "tasks/explain/story.h"

#include <inttypes.h>
#include <stdio.h>

enum { LONGEST_PUZZLE = 4096 };

static void print_cells(const char *key, int first, int count) {
    printf("\"%s\":[%d,%d],", key, first, count);
}

/* No text of a step needs escaping. */
static void print_value(Value value) {
    putchar('{');
    if (value.cell_count)
        print_cells("cells", value.first_cell, value.cell_count);
    if (value.kind == VALUE_TEXT || value.kind == VALUE_FORMULA)
        printf("\"%s\":\"%s\",", value.kind == VALUE_TEXT ? "text" : "sign", value.text);
    else if (value.kind != VALUE_NUMBER)
        printf("\"%s\":\"%s\",", value.kind == VALUE_LIST ? "list" : "id",
               message_names[value.message]);
    printf("\"number\":%" PRId64 ",\"items\":[", value.number);
    for (const Value *item = value.items; item && item->kind != VALUE_END; item++) {
        fputs(item == value.items ? "" : ",", stdout);
        print_value(*item);
    }
    fputs("]}", stdout);
}

/* Which calculation the step is about. The checker must find it in the puzzle by itself. */
static void print_subject(const Constraint *constraint) {
    const Part parts[] = {constraint->x, constraint->y, constraint->z, constraint->rest};
    static const char *const names[] = {"x", "y", "z", "rest"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        print_cells(names[i], parts[i].cells.first, parts[i].cells.length);
    fputs("\"addends\":[", stdout);
    for (int i = 0; i < constraint->addend_count; i++)
        printf("%s[%d,%d]", i ? "," : "", constraint->addends[i].part.cells.first,
               constraint->addends[i].part.cells.length);
    fputs("],", stdout);
}

static void print_step(const ToldStep *told) {
    const dpz_step *step = &told->step;
    printf("{\"rule\":\"%s\",\"depth\":%d,", step->rule, step->depth);
    print_subject(told->constraint ? told->constraint : &(Constraint){0});
    fputs("\"reads\":[", stdout);
    for (int i = 0; i < step->read_count; i++)
        printf("%s%d", i ? "," : "", step->reads[i]);
    fputs("],\"cells\":[", stdout);
    for (int i = 0; i < step->cell_count; i++)
        printf("%s[%d,%u]", i ? "," : "", step->cells[i].cell, step->cells[i].digits);
    fputs("],\"sentences\":", stdout);
    print_value(told->sentences);
    putchar('}');
}

static void print_story(const Puzzle *puzzle) {
    Story story = {0};
    dpz_result *result = result_new(NULL, NULL);
    char *line = dpz_draw(puzzle, NULL, NULL, DPZ_AS_LINE | DPZ_WITH_RULES);
    result->cell_count = puzzle->cell_count;
    find_story(&story, puzzle, result);
    printf("{\"puzzle\":\"%s\",\"steps\":[", line);
    for (int i = 0; i < story.steps.count; i++) {
        fputs(i ? "," : "", stdout);
        print_step(&story.steps.items[i]);
    }
    puts("]}");
    story_free(&story);
    dpz_result_free(result);
    dpz_free(line);
}

int main(void) {
    for (char line[LONGEST_PUZZLE]; fgets(line, sizeof line, stdin);) {
        Puzzle *puzzle = NULL;
        if (dpz_parse(line, NULL, &puzzle, NULL) == DPZ_OK)
            print_story(puzzle);
        dpz_puzzle_free(puzzle);
    }
    return 0;
}
