/* Equations, with their working, and conditions. */
#include "notation/grammar.h"

#include <string.h>

/* In a long multiplication, a row of zeros is another way to write '-'. */
static bool skip_empty_row(Builder *builder, const Equation *equation) {
    const Cell *a = &builder->puzzle->cells[equation->a.first];
    bool a_may_be_zero = equation->a.length == 1 && (a->kind != CELL_DIGIT || !a->digit);
    int first = builder->at;
    if (sees(builder, GLYPH_MINUS))
        builder->at++;
    else
        while (equation->form == FORM_PRODUCT && !a_may_be_zero && sees(builder, GLYPH_DIGIT) &&
               here(builder)->code == '0')
            builder->at++;
    if (builder->at == first || !sees(builder, GLYPH_COMMA | GLYPH_CLOSE_WORKING)) {
        builder->at = first;
        return false;
    }
    add_token(builder, TOKEN_NO_ROW, (Number){0});
    return true;
}

/* The entries of a working, as they are written. */
typedef struct {
    Number numbers[2 * MOST_DIGITS]; /* empty for '-' */
    int count;
    const Glyph *bracket;
} Entries;

static dpz_status take_entries(Builder *builder, const Equation *equation, Entries *entries) {
    do {
        if (entries->count == COUNT_OF(entries->numbers))
            return refuse_at(here(builder), builder->reporter,
                             PHRASE(MSG_ERROR_WORKING_TOO_LONG, as_number(MOST_DIGITS)));
        Number *number = &entries->numbers[entries->count++];
        const Glyph *start = here(builder);
        *number = (Number){0};
        dpz_status status =
            skip_empty_row(builder, equation) ? DPZ_OK : take_number(builder, number);
        if (status != DPZ_OK)
            return status;
        if (decimal_places(builder->puzzle, *number))
            return refuse_at(start, builder->reporter, PHRASE(MSG_ERROR_POINT_IN_WORKING));
    } while (take(builder, GLYPH_COMMA));
    return take(builder, GLYPH_CLOSE_WORKING)
               ? DPZ_OK
               : refuse_at(here(builder), builder->reporter, PHRASE(MSG_ERROR_WORKING_NOT_CLOSED));
}

/* Returns how many steps the entries make, from the top, or NONE if a row is missing. A quotient
 * with a decimal point may have its first product below a 0. */
static int pair_entries(const Entries *entries, bool divides, bool has_point, Working *steps) {
    int count = 0, numbers = 0;
    for (int i = 0; i < entries->count; i++)
        numbers += entries->numbers[i].length > 0;
    bool stands_alone = entries->numbers->length || (has_point && numbers % 2);
    for (int i = 0; i < entries->count; i++) {
        Working *step = &steps[count++];
        *step = (Working){.product = entries->numbers[i]};
        if (!divides || !step->product.length)
            continue;
        if (!stands_alone && (++i == entries->count || !entries->numbers[i].length))
            return NONE;
        if (!stands_alone)
            *step = (Working){entries->numbers[i], step->product};
        stands_alone = false;
    }
    return count;
}

/* How many zeros a decimal could start with. They need no entries. */
static int possible_zeros(const Puzzle *puzzle, Number number) {
    int zeros = 0;
    for (; zeros + 1 < number.length && puzzle->cells[number.first].has_point; zeros++) {
        Cell cell = puzzle->cells[number.first + zeros];
        if (shows_digit(cell) && cell.digit)
            break;
    }
    return zeros;
}

static dpz_status attach_working(Builder *builder, Equation *equation, const Entries *entries) {
    Puzzle *puzzle = builder->puzzle;
    bool divides = equation->form == FORM_QUOTIENT;
    Working steps[COUNT_OF(entries->numbers)];
    int count = pair_entries(entries, divides, decimal_places(puzzle, equation->b), steps);
    if (count == NONE)
        return refuse_at(entries->bracket, builder->reporter,
                         PHRASE(MSG_ERROR_DIVISION_ROW_MISSING));
    if (count > equation->b.length ||
        count < equation->b.length - possible_zeros(puzzle, equation->b))
        return refuse_at(
            entries->bracket, builder->reporter,
            PHRASE(divides ? MSG_ERROR_ROWS_UNLIKE_QUOTIENT : MSG_ERROR_ROWS_UNLIKE_MULTIPLIER,
                   as_number(count), as_number(equation->b.length)));
    if (equation->remainder.length && decimal_places(puzzle, equation->cells))
        return refuse_at(entries->bracket, builder->reporter,
                         PHRASE(MSG_ERROR_REMAINDER_OF_DECIMALS));
    Working *working = ARENA_ARRAY(&puzzle->arena, Working, equation->b.length);
    if (!working)
        return out_of_memory(builder->reporter);
    for (int i = 0; i < count; i++)
        working[divides ? count - 1 - i : i] = steps[i];
    equation->working = working;
    return DPZ_OK;
}

/* Whether the tokens from `first` on have exactly these kinds. */
static bool has_kinds(const Puzzle *puzzle, const Token *first, const char *kinds) {
    const Token *end = puzzle->tokens + puzzle->token_count;
    while (first < end && first->kind == *kinds) {
        first++;
        kinds++;
    }
    return first == end && !*kinds;
}

/* Recognises `n x n` or `n / n` at `left`. */
static void note_operation(Equation *equation, const Token *left) {
    equation->form = left[1].kind == 'x' ? FORM_PRODUCT : FORM_QUOTIENT;
    *(equation->form == FORM_PRODUCT ? &equation->a : &equation->c) = left[0].number;
    *(equation->form == FORM_PRODUCT ? &equation->b : &equation->a) = left[2].number;
}

static void note_result(Equation *equation, Number result) {
    *(equation->form == FORM_PRODUCT ? &equation->c : &equation->b) = result;
}

static dpz_status take_right_side(Builder *builder, Equation *equation, bool has_working) {
    const Puzzle *puzzle = builder->puzzle;
    if (!take(builder, GLYPH_EQUALS))
        return refuse_at(here(builder), builder->reporter, PHRASE(MSG_ERROR_EQUALS_MISSING));
    const Token *right = puzzle->tokens + puzzle->token_count;
    dpz_status status = take_side(builder);
    if (status != DPZ_OK)
        return status;
    if (equation->form != FORM_GENERAL && has_kinds(puzzle, right, "n"))
        note_result(equation, right->number);
    else if (has_working)
        return refuse_at(here(builder), builder->reporter, PHRASE(MSG_ERROR_RESULT_AFTER_WORKING));
    else
        equation->form = FORM_GENERAL;
    if (sees(builder, GLYPH_REMAINDER) && equation->form != FORM_QUOTIENT)
        return refuse_at(here(builder), builder->reporter, PHRASE(MSG_ERROR_REMAINDER_IN_FORMULA));
    if (has_kinds(puzzle, equation->tokens, "n=nxn") ||
        has_kinds(puzzle, equation->tokens, "n=n/n")) {
        note_operation(equation, right);
        note_result(equation, equation->tokens->number);
    }
    return take(builder, GLYPH_REMAINDER) ? take_number(builder, &equation->remainder) : DPZ_OK;
}

static Form form_of(const Equation *equation) {
    int comparisons = 0;
    bool only_adds = true;
    for (int i = 0; i < equation->token_count; i++) {
        char kind = equation->tokens[i].kind;
        comparisons += kind == '=';
        only_adds &= kind == TOKEN_NUMBER || strchr("+-()=", kind);
    }
    return only_adds && comparisons == 1 ? FORM_SUM : equation->form;
}

static dpz_status take_sides(Builder *builder, Equation *equation, Entries *entries) {
    Puzzle *puzzle = builder->puzzle;
    bool is_property = take(builder, GLYPH_PROPERTY);
    dpz_status status = take_side(builder);
    if (status != DPZ_OK || is_property)
        return status;
    if (has_kinds(puzzle, equation->tokens, "nxn") || has_kinds(puzzle, equation->tokens, "n/n"))
        note_operation(equation, equation->tokens);
    entries->bracket = here(builder);
    if (take(builder, GLYPH_OPEN_WORKING))
        status = equation->form == FORM_GENERAL ? refuse_at(entries->bracket, builder->reporter,
                                                            PHRASE(MSG_ERROR_MISPLACED_WORKING))
                                                : take_entries(builder, equation, entries);
    if (status == DPZ_OK && (entries->count || !sees(builder, GLYPH_COMPARISON)))
        status = take_right_side(builder, equation, entries->count > 0);
    while (status == DPZ_OK && sees(builder, GLYPH_EQUALS | GLYPH_COMPARISON)) {
        if (entries->count || equation->remainder.length)
            return refuse_at(here(builder), builder->reporter,
                             PHRASE(MSG_ERROR_CHAIN_AFTER_WORKING));
        *equation = (Equation){FORM_GENERAL, .tokens = equation->tokens, .cells = equation->cells};
        take(builder, GLYPH_EQUALS | GLYPH_COMPARISON);
        status = take_side(builder);
    }
    return status;
}

/* As in "O = 7". */
static bool gives_value(const Puzzle *puzzle, const Equation *equation, Glyphs glyphs) {
    if (!has_kinds(puzzle, equation->tokens, "n=n") || glyphs_count(glyphs, GLYPH_LETTER) != 1 ||
        glyphs_have(glyphs, GLYPH_BLANK))
        return false;
    Number letter = equation->tokens[glyphs.at->kind == GLYPH_LETTER ? 0 : 2].number;
    return letter.length == 1 && puzzle->cells[letter.first].kind == CELL_LETTER;
}

static dpz_status settle_condition(Builder *builder, Equation *equation, Glyphs glyphs) {
    Puzzle *puzzle = builder->puzzle;
    equation->is_condition =
        glyphs_have(glyphs, GLYPH_COMPARISON | GLYPH_PROPERTY | GLYPH_MODULO) ||
        gives_value(puzzle, equation, glyphs);
    for (int i = 0, at = 0; i < glyphs.count && equation->is_condition; i++) {
        if (!(glyphs.at[i].kind & SURE_CELLS))
            continue;
        Cell *cell = &puzzle->cells[equation->cells.first + at++];
        if (is_blank(*cell))
            return refuse_at(&glyphs.at[i], builder->reporter,
                             PHRASE(MSG_ERROR_BLANK_IN_CONDITION));
        cell->kind = cell->kind == CELL_DIGIT ? CELL_CONSTANT : cell->kind;
    }
    return DPZ_OK;
}

static dpz_status take_equation(Builder *builder, Equation *equation) {
    Puzzle *puzzle = builder->puzzle;
    *equation = (Equation){FORM_GENERAL, .tokens = puzzle->tokens + puzzle->token_count,
                           .cells.first = puzzle->cell_count};
    int first = builder->at;
    Entries entries;
    entries.count = 0;
    dpz_status status = take_sides(builder, equation, &entries);
    if (status != DPZ_OK)
        return status;
    Glyphs taken = glyphs_slice(builder->glyphs, first, builder->at);
    equation->token_count = (int)(puzzle->tokens + puzzle->token_count - equation->tokens);
    equation->cells.length = puzzle->cell_count - equation->cells.first;
    equation->form = form_of(equation);
    equation->zeros = decimal_places(puzzle, equation->a) + decimal_places(puzzle, equation->b) -
                      decimal_places(puzzle, equation->c);
    if ((status = settle_condition(builder, equation, taken)) != DPZ_OK)
        return status;
    if (glyphs_have(taken, GLYPH_BLANK) &&
        !glyphs_have(taken, OPERATORS | GLYPH_POWER | GLYPH_ROOT))
        return refuse_at(taken.at, builder->reporter, PHRASE(MSG_ERROR_OPERATOR_MISSING));
    return entries.count ? attach_working(builder, equation, &entries) : DPZ_OK;
}

dpz_status take_equations(Builder *builder) {
    Puzzle *puzzle = builder->puzzle;
    dpz_status status = DPZ_OK;
    do
        status = take_equation(builder, &puzzle->equations[puzzle->equation_count++]);
    while (status == DPZ_OK && take(builder, GLYPH_SEMICOLON));
    if (status != DPZ_OK || builder->at == builder->glyphs.count)
        return status;
    return refuse_at(here(builder), builder->reporter, PHRASE(MSG_ERROR_TEXT_AFTER_EQUATION));
}
