/* Chooses a from the right. Each digit fixes one place of a x 1 to a x 9, and so strikes out
 * digits of b whose rows disagree, without b being chosen at all. */
#include "search/product/product.h"

#include <string.h>

enum { MOST_SPLITS = 4 };
enum { LONG_FACTOR = 5 }; /* below it, the search itself refutes sooner than sizes would */

static uint64_t make_move(Product *product, const Move *move, State state, int owed);

static int digit_of(const Product *product, Number number, int place) {
    return place < number.length ? product->search->digits[cell_at(number, place)] : 0;
}

static void add_row_checks(Product *product, Move *move, int *check_count, bool has_slack) {
    move->first_check = *check_count;
    for (int row = 0; product->working && row < product->b.length; row++) {
        Number number = product->working[row].product;
        RowCheck check = {row, only(0), ALL_DIGITS, 0};
        if (move->place < number.length) {
            int cell = cell_at(number, move->place);
            check.allowed = product->search->open[cell];
            check.wish = has_slack ? product->search->slots[cell].wish : ALL_DIGITS;
        }
        if (number.length && (check.allowed & check.wish) != ALL_DIGITS)
            product->checks[(*check_count)++] = check;
    }
    move->check_count = *check_count - move->first_check;
}

static void list_moves(Product *product, bool has_slack) {
    const Number numbers[] = {
        [MOVE_A] = product->a, [MOVE_B] = product->b, [MOVE_REMAINDER] = product->remainder};
    Move *move = product->moves;
    int check_count = 0;
    for (int place = 0; place < larger(product->sign_before, product->a.length); place++) {
        for (int kind = MOVE_A; kind <= (place < product->sign_before ? MOVE_REMAINDER : MOVE_A);
             kind++) {
            if (place >= numbers[kind].length)
                continue;
            *move = (Move){.kind = kind, .cell = cell_at(numbers[kind], place), .place = place};
            if (kind == MOVE_A)
                add_row_checks(product, move, &check_count, has_slack);
            move++;
        }
        move[-1].ends_column = place < product->sign_before;
    }
    if (product->working) {
        *move = (Move){.kind = MOVE_TOP_CARRY, .place = product->a.length};
        add_row_checks(product, move++, &check_count, has_slack);
    }
    product->move_count = (int)(move - product->moves);
}

static DigitLanes narrow_lanes(DigitLanes lanes, Digits possible, Digits wished) {
    DigitLanes kept = (lanes & (EVERY_LANE(wished) | LAST_LANE)) | lanes << 10;
    return kept & EVERY_LANE(possible);
}

/* Returns the slack that the rows take at least. */
static int open_lanes(Product *product) {
    int owed = 0;
    for (int place = 0; product->working && place < product->b.length; place++) {
        int cell = cell_at(product->b, place);
        /* A joint digit pays for its own wish when it is chosen. */
        Digits wish = place < product->sign_before ? ALL_DIGITS : product->search->slots[cell].wish;
        product->lanes[place] =
            narrow_lanes(EVERY_LANE(ALL_DIGITS), product->search->open[cell], wish);
        owed += lanes_least_cost(product->lanes[place]);
    }
    return owed;
}

/* by_digit[v] becomes the d for which a x d has the digit v in this place. */
static void extend_multiples(Product *product, int place, int digit, Digits by_digit[10]) {
    Multiples *multiples = &product->multiples[place];
    for (unsigned d = 1; d <= 9; d++) {
        unsigned total = (unsigned)digit * d + multiples->carries[d], carry = total / 10;
        multiples[1].carries[d] = (uint8_t)carry;
        multiples->digits[d] = (uint8_t)(total - 10 * carry);
        by_digit[total - 10 * carry] |= only((int)d);
    }
}

static Digits multiples_in(const Digits by_digit[10], Digits wanted) {
    if (is_single(wanted))
        return by_digit[least_digit(wanted)];
    Digits multiples = NONZERO_DIGITS;
    FOR_EACH_DIGIT(digit, ALL_DIGITS & ~wanted)
    multiples &= ~by_digit[digit];
    return multiples;
}

/* Goes on to the next move, unless a row rules this digit of a out. */
static uint64_t pass_rows(Product *product, const Move *move, int digit, State state, int owed) {
    Digits by_digit[10] = {0};
    extend_multiples(product, move->place, digit, by_digit);
    RowCheck *first = product->checks + move->first_check, *check = first;
    for (; check < first + move->check_count && owed <= state.slack; check++) {
        DigitLanes *lanes = &product->lanes[check->row];
        check->saved = *lanes;
        *lanes = narrow_lanes(*lanes, multiples_in(by_digit, check->allowed),
                              multiples_in(by_digit, check->wish));
        owed += *lanes ? lanes_least_cost(*lanes) - lanes_least_cost(check->saved) : MOST_CELLS + 1;
    }
    uint64_t count = owed <= state.slack ? make_move(product, move + 1, state, owed) : 0;
    while (check-- > first)
        product->lanes[check->row] = check->saved;
    return count;
}

/* Likewise for a digit of b, which its row must then keep to. */
static uint64_t pass_own_row(Product *product, const Move *move, int digit, State state, int owed) {
    DigitLanes *lanes = &product->lanes[move->place], saved = *lanes;
    *lanes &= EVERY_LANE(only(digit));
    owed += *lanes ? lanes_least_cost(*lanes) - lanes_least_cost(saved) : MOST_CELLS + 1;
    uint64_t count = owed <= state.slack ? make_move(product, move + 1, state, owed) : 0;
    *lanes = saved;
    return count;
}

/* The column's total is *base + *slope x the digit of `move`. */
static void column_total(Product *product, const Move *move, int *base, int *slope) {
    int place = move->place;
    product->search->digits[move->cell] = 0;
    *base = product->carries[place] + digit_of(product, product->remainder, place);
    for (int i = larger(0, place - product->b.length + 1); i <= place && i < product->a.length; i++)
        *base += digit_of(product, product->a, i) * digit_of(product, product->b, place - i);
    *slope = move->kind == MOVE_REMAINDER
                 ? 1
                 : digit_of(product, move->kind == MOVE_A ? product->b : product->a, 0);
}

static bool close_column(Product *product, int place, int total, State *state) {
    product->carries[place + 1] = total / 10;
    if (place >= product->c.length)
        return total == 0;
    return slot_accept(product->search, cell_at(product->c, place), state, total % 10);
}

/* The digits of a move that give its column a digit that c can have. */
static Digits closing_digits(const Product *product, int place, State state, int base, int slope) {
    const Search *search = product->search;
    if (place >= product->c.length)
        return ALL_DIGITS;
    Digits wanted = slot_options(search, &search->slots[cell_at(product->c, place)], state),
           digits = 0;
    if (wanted == ALL_DIGITS)
        return ALL_DIGITS;
    for (int digit = 0, last = base % 10; digit < 10;
         digit++, last += slope - (last + slope >= 10 ? 10 : 0))
        digits |= (wanted >> last & 1) << digit;
    return digits;
}

static uint64_t make_move(Product *product, const Move *move, State state, int owed) {
    Search *search = product->search;
    if (move == product->scouting_to)
        return 1;
    if (move == product->moves + product->move_count)
        return sieve_run(product, state, owed);
    if (move->kind == MOVE_TOP_CARRY)
        return pass_rows(product, move, 0, state, owed);
    int base = 0, slope = 0;
    if (move->ends_column)
        column_total(product, move, &base, &slope);
    const Slot *slot = &search->slots[move->cell];
    Digits options = slot_options(search, slot, state) & search->open[move->cell];
    if (move->ends_column)
        options &= closing_digits(product, move->place, state, base, slope);
    uint64_t count = 0;
    while (options && !(count && product->scouting_to) && search_tick(search, 1)) {
        int digit = take_option(search, slot, &options);
        State next = slot_put(search, slot, state, digit);
        if (move->ends_column && !close_column(product, move->place, base + slope * digit, &next))
            continue;
        search->digits[move->cell] = (uint8_t)digit;
        uint64_t found = 0;
        if (!product->working || move->kind == MOVE_REMAINDER)
            found = make_move(product, move + 1, next, owed);
        else if (move->kind == MOVE_A)
            found = pass_rows(product, move, digit, next, owed);
        else
            found = pass_own_row(product, move, digit, next, owed);
        count = count_add(search, count, found);
    }
    return count;
}

static uint64_t solve(Product *product, State state, int splits);

/* Whether any way through the low digits exists. If not, each split would find that out anew. */
static bool low_digits_fit(Product *product, State state) {
    product->scouting_to = product->moves;
    while (product->scouting_to->place < product->a.length - 2)
        product->scouting_to++;
    bool fit = make_move(product, product->moves, state, open_lanes(product));
    product->scouting_to = NULL;
    return fit;
}

/* The first cell of a that is open, or NONE.  */
static int cell_to_split(const Product *product) {
    const Search *search = product->search;
    int cell = product->a.first;
    while (cell < cell_at(product->a, 0) && is_single(search->open[cell]))
        cell++;

    return is_single(search->open[cell]) || search->slots[cell].wish != ALL_DIGITS ? NONE : cell;
}

static uint64_t split_on(Product *product, int cell, State state, int splits) {
    Search *search = product->search;
    Number cells = product->stage->equation->cells;
    size_t size = sizeof(Digits) * (size_t)cells.length;
    const Digits *saved =
        memcpy(product->saved_open + splits * cells.length, search->open + cells.first, size);
    uint64_t count = 0;
    for (Digits options = search->open[cell]; options && !search->halted;) {
        memcpy(search->open + cells.first, saved, size);
        search->open[cell] = only(take_option(search, &search->slots[cell], &options));
        count = count_add(search, count, solve(product, state, splits + 1));
    }
    return count;
}

static uint64_t solve(Product *product, State state, int splits) {
    Search *search = product->search;
    const Equation *equation = product->stage->equation;
    product->a = equation->a;
    product->b = equation->b;
    if (!search_tick(search, 2 * (uint64_t)equation->cells.length) || !product_narrow(product))
        return 0;
    bool worth_splitting = product_plan(product, state.slack) && splits < MOST_SPLITS;
    int cell = cell_to_split(product);
    if (!splits) {
        product->first_factor = product->a;
        product->starts_from_left = worth_splitting;
    }
    list_moves(product, state.slack > 0);
    bool tries_sizes = search->size_steps == SIZES_BY_PLAN
                           ? worth_splitting && product->a.length >= LONG_FACTOR
                           : search->size_steps > 0;
    if (tries_sizes && !splits && !product_sizes_fit(product))
        return 0;
    if (worth_splitting && cell != NONE)
        return splits || low_digits_fit(product, state) ? split_on(product, cell, state, splits)
                                                        : 0;
    sieve_prepare(product, state);
    return make_move(product, product->moves, state, open_lanes(product));
}

/* With only a few letters in a large working, trying their values first pays: their cells then
 * prune like digits. Returns a cell of the next such letter, or NONE. */
static int letter_to_try_first(const Product *product, State state) {
    const Search *search = product->search;
    if (!search->letter_count || !product->working || (product->a.length < 5 && !search->exclusive))
        return NONE;
    Number cells = product->stage->equation->cells;
    Digits open_letters = 0;
    int found = NONE;
    for (int cell = cells.first; cell < cells.first + cells.length; cell++) {
        int letter = (int)search->slots[cell].letter;
        if (letter != NONE && letter_value(search, state, letter) < 0) {
            open_letters |= only(letter);
            found = cell;
        }
    }
    return digit_count(open_letters) <= 2 ? found : NONE;
}

static uint64_t run(Stage *stage, State state) {
    Product *product = stage->engine;
    Search *search = stage->search;
    if (product->impossible)
        return 0;
    int cell = letter_to_try_first(product, state);
    Factored whole = 0;
    if (cell == NONE)
        return !stage_open(stage, state)             ? 0
               : is_worth_factoring(product, &whole) ? try_divisors_of(product, state, whole, solve)
                                                     : solve(product, state, 0);
    const Slot *slot = &search->slots[cell];
    uint64_t count = 0;
    for (Digits options = slot_options(search, slot, state); options && !search->halted;)
        count = count_add(
            search, count,
            run(stage, slot_put(search, slot, state, take_option(search, slot, &options))));
    return count;
}

static bool lengths_rule_out(const Equation *equation) {
    for (int place = 0; equation->working && place < equation->b.length; place++) {
        Working working = equation->working[place];
        int extra = working.product.length - equation->a.length;
        if ((working.product.length && extra != 0 && extra != 1) ||
            working.divided.length > equation->a.length + 1)
            return true;
    }
    return equation->remainder.length > equation->a.length;
}

/* None, if it can factor c. */
static int list_first_choices(const Stage *stage, int *cells, int most) {
    const Product *product = stage->engine;
    int count = 0;
    bool is_known = !product->working && !product->remainder.length &&
                    product->c.length <= MOST_FACTORED_DIGITS;
    for (int cell = product->c.first; cell <= cell_at(product->c, 0); cell++)
        is_known &= is_single(stage->search->slots[cell].allowed);
    Number factor = product->first_factor;
    for (int i = 0; i < factor.length && count < most && !is_known; i++) {
        int cell = product->starts_from_left ? factor.first + i : cell_at(factor, i);
        if (!is_single(stage->search->slots[cell].allowed))
            cells[count++] = cell;
    }
    return count;
}

void product_compile(Stage *stage) {
    Arena *arena = &stage->search->arena;
    const Equation *equation = stage->equation;
    Product *product = ARENA_ARRAY(arena, Product, 1);
    if (!product)
        return;
    int places = larger(equation->a.length, equation->b.length) + 2, cells = equation->cells.length;
    *product = (Product){.stage = stage,
                         .search = stage->search,
                         .c = equation->c,
                         .remainder = equation->remainder,
                         .working = equation->working,
                         .impossible = lengths_rule_out(equation),
                         .saved_open = ARENA_ARRAY(arena, Digits, MOST_SPLITS * cells),
                         .moves = ARENA_ARRAY(arena, Move, 3 * places),
                         .checks = ARENA_ARRAY(arena, RowCheck, equation->working ? cells : 0),
                         .lanes = ARENA_ARRAY(arena, DigitLanes, places),
                         .multiples = ARENA_ARRAY(arena, Multiples, places),
                         .carries = ARENA_ARRAY(arena, int, places)};
    sieve_compile(product);
    stage->engine = product;
    stage->run = run;
    stage->list_first_choices = list_first_choices;
}
