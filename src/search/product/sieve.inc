/* The sieve's arithmetic. It is included once for each size of number, with:
 *   Value        the type
 *   VALUE(name)  the name, prefixed as that type's operations are
 *   STEP_COST    what one cut takes from the budget
 *   DEPTH_COST   what one call adds to search->wide_depth */

#define Sieve VALUE(Sieve)
#define DigitSpan VALUE(DigitSpan)
#define SievePiece VALUE(SievePiece)
#define ADD VALUE(add)
#define SUBTRACT VALUE(subtract)
#define MULTIPLY VALUE(multiply)
#define LESS VALUE(less)

typedef struct {
    Value from, to; /* `to` is the first value past it */
} DigitSpan;

typedef struct {
    Product *product;
    Value *powers, *scaled; /* 10^i and a x 10^i */
    DigitSpan *windows;     /* by cycle */
    DigitSpan b, c;
    Value stride; /* between candidates */
} Sieve;

/* Candidates that have passed the probes before `probe`. The span starts at one. */
typedef struct {
    const Probe *probe;
    DigitSpan span;
    State state;
    int owed;
} SievePiece;

static uint64_t VALUE(sift)(Sieve *sieve, SievePiece piece);

static Sieve *VALUE(new_sieve)(Product *product, int levels) {
    Arena *arena = &product->search->arena;
    Sieve *sieve = ARENA_ARRAY(arena, Sieve, 1);
    if (!sieve)
        return NULL;
    sieve->product = product;
    sieve->powers = ARENA_ARRAY(arena, Value, levels);
    sieve->scaled = ARENA_ARRAY(arena, Value, levels);
    sieve->windows = ARENA_ARRAY(arena, DigitSpan, levels);
    for (int i = 0; i < levels && sieve->powers; i++)
        sieve->powers[i] = i ? MULTIPLY(sieve->powers[i - 1], VALUE(of)(10)) : VALUE(of)(1);
    return sieve;
}

static DigitSpan VALUE(span_of)(const Sieve *sieve, Number number, int shift) {
    uint8_t least[MOST_DIGITS], greatest[MOST_DIGITS];
    for (int i = 0; i < number.length; i++) {
        least[i] = (uint8_t)least_digit(sieve->product->search->open[number.first + i]);
        greatest[i] = (uint8_t)greatest_digit(sieve->product->search->open[number.first + i]);
    }
    Value past = ADD(VALUE(read)(greatest, number.length), VALUE(of)(1));
    return (DigitSpan){MULTIPLY(VALUE(read)(least, number.length), sieve->powers[shift]),
                       MULTIPLY(past, sieve->powers[shift])};
}

static void VALUE(set_limits)(Sieve *sieve) {
    const Product *product = sieve->product;
    sieve->b = VALUE(span_of)(sieve, product->b, 0);
    sieve->c = VALUE(span_of)(sieve, product->c, 0);
    for (const Probe *probe = product->probes; probe < product->probes + product->probe_count;
         probe++)
        if (probe->kind == PROBE_WINDOW)
            sieve->windows[probe->cycle] = VALUE(span_of)(sieve, probe->number, probe->shift);
}

static inline Value VALUE(lesser)(Value a, Value b) {
    return LESS(a, b) ? a : b;
}

static inline Value VALUE(modulo)(Value value, Value modulus) {
    VALUE(divide)(&value, modulus);
    return value;
}

/* The first candidate after `candidate` that is at least `target`. */
static inline Value VALUE(advance)(const Sieve *sieve, Value candidate, Value target) {
    Value next = ADD(candidate, sieve->stride);
    if (!LESS(next, target))
        return next;
    Value difference = SUBTRACT(SUBTRACT(target, candidate), VALUE(of)(1));
    return ADD(next, SUBTRACT(difference, VALUE(modulo)(difference, sieve->stride)));
}

static inline Value VALUE(candidates)(const Sieve *sieve, DigitSpan span) {
    Value difference = SUBTRACT(SUBTRACT(span.to, span.from), VALUE(of)(1));
    return LESS(difference, sieve->stride)
               ? VALUE(of)(1)
               : ADD(VALUE(divide)(&difference, sieve->stride), VALUE(of)(1));
}

static void VALUE(write_solution)(const Sieve *sieve, Value c) {
    const Product *product = sieve->product;
    uint8_t *digits = product->search->digits;
    VALUE(write)(c, digits + product->c.first, product->c.length);
    for (int place = 0; product->working && place < product->b.length; place++) {
        Number divided = product->working[place].divided;
        if (divided.length) {
            Value rest = VALUE(modulo)(c, sieve->scaled[place + 1]);
            VALUE(write)
            (VALUE(divide)(&rest, sieve->powers[place]), digits + divided.first, divided.length);
        }
    }
    VALUE(write)(VALUE(divide)(&c, sieve->scaled[0]), digits + product->b.first, product->b.length);
    VALUE(write)(c, digits + product->remainder.first, product->remainder.length);
    write_rows(product);
}

/* Every candidate in the span is a solution, and all leave the same state. */
static uint64_t VALUE(harvest)(Sieve *sieve, DigitSpan span, State state) {
    Stage *stage = sieve->product->stage;
    if (!stage->search->visit)
        return count_times(VALUE(clamp)(VALUE(candidates)(sieve, span)),
                           stage_continue(stage, state));
    uint64_t count = 0, found = 1;
    for (; found && LESS(span.from, span.to) && search_tick(stage->search, STEP_COST);
         count += found) {
        VALUE(write_solution)(sieve, span.from);
        found = stage_continue(stage, state);
        span.from = ADD(span.from, sieve->stride);
    }
    return count;
}

/* How many whole numbers below `end` fall in the window of their cycle. */
static Value VALUE(in_windows)(Value end, Value modulus, DigitSpan window) {
    Value cycles = VALUE(divide)(&end, modulus);
    Value last = LESS(end, window.from) ? VALUE(of)(0)
                                        : SUBTRACT(VALUE(lesser)(end, window.to), window.from);
    return ADD(MULTIPLY(cycles, SUBTRACT(window.to, window.from)), last);
}

/* The two functions below cut a piece by its probe, and add what its parts come to. A last part is
 * not sifted: it takes the place of the piece, and they return true. So only real branching takes
 * stack. */
static bool VALUE(cut_by_window)(Sieve *sieve, SievePiece *piece, uint64_t *count) {
    Search *search = sieve->product->search;
    const Probe *probe = piece->probe++;
    Value modulus = sieve->scaled[probe->cycle];
    DigitSpan window = sieve->windows[probe->cycle], span = piece->span;
    window.to = VALUE(lesser)(window.to, modulus);
    if (!LESS(window.from, window.to))
        return false;
    /* With an open remainder every number is a candidate, so a last window needs no cutting. */
    if (!search->visit && has_open_remainder(sieve->product) &&
        piece->probe == sieve->product->probes + sieve->product->probe_count) {
        Value inside = SUBTRACT(VALUE(in_windows)(span.to, modulus, window),
                                VALUE(in_windows)(span.from, modulus, window));
        uint64_t beyond = stage_continue(sieve->product->stage, piece->state);
        *count = count_add(search, *count, count_times(VALUE(clamp)(inside), beyond));
        return false;
    }
    while (LESS(span.from, span.to) && search_tick(search, STEP_COST)) {
        Value offset = VALUE(modulo)(span.from, modulus), base = SUBTRACT(span.from, offset);
        bool is_early = LESS(offset, window.from), is_inside = !is_early && LESS(offset, window.to);
        piece->span = (DigitSpan){span.from, VALUE(lesser)(span.to, ADD(base, window.to))};
        base = is_early ? base : ADD(base, modulus);
        span.from = VALUE(advance)(sieve, span.from, ADD(base, window.from));
        if (is_inside && !LESS(span.from, span.to))
            return true;
        if (is_inside)
            *count = count_add(search, *count, VALUE(sift)(sieve, *piece));
    }
    return false;
}

static bool VALUE(cut_by_digit)(Sieve *sieve, SievePiece *piece, uint64_t *count) {
    Product *product = sieve->product;
    Search *search = product->search;
    const Probe *probe = piece->probe++;
    const Slot *slot = &search->slots[probe->cell];
    DigitSpan span = piece->span;
    State state = piece->state;
    Digits options = slot_options(search, slot, state) & search->open[probe->cell];
    bool has_row = probe->kind == PROBE_B_DIGIT && product->working;
    if (has_row) {
        piece->owed -= lanes_least_cost(product->lanes[probe->shift]);
        options &= lanes_within(product->lanes[probe->shift], state.slack - piece->owed);
    } else if (state.slack == piece->owed) {
        options &= slot->wish;
    }
    Value unit = (probe->kind == PROBE_B_DIGIT ? sieve->scaled : sieve->powers)[probe->shift];
    while (options && LESS(span.from, span.to) && search_tick(search, STEP_COST)) {
        Value offset = span.from, limit = span.to;
        if (probe->cycle != NONE) {
            offset = VALUE(modulo)(offset, sieve->scaled[probe->cycle]);
            limit =
                VALUE(lesser)(limit, ADD(SUBTRACT(span.from, offset), sieve->scaled[probe->cycle]));
        }
        int digit = VALUE(digit)(VALUE(divide)(&offset, unit), 0);
        Value start = SUBTRACT(span.from, offset), from = span.from;
        unsigned skip =
            1 + (unsigned)__builtin_ctz((options | (unsigned)options << 10) >> (digit + 1));
        span.from = VALUE(advance)(
            sieve, span.from, VALUE(lesser)(limit, ADD(start, MULTIPLY(unit, VALUE(of)(skip)))));
        if (!has_digit(options, digit))
            continue;
        piece->state = slot_put(search, slot, state, digit);
        if (has_row && !accept_row(product, probe->shift, digit, &piece->state))
            continue;
        piece->span = (DigitSpan){from, VALUE(lesser)(limit, ADD(start, unit))};
        if (!LESS(span.from, span.to))
            return true;
        *count = count_add(search, *count, VALUE(sift)(sieve, *piece));
    }
    return false;
}

static uint64_t VALUE(sift)(Sieve *sieve, SievePiece piece) {
    Search *search = sieve->product->search;
    const Probe *end = sieve->product->probes + sieve->product->probe_count;
    uint64_t count = 0;
    if ((search->wide_depth += DEPTH_COST) > MOST_WIDE_DEPTH)
        search->halted = !budget_give_up(search->budget, DEPTH_LIMIT);
    for (bool goes_on = true; goes_on && piece.state.slack >= piece.owed;) {
        if (piece.probe == end) {
            count = count_add(search, count, VALUE(harvest)(sieve, piece.span, piece.state));
            break;
        }
        goes_on = piece.probe->kind == PROBE_WINDOW ? VALUE(cut_by_window)(sieve, &piece, &count)
                                                    : VALUE(cut_by_digit)(sieve, &piece, &count);
    }
    search->wide_depth -= DEPTH_COST;
    return count;
}

/* The candidates that the digits chosen from the right leave. It may be empty. */
static DigitSpan VALUE(first_span)(Sieve *sieve) {
    const Product *product = sieve->product;
    const uint8_t *digits = product->search->digits;
    Value a = sieve->scaled[0] = VALUE(read)(digits + product->a.first, product->a.length);
    for (int i = 0; i < product->b.length; i++)
        sieve->scaled[i + 1] = MULTIPLY(sieve->scaled[i], VALUE(of)(10));
    int known = smaller(product->sign_before, product->b.length);
    Value remainder = VALUE(read)(digits + product->remainder.first,
                                  product->sign_before ? product->remainder.length : 0);
    if (!LESS(remainder, a))
        return (DigitSpan){a, a};
    sieve->stride = has_open_remainder(product) ? VALUE(of)(1) : sieve->scaled[known];
    Value first =
        ADD(MULTIPLY(a, VALUE(read)(digits + cell_at(product->b, known - 1), known)), remainder);
    Value least = MULTIPLY(a, sieve->b.from);
    least = LESS(least, sieve->c.from) ? sieve->c.from : least;
    return (DigitSpan){LESS(first, least) ? VALUE(advance)(sieve, first, least) : first,
                       VALUE(lesser)(sieve->c.to, MULTIPLY(a, sieve->b.to))};
}

static uint64_t VALUE(start)(Sieve *sieve, State state, int owed) {
    Search *search = sieve->product->search;
    const Probe *probes = sieve->product->probes;
    DigitSpan span = VALUE(first_span)(sieve);
    if (!search_tick(search, STEP_COST) || !LESS(span.from, span.to))
        return 0;
    if (!search->random)
        return VALUE(sift)(sieve, (SievePiece){probes, span, state, owed});
    /* Start at a random candidate, and come round to those before it. */
    Value draw = VALUE(of)((unsigned)random_below(search->random, LIMB_BASE));
    draw = ADD(MULTIPLY(draw, VALUE(of)(LIMB_BASE - 1)),
               VALUE(of)((unsigned)random_below(search->random, LIMB_BASE)));
    Value middle = ADD(
        span.from, MULTIPLY(sieve->stride, VALUE(modulo)(draw, VALUE(candidates)(sieve, span))));
    uint64_t count = VALUE(sift)(sieve, (SievePiece){probes, {middle, span.to}, state, owed});
    if (LESS(span.from, middle) && !search->halted)
        count =
            count_add(search, count,
                      VALUE(sift)(sieve, (SievePiece){probes, {span.from, middle}, state, owed}));
    return count;
}

#undef Sieve
#undef DigitSpan
#undef SievePiece
#undef ADD
#undef SUBTRACT
#undef MULTIPLY
#undef LESS
#undef Value
#undef VALUE
#undef STEP_COST
#undef DEPTH_COST
