/* Chains the stages, and keeps what each cell may hold. */
#include "search/engine.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_EXACT_RUNS = 400 };

/* A stage is at most a few calls deep for each of its cells, and some more for itself. */
enum { DEPTH_OF_A_STAGE = 10, MOST_SEGMENT_DEPTH = 1000 };

/* Numbers the letters from 0. One too many has no digit left, which letter_count then shows. */
static void number_letters(Search *search, const Puzzle *puzzle) {
    int most = puzzle->rules.equal_letters ? MOST_LETTERS : puzzle->rules.radix;
    for (int i = 0; i < puzzle->cell_count; i++) {
        Cell cell = puzzle->cells[i];
        search->slots[i].letter = NONE;
        if (cell.kind != CELL_LETTER || search->letter_count > most)
            continue;
        int letter = 0;
        while (letter < search->letter_count && search->letter_symbols[letter] != cell.symbol)
            letter++;
        search->letter_count += letter == search->letter_count;
        if (letter < most) {
            search->letter_symbols[letter] = cell.symbol;
            search->slots[i].letter = (int8_t)letter;
        }
    }
    search->is_wide = search->letter_count > MOST_PACKED ||
                      (search->letter_count && puzzle->rules.radix > MOST_PACKED);
}

/* Cards, boxes and a question tie equations together by more than their letters. And a long chain
 * of stages needs keys at its cuts. */
static bool needs_one_stage(const Search *search, const Puzzle *puzzle) {
    bool is_long =
        puzzle->equation_count > 1 &&
        puzzle->cell_count + DEPTH_OF_A_STAGE * puzzle->equation_count > MOST_SEGMENT_DEPTH;
    bool asks_for_signs = puzzle->question && equation_has(puzzle->question, SIGN_MISSING);
    return search->cards || puzzle->box_width || search->goal || asks_for_signs ||
           (search->is_wide && is_long);
}

/* A condition on a letter or two narrows the equations. One on words is better checked after. */
static int turn_of(const Stage *stage) {
    enum { SHORT_CONDITION = 3 };
    return stage->cells.length +
           (stage->equation->is_condition && stage->cells.length > SHORT_CONDITION ? MOST_CELLS
                                                                                   : 0);
}

static int in_turn(const void *left, const void *right) {
    const Stage *a = left, *b = right;
    return turn_of(a) != turn_of(b) ? turn_of(a) - turn_of(b) : a->cells.first - b->cells.first;
}

/* Sizes and endings see 15 and 9 digits of a number, and the general engine copies all that it
 * knows at each choice. Beyond that, going column by column does better. */
static bool is_for_columns(const Equation *equation) {
    enum { LONGEST_NUMBER = 15, MOST_GENERAL_CELLS = 400 };
    return longest_number(equation) > LONGEST_NUMBER || equation->cells.length > MOST_GENERAL_CELLS;
}

/* The product engine learns little from a letter until all of a is chosen. A working makes up for
 * that while a is short. Without one, a batch does better on the numbers that it can hold. */
static bool is_mostly_letters(const Search *search, const Equation *equation) {
    enum { LONGEST_SHORT_FACTOR = 4, LONGEST_IN_A_BATCH = 12 };
    int letters = 0;
    for (int i = 0; i < equation->cells.length; i++)
        letters += search->slots[equation->cells.first + i].letter != NONE;
    return 4 * letters > 3 * equation->cells.length &&
           (equation->working ? equation->a.length > LONGEST_SHORT_FACTOR
                              : equation->c.length <= LONGEST_IN_A_BATCH && equation->b.length > 1);
}

static void compile_stage(Stage *stage, const Puzzle *puzzle) {
    Search *search = stage->search;
    const Equation *equation = stage->equation;
    if (puzzle->board) {
        figure_compile(stage);
        return;
    }
    if (puzzle->rules.any_number) {
        any_number_compile(stage, puzzle);
        return;
    }
    if (search->is_one_stage ? puzzle->gap_count : equation_has(equation, SIGN_MISSING)) {
        signs_compile(stage, puzzle);
        return;
    }
    bool is_product =
        is_plain_product(puzzle, equation) || is_product_of_its_digits(puzzle, equation);
    if (!search->is_one_stage)
        equation = stage->equation = without_root(puzzle, equation, &search->arena);
    if (!search->is_one_stage && !search->is_general && is_product &&
        !is_mostly_letters(search, equation)) {
        product_compile(stage);
        return;
    }
    stage->formula =
        search->goal
            ? lower_with_question(puzzle, equation, &search->arena)
            : lower_equations(puzzle, equation, search->is_one_stage ? puzzle->equation_count : 1,
                              &search->arena);
    if (search->arena.failed)
        return;
    if (!search->is_one_stage && is_plain_sum(&stage->formula))
        sum_compile(stage);
    else if (!search->is_one_stage && has_polynomial(puzzle, equation) && is_for_columns(equation))
        columnwise_compile(stage, puzzle);
    else
        general_compile(stage);
}

static uint32_t letters_in(const Search *search, Number cells) {
    uint32_t letters = 0;
    for (const Slot *slot = search->slots + cells.first; search->letter_count && cells.length--;
         slot++)
        letters |= slot->letter == NONE ? 0 : 1U << slot->letter;
    return letters;
}

static void list_stages(Search *search, const Puzzle *puzzle) {
    const Equation *end = puzzle->equations + puzzle->equation_count;
    uint32_t calculated = 0;
    if ((search->is_one_stage = needs_one_stage(search, puzzle))) {
        search->stages[search->stage_count++] =
            (Stage){search, puzzle->equations, .cells = {0, puzzle->cell_count}};
        return;
    }
    for (const Equation *equation = puzzle->equations; equation < end; equation++)
        calculated |= equation->is_condition ? 0 : letters_in(search, equation->cells);
    const Equation *last_folded = end - asks_for_own_cells(puzzle) - 1;
    for (const Equation *equation = puzzle->equations; equation < end; equation++)
        if (equation > last_folded || !fold_into_letter(search, equation, calculated))
            search->stages[search->stage_count++] =
                (Stage){search, equation, .cells = equation->cells};
    if (search->stage_count < puzzle->equation_count)
        share_among_letters(search);
}

static void compile_stages(Search *search, const Puzzle *puzzle) {
    list_stages(search, puzzle);
    if (search->stage_count > 1)
        qsort(search->stages, (size_t)search->stage_count, sizeof(Stage), in_turn);
    uint32_t later_letters = 0;
    for (int i = search->stage_count - 1, depth = 0; i >= 0 && !search->arena.failed; i--) {
        Stage *stage = &search->stages[i];
        Number cells = stage->cells;
        stage->next = i + 1 < search->stage_count ? stage + 1 : NULL;
        stage->later_letters = later_letters;
        stage->ends_segment = depth && depth + cells.length > MOST_SEGMENT_DEPTH;
        search->has_cuts |= stage->ends_segment;
        depth = (stage->ends_segment ? 0 : depth) + DEPTH_OF_A_STAGE + cells.length;
        later_letters |= i ? letters_in(search, cells) : 0;
        compile_stage(stage, puzzle);
    }
}

static void deal_cards(Search *search, const Puzzle *puzzle) {
    for (int i = 0; search->cards && i < puzzle->equation_count; i++) {
        const Equation *equation = &puzzle->equations[i];
        for (int cell = equation->cells.first; cell <= cell_at(equation->cells, 0); cell++)
            search->slots[cell].takes_card = takes_a_card(puzzle, equation, cell);
    }
}

static Search *new_search(const Puzzle *puzzle, Budget *budget, bool is_general, const Goal *goal) {
    Arena arena = {0};
    Search *search = ARENA_ARRAY(&arena, Search, 1);
    if (search) {
        *search = (Search){.arena = arena,
                           .budget = budget,
                           .puzzle = puzzle,
                           .cell_count = puzzle->cell_count,
                           .goal = goal,
                           .all = digits_of_base(puzzle->rules.radix),
                           .cards = puzzle->rules.cards.count ? puzzle->rules.cards.copies : NULL,
                           .is_general = is_general,
                           .size_steps = SIZES_BY_PLAN};
        search->stages = ARENA_ARRAY(&search->arena, Stage, puzzle->equation_count);
        search->slots = ARENA_ARRAY(&search->arena, Slot, search->cell_count);
        search->by_rules = ARENA_ARRAY(&search->arena, Digits, search->cell_count);
        search->open = ARENA_ARRAY(&search->arena, Digits, search->cell_count);
        search->digits = ARENA_ARRAY(&search->arena, uint8_t, search->cell_count);
    }
    if (search && !search->arena.failed) {
        number_letters(search, puzzle);
        deal_cards(search, puzzle);
        search_load(search, puzzle);
        compile_stages(search, puzzle);
    }
    if (search && !search->arena.failed)
        return search;
    search_free(search);
    budget_fail(budget);
    return NULL;
}

Search *search_new(const Puzzle *puzzle, Budget *budget) {
    return new_search(puzzle, budget, false, NULL);
}

Search *search_new_general(const Puzzle *puzzle, Budget *budget) {
    return new_search(puzzle, budget, true, NULL);
}

Search *search_new_for_goal(const Puzzle *puzzle, Budget *budget, const Goal *goal) {
    return new_search(puzzle, budget, true, goal);
}

void search_free(Search *search) {
    if (search) {
        free(search->memo.entries);
        free(search->tails.entries);
        free(search->beyond_cuts.entries);
        arena_free(&search->arena);
    }
}

void share_among_letters(Search *search) {
    Digits allowed[MOST_LETTERS];
    for (int letter = 0; letter < MOST_LETTERS; letter++)
        allowed[letter] = ~search->barred[letter];
    Slot *end = search->slots + (search->letter_count ? search->cell_count : 0);
    for (Slot *slot = search->slots; slot < end; slot++)
        if (slot->letter != NONE)
            allowed[slot->letter] &= slot->allowed;
    for (Slot *slot = search->slots; slot < end; slot++)
        if (slot->letter != NONE)
            slot->allowed = allowed[slot->letter];
}

void search_load(Search *search, const Puzzle *puzzle) {
    search->exclusive = puzzle->rules.exclusive && search->letter_count ? search->all : 0;
    search->letters_differ = puzzle->rules.equal_letters ? 0 : search->all;
    search->distinct = puzzle->rules.distinct ? search->all : 0;
    puzzle_allowed_digits(puzzle, search->by_rules);
    for (int i = 0; i < puzzle->cell_count; i++) {
        Cell cell = puzzle->cells[i];
        search_require(search, i, shows_digit(cell) ? only(cell.digit) : ANY_DIGIT);
        search->slots[i].watched = is_blank(cell) && (search->exclusive || search->distinct);
    }
    share_among_letters(search);
}

void search_require(Search *search, int cell, Digits digits) {
    search->slots[cell].allowed = search->by_rules[cell] & digits;
    search->slots[cell].wish = search->all;
}

void search_wish(Search *search, int cell, int digit) {
    search->slots[cell].allowed = search->by_rules[cell];
    search->slots[cell].wish = only(digit);
}

void search_restrict(Search *search, int cell, Digits digits) {
    search->slots[cell].allowed &= digits;
    share_among_letters(search);
}

void search_shuffle(Search *search, Random *random) {
    search->random = search->has_cuts ? NULL : random;
}

void search_imitate(Search *search, const Search *model) {
    memcpy(search->slots, model->slots, sizeof(Slot) * (size_t)model->cell_count);
    search->random = model->random;
}

/* Only the sum engine does, and a later stage would not know the total so far. It takes the place
 * of the slack in a key. */
void search_merge_equal_totals(Search *search, bool merges) {
    search->merges_totals =
        merges && search->stage_count == 1 && search->cell_count * MOST_RADIX <= INT16_MAX;
}

void search_spend_on_sizes(Search *search, int steps) {
    search->size_steps = steps;
}

int search_first_choices(const Search *search, int *cells, int most) {
    const Stage *first = search->stages;
    for (const Stage *later = first->next; later; later = later->next)
        if (!later->equation->is_condition)
            return 0;
    return first->list_first_choices ? first->list_first_choices(first, cells, most) : 0;
}

bool stage_open(Stage *stage, State state) {
    Search *search = stage->search;
    Number cells = stage->cells;
    for (int cell = cells.first; cell < cells.first + cells.length; cell++)
        if (!(search->open[cell] = slot_options(search, &search->slots[cell], state)))
            return false;
    return true;
}

/* The engines may assume that every cell has some digit open to it. */
static bool is_hopeless(const Search *search) {
    int watched = 0;
    for (int i = 0; i < search->cell_count; i++) {
        if (!search->slots[i].allowed && !search->puzzle->board)
            return true;
        watched += search->slots[i].watched;
    }
    int radix = digit_count(search->all);
    return (search->letters_differ && search->letter_count > radix) ||
           (search->distinct && watched > radix);
}

static uint64_t run_stages(Search *search, int slack) {
    memo_clear(&search->memo);
    memo_clear(&search->tails);
    memo_clear(&search->beyond_cuts);
    if (!search_tick(search, 20 + 2 * (uint64_t)search->cell_count) || is_hopeless(search))
        return 0;
    for (int i = 0; i < search->stage_count; i++)
        if (search->stages[i].prepare)
            search->stages[i].prepare(&search->stages[i]);
    return search->halted ? 0 : stage_run_segment(search->stages, (State){.slack = (int16_t)slack});
}

/* Tries each wish from `cell` on as kept and as missed, so that every run is exact. */
static uint64_t settle_wishes(Search *search, int cell, int slack) {
    while (cell < search->cell_count && search->slots[cell].wish == search->all)
        cell++;
    if (cell == search->cell_count || !slack)
        return run_stages(search, 0);
    Slot *slot = &search->slots[cell], wished = *slot;
    uint64_t count = 0;
    slot->wish = search->all;
    for (int missed = 0; missed < 2 && !search->halted; missed++) {
        slot->allowed = wished.allowed & (missed ? ~wished.wish : wished.wish);
        count = count_add(search, count,
                          slot->allowed ? settle_wishes(search, cell + 1, slack - missed) : 0);
    }
    *slot = wished;
    return count;
}

/* Exact runs can narrow by size, and get better plans. They win while there are few of them. */
static bool prefers_exact_runs(const Search *search, int slack) {
    int wishes = 0;
    for (int i = 0; slack && i < search->cell_count; i++)
        wishes += search->slots[i].wish != search->all;
    double ways = 1, runs = 1;
    for (int missed = 1; missed <= smaller(slack, wishes) && runs <= MOST_EXACT_RUNS; missed++)
        runs += ways = ways * (wishes - missed + 1) / missed;
    return runs <= MOST_EXACT_RUNS && 2 * wishes < search->cell_count;
}

uint64_t search_run(Search *search, int slack, Visitor *visit, void *context) {
    search->visit = visit;
    search->context = context;
    search->halted = false;
    return prefers_exact_runs(search, slack) ? settle_wishes(search, 0, slack)
                                             : run_stages(search, slack);
}

typedef struct {
    uint8_t *next;
    size_t size;
    int wanted;
} Gathering;

static bool gather(void *context, const uint8_t *digits) {
    Gathering *gathering = context;
    if (gathering->next)
        gathering->next =
            (uint8_t *)memcpy(gathering->next, digits, gathering->size) + gathering->size;
    return --gathering->wanted > 0;
}

int search_first(Search *search, int slack, int most, uint8_t *solutions) {
    return (int)search_run(search, slack, gather,
                           &(Gathering){solutions, (size_t)search->cell_count, most});
}

bool search_finished(const Search *search) {
    return !search->halted;
}
