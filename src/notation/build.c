/* Checks a draft's grammar and limits, and makes the puzzle. */
#include "notation/draft.h"
#include "notation/numbers.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Glyphs glyphs;
    int at;
    Puzzle *puzzle;
    dpz_error *error;
} Builder;

static bool sees(const Builder *builder, Kinds kinds) {
    return kind_at(builder->glyphs, builder->at) & kinds;
}

/* The next glyph, or the last one at the end. */
static const Glyph *here(const Builder *builder) {
    return &builder->glyphs.at[smaller(builder->at, builder->glyphs.count - 1)];
}

static void add_token(Builder *builder, char kind, Number number) {
    builder->puzzle->tokens[builder->puzzle->token_count++] = (Token){kind, number};
}

static char token_for(Kinds kind) {
    static const struct {
        Kinds kind;
        char token;
    } tokens[] = {{GLYPH_PLUS, '+'},          {GLYPH_MINUS, '-'},  {GLYPH_TIMES, 'x'},
                  {GLYPH_DIVIDE, '/'},        {GLYPH_EQUALS, '='}, {GLYPH_REMAINDER, 'r'},
                  {GLYPH_OPEN, '('},          {GLYPH_CLOSE, ')'},  {GLYPH_OPEN_WORKING, '['},
                  {GLYPH_CLOSE_WORKING, ']'}, {GLYPH_COMMA, ','},  {GLYPH_SEMICOLON, ';'}};
    int i = 0;
    while (i + 1 < COUNT_OF(tokens) && tokens[i].kind != kind)
        i++;
    return tokens[i].token;
}

static bool take(Builder *builder, Kinds kinds) {
    if (!sees(builder, kinds))
        return false;
    add_token(builder, token_for(builder->glyphs.at[builder->at++].kind), (Number){0});
    return true;
}

static int by_code(const void *left, const void *right) {
    uint32_t a = ((const Symbol *)left)->code, b = ((const Symbol *)right)->code;
    return (a > b) - (a < b);
}

static Symbol *find_symbol(const Puzzle *puzzle, uint32_t code) {
    return bsearch(&(Symbol){.code = code}, puzzle->symbols, (size_t)puzzle->symbol_count,
                   sizeof(Symbol), by_code);
}

static Cell cell_for(const Puzzle *puzzle, const Glyph *glyph) {
    if (glyph->kind != GLYPH_LETTER)
        return glyph->kind == GLYPH_BLANK ? (Cell){.kind = CELL_BLANK}
                                          : (Cell){CELL_DIGIT, (uint8_t)(glyph->code - '0'), 0};
    const Symbol *symbol = find_symbol(puzzle, glyph->code);
    return (Cell){symbol->class_digits ? CELL_CLASS : CELL_LETTER, 0,
                  (uint16_t)(symbol - puzzle->symbols)};
}

static dpz_status take_number(Builder *builder, Number *number) {
    Puzzle *puzzle = builder->puzzle;
    int first = builder->at;
    if (sees(builder, GLYPH_MINUS))
        return refuse_at(
            here(builder), builder->error,
            "a number cannot have a sign of its own; move it to the other side, or write (0 - 5)");
    while (sees(builder, SURE_CELLS))
        builder->at++;
    Glyphs cells = glyphs_slice(builder->glyphs, first, builder->at);
    if (!cells.count)
        return refuse_at(here(builder), builder->error,
                         "a number is missing here; write digits, letters or * for a blank");
    int space = misplaced_space(cells);
    if (space)
        return refuse_at(
            &cells.at[space], builder->error,
            "an operator is missing before this; write one of + - x /, or close the gap");
    if (cells.count > MOST_DIGITS)
        return refuse_at(cells.at, builder->error, "this number has %d digits; the limit is %d",
                         cells.count, MOST_DIGITS);
    if (puzzle->cell_count + cells.count > MOST_CELLS)
        return refuse_at(cells.at, builder->error, "too many cells; the limit is %d a puzzle",
                         MOST_CELLS);
    *number = (Number){puzzle->cell_count, cells.count};
    for (int i = 0; i < cells.count; i++)
        puzzle->cells[puzzle->cell_count++] = cell_for(puzzle, &cells.at[i]);
    add_token(builder, TOKEN_NUMBER, *number);
    return DPZ_OK;
}

static dpz_status take_side(Builder *builder) {
    const Glyph *opened[MOST_NESTING];
    int depth = 0;
    do {
        for (; sees(builder, GLYPH_OPEN); take(builder, GLYPH_OPEN)) {
            if (depth == MOST_NESTING)
                return refuse_at(here(builder), builder->error,
                                 "parentheses nest too deeply; the limit is %d levels",
                                 MOST_NESTING);
            opened[depth++] = here(builder);
        }
        dpz_status status = take_number(builder, &(Number){0});
        if (status != DPZ_OK)
            return status;
        while (depth && take(builder, GLYPH_CLOSE))
            depth--;
    } while (take(builder, OPERATORS));
    if (sees(builder, SURE_CELLS | GLYPH_OPEN))
        return refuse_at(here(builder), builder->error,
                         "an operator is missing before this; write x for times");
    if (sees(builder, GLYPH_CLOSE))
        return refuse_at(here(builder), builder->error,
                         "this parenthesis closes nothing; remove it or add a (");
    if (sees(builder, GLYPH_COMMA))
        return refuse_at(here(builder), builder->error,
                         "a comma inside a number must come before three digits; decimal fractions "
                         "are not supported");
    return depth ? refuse_at(opened[depth - 1], builder->error,
                             "this parenthesis is never closed; add a )")
                 : DPZ_OK;
}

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

/* The entries go into `steps` in the order in which they are written. */
static dpz_status take_working(Builder *builder, const Equation *equation, Working *steps,
                               int *count) {
    do {
        if (*count == MOST_DIGITS)
            return refuse_at(here(builder), builder->error,
                             "too many rows; the limit is %d digits a number", MOST_DIGITS);
        Working *step = &steps[(*count)++];
        *step = (Working){0};
        if (skip_empty_row(builder, equation))
            continue;
        dpz_status status = DPZ_OK;
        if (equation->form == FORM_QUOTIENT && *count > 1) {
            status = take_number(builder, &step->divided);
            if (status == DPZ_OK && (!take(builder, GLYPH_COMMA) || sees(builder, GLYPH_MINUS)))
                return refuse_at(here(builder), builder->error,
                                 "a row is missing: each later quotient digit has the number being "
                                 "divided, then the product");
        }
        if (status != DPZ_OK || (status = take_number(builder, &step->product)) != DPZ_OK)
            return status;
    } while (take(builder, GLYPH_COMMA));
    return take(builder, GLYPH_CLOSE_WORKING)
               ? DPZ_OK
               : refuse_at(here(builder), builder->error,
                           "the rows are separated by commas and end with ]");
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

static dpz_status attach_working(Builder *builder, Equation *equation, const Working *steps,
                                 int count, const Glyph *bracket) {
    bool divides = equation->form == FORM_QUOTIENT;
    if (count != equation->b.length)
        return refuse_at(
            bracket, builder->error,
            "the rows are for %d digits, but the %s has %d; write - for a digit that is 0", count,
            divides ? "quotient" : "multiplier", equation->b.length);
    Working *working = ARENA_ARRAY(&builder->puzzle->arena, Working, count);
    if (!working)
        return out_of_memory(builder->error);
    for (int i = 0; i < count; i++)
        working[divides ? count - 1 - i : i] = steps[i];
    equation->working = working;
    return DPZ_OK;
}

static dpz_status take_right_side(Builder *builder, Equation *equation, bool has_working) {
    const Puzzle *puzzle = builder->puzzle;
    if (!take(builder, GLYPH_EQUALS))
        return refuse_at(here(builder), builder->error,
                         "an '=' is missing; each equation needs one");
    const Token *right = puzzle->tokens + puzzle->token_count;
    dpz_status status = take_side(builder);
    if (status != DPZ_OK)
        return status;
    if (equation->form != FORM_GENERAL && has_kinds(puzzle, right, "n"))
        note_result(equation, right->number);
    else if (has_working)
        return refuse_at(here(builder), builder->error, "after the rows, write '=' and one number");
    else
        equation->form = FORM_GENERAL;
    if (sees(builder, GLYPH_REMAINDER) && equation->form != FORM_QUOTIENT)
        return refuse_at(here(builder), builder->error,
                         "a remainder only follows a plain division, as in '17 / 5 = 3 r 2'");
    if (has_kinds(puzzle, equation->tokens, "n=nxn") ||
        has_kinds(puzzle, equation->tokens, "n=n/n")) {
        note_operation(equation, right);
        note_result(equation, equation->tokens->number);
    }
    return take(builder, GLYPH_REMAINDER) ? take_number(builder, &equation->remainder) : DPZ_OK;
}

static dpz_status take_equation(Builder *builder, Equation *equation) {
    Puzzle *puzzle = builder->puzzle;
    *equation = (Equation){.form = FORM_GENERAL,
                           .tokens = puzzle->tokens + puzzle->token_count,
                           .cells.first = puzzle->cell_count};
    dpz_status status = take_side(builder);
    if (status != DPZ_OK)
        return status;
    if (has_kinds(puzzle, equation->tokens, "nxn") || has_kinds(puzzle, equation->tokens, "n/n"))
        note_operation(equation, equation->tokens);
    const Glyph *bracket = here(builder);
    Working steps[MOST_DIGITS];
    int step_count = 0;
    if (take(builder, GLYPH_OPEN_WORKING))
        status = equation->form == FORM_GENERAL
                     ? refuse_at(bracket, builder->error,
                                 "rows in square brackets only follow 'a x b' or 'a / b'; use ( ) "
                                 "for grouping")
                     : take_working(builder, equation, steps, &step_count);
    if (status != DPZ_OK || (status = take_right_side(builder, equation, step_count > 0)) != DPZ_OK)
        return status;
    equation->token_count = (int)(puzzle->tokens + puzzle->token_count - equation->tokens);
    equation->cells.length = puzzle->cell_count - equation->cells.first;
    bool only_adds = true;
    for (int i = 0; i < equation->token_count; i++)
        only_adds &= equation->tokens[i].kind != 'x' && equation->tokens[i].kind != '/';
    equation->form = only_adds ? FORM_SUM : equation->form;
    return step_count ? attach_working(builder, equation, steps, step_count, bracket) : DPZ_OK;
}

static dpz_status take_equations(Builder *builder) {
    Puzzle *puzzle = builder->puzzle;
    dpz_status status = DPZ_OK;
    do {
        int first = builder->at;
        status = take_equation(builder, &puzzle->equations[puzzle->equation_count++]);
        Glyphs taken = glyphs_slice(builder->glyphs, first, builder->at);
        if (status == DPZ_OK && glyphs_have(taken, GLYPH_BLANK) && !glyphs_have(taken, OPERATORS))
            status = refuse_at(taken.at, builder->error,
                               "an equation with blanks needs an operator, as in '7 x ** = 8*'");
    } while (status == DPZ_OK && take(builder, GLYPH_SEMICOLON));
    if (status != DPZ_OK || builder->at == builder->glyphs.count)
        return status;
    return refuse_at(here(builder), builder->error,
                     sees(builder, GLYPH_EQUALS)
                         ? "a second '='; separate equations with ';', as in 'A + B = C; A x B = D'"
                         : "the equation should end before this");
}

/* Lists each letter and class once, in order. */
static void list_symbols(Puzzle *puzzle, Glyphs glyphs, const Rules *rules) {
    int count = 0;
    for (int i = 0; i < glyphs.count; i++)
        if (glyphs.at[i].kind == GLYPH_LETTER)
            puzzle->symbols[count++].code = glyphs.at[i].code;
    for (int i = 0; i < rules->classes.count; i++)
        if (rules->classes.items[i].code != '*')
            puzzle->symbols[count++].code = rules->classes.items[i].code;
    qsort(puzzle->symbols, (size_t)count, sizeof(Symbol), by_code);
    for (int i = 0; i < count; i++) {
        if (i && puzzle->symbols[i].code == puzzle->symbols[puzzle->symbol_count - 1].code)
            continue;
        Symbol *symbol = &puzzle->symbols[puzzle->symbol_count++];
        symbol->code = puzzle->symbols[i].code;
        symbol->width = glyph_text(symbol->code, symbol->text);
    }
    for (int i = 0; i < rules->classes.count; i++) {
        Class class = rules->classes.items[i];
        *(class.code == '*' ? &puzzle->blank_digits
                            : &find_symbol(puzzle, class.code)->class_digits) = class.digits;
    }
}

static Puzzle *new_puzzle(const Draft *draft) {
    Glyphs glyphs = glyphs_of(&draft->glyphs);
    int letters = draft->rules.classes.count, equations = 1, signs = 0;
    for (int i = 0; i < glyphs.count; i++) {
        letters += glyphs.at[i].kind == GLYPH_LETTER;
        equations += glyphs.at[i].kind == GLYPH_SEMICOLON;
        signs += !may_be_cell(&glyphs.at[i]);
    }
    Arena arena = {0};
    Puzzle *puzzle = ARENA_ARRAY(&arena, Puzzle, 1);
    if (!puzzle)
        return NULL;
    *puzzle = (Puzzle){.arena = arena,
                       .lone_zero = draft->rules.lone_zero,
                       .exclusive = draft->rules.exclusive,
                       .distinct = draft->rules.distinct,
                       .in_columns = draft->in_columns};
    size_t note_size = (size_t)draft->notes.bytes.count;
    char *note = note_size ? arena_take(&puzzle->arena, note_size + 1) : NULL;
    puzzle->note = note ? memcpy(note, draft->notes.bytes.items, note_size) : NULL;
    puzzle->cells = ARENA_ARRAY(&puzzle->arena, Cell, glyphs.count);
    puzzle->tokens = ARENA_ARRAY(&puzzle->arena, Token, 2 * signs + 1);
    puzzle->equations = ARENA_ARRAY(&puzzle->arena, Equation, equations);
    puzzle->symbols = ARENA_ARRAY(&puzzle->arena, Symbol, letters);
    if (!puzzle->arena.failed)
        return puzzle;
    dpz_puzzle_free(puzzle);
    return NULL;
}

dpz_status build_puzzle(Draft *draft, Puzzle **puzzle) {
    dpz_status status = draft->failed ? out_of_memory(draft->error)
                                      : rules_merge(&draft->rules, draft->options, draft->error);
    if (status != DPZ_OK || (status = resolve_cells(draft)) != DPZ_OK)
        return status;
    note_doubts(draft);
    draft_note_unread(draft, draft->text_below);
    Builder builder = {glyphs_of(&draft->glyphs), 0, draft->notes.failed ? NULL : new_puzzle(draft),
                       draft->error};
    if (!builder.puzzle)
        return out_of_memory(draft->error);
    list_symbols(builder.puzzle, builder.glyphs, &draft->rules);
    status = take_equations(&builder);
    if (status == DPZ_OK)
        *puzzle = builder.puzzle;
    else
        dpz_puzzle_free(builder.puzzle);
    return status;
}
