/* Lowers the two or more sides of an equation or a condition. */
#include "model/lowering.h"

#include <assert.h>

/* (the sum of some addends) / (denominator x radix^scale). Sums stay open for as long as they can,
 * so that a run of + and - becomes one relation. */
typedef struct {
    int first, count; /* on the stack; the value that was made last is on top */
    Part denominator; /* the number 0 stands for none */
    int scale;
} LoweredFraction;

typedef struct {
    Lowering *lowering;
    bool as_fractions;
    Addend *stack;
    Part blanks; /* their sum, once it is needed */
} Descent;

static LoweredFraction put(Descent *descent, int at, Part numerator, Part denominator, int scale) {
    descent->stack[at] = (Addend){numerator, 0, 1};
    return (LoweredFraction){at, 1, denominator, scale};
}

static Part numerator_of(Descent *descent, LoweredFraction value) {
    return define_sum(descent->lowering, descent->stack + value.first, value.count);
}

/* Either may be none. */
static Part times(Descent *descent, Part x, Part y) {
    return !x.slot ? y : !y.slot ? x : define(descent->lowering, RELATION_TIMES, x, y);
}

/* With the scale in it. */
static Part denominator_of(Descent *descent, LoweredFraction value) {
    if (!value.scale)
        return value.denominator;
    Part part = value.denominator.slot ? value.denominator : constant_part(descent->lowering, 1);
    return define_sum(descent->lowering, &(Addend){part, value.scale, 1}, 1);
}

/* For what must be a whole number. */
static Part whole(Descent *descent, LoweredFraction value) {
    Part numerator = numerator_of(descent, value), denominator = denominator_of(descent, value);
    return denominator.slot ? define(descent->lowering, RELATION_QUOTIENT, numerator, denominator)
                            : numerator;
}

static void adjust(Descent *descent, LoweredFraction value, int sign, int scale) {
    for (int i = 0; i < value.count && (sign < 0 || scale != value.scale); i++) {
        descent->stack[value.first + i].sign *= sign;
        descent->stack[value.first + i].shift += scale - value.scale;
    }
}

static LoweredFraction add(Descent *descent, LoweredFraction left, LoweredFraction right,
                           int sign) {
    Part denominator = times(descent, left.denominator, right.denominator);
    if (denominator.slot) {
        Part first = times(descent, numerator_of(descent, left), right.denominator);
        Part second = times(descent, numerator_of(descent, right), left.denominator);
        left = put(descent, left.first, first, denominator, left.scale);
        right = put(descent, left.first + 1, second, denominator, right.scale);
    }
    int scale = larger(left.scale, right.scale);
    adjust(descent, left, 1, scale);
    adjust(descent, right, sign, scale);
    return (LoweredFraction){left.first, left.count + right.count, denominator, scale};
}

static LoweredFraction multiply(Descent *descent, LoweredFraction left, LoweredFraction right) {
    Part x = numerator_of(descent, left), y = numerator_of(descent, right);
    Part numerator = times(descent, x, y);
    return put(descent, left.first, numerator, times(descent, left.denominator, right.denominator),
               left.scale + right.scale);
}

static LoweredFraction divide(Descent *descent, LoweredFraction left, LoweredFraction right) {
    Part x = numerator_of(descent, left), y = numerator_of(descent, right);
    if (!descent->as_fractions)
        return put(descent, left.first, define(descent->lowering, RELATION_QUOTIENT, x, y),
                   (Part){0}, 0);
    relate(descent->lowering, (Relation){RELATION_NONZERO, .x = y});
    Part numerator = times(descent, x, denominator_of(descent, right));
    return put(descent, left.first, numerator, times(descent, left.denominator, y), left.scale);
}

static LoweredFraction raise(Descent *descent, LoweredFraction base, LoweredFraction power) {
    Part exponent = whole(descent, power), denominator = denominator_of(descent, base);
    Part numerator =
        define(descent->lowering, RELATION_POWER, numerator_of(descent, base), exponent);
    if (denominator.slot)
        denominator = define(descent->lowering, RELATION_POWER, denominator, exponent);
    return put(descent, base.first, numerator, denominator, 0);
}

static Part root_of(Descent *descent, Part part, int degree) {
    return define(descent->lowering, RELATION_ROOT, part, constant_part(descent->lowering, degree));
}

/* The root of n / d is that of n d, over the size of d. */
static LoweredFraction square_root(Descent *descent, LoweredFraction value) {
    Part denominator = denominator_of(descent, value);
    Part numerator = root_of(descent, times(descent, numerator_of(descent, value), denominator), 2);
    if (denominator.slot)
        denominator = root_of(descent, times(descent, denominator, denominator), 2);
    return put(descent, value.first, numerator, denominator, 0);
}

static LoweredFraction modulo(Descent *descent, LoweredFraction left, LoweredFraction right) {
    Part x = whole(descent, left), y = whole(descent, right);
    return put(descent, left.first, define(descent->lowering, RELATION_REMAINDER, x, y), (Part){0},
               0);
}

static LoweredFraction apply_infix(Descent *descent, LoweredFraction left, Sign sign,
                                   LoweredFraction right) {
    switch (sign) {
    case SIGN_TIMES:
        return multiply(descent, left, right);
    case SIGN_DIVIDE:
        return divide(descent, left, right);
    case SIGN_MODULO:
        return modulo(descent, left, right);
    case SIGN_POWER:
        return raise(descent, left, right);
    default:
        assert(sign == SIGN_PLUS || sign == SIGN_MINUS);
        return add(descent, left, right, sign == SIGN_PLUS ? 1 : -1);
    }
}

static LoweredFraction apply_unary(Descent *descent, Sign sign, LoweredFraction value) {
    switch (sign) {
    case SIGN_ROOT:
        return square_root(descent, value);
    case SIGN_DIGITS: {
        Part number = value.denominator.slot ? whole(descent, value) : numerator_of(descent, value);
        return put(descent, value.first,
                   define(descent->lowering, RELATION_DIGITS, number, (Part){0}), (Part){0}, 0);
    }
    case SIGN_NEGATIVE:
        adjust(descent, value, -1, value.scale);
        return value;
    case SIGN_FACTORIAL:
        return put(descent, value.first,
                   define(descent->lowering, RELATION_FACTORIAL, whole(descent, value), (Part){0}),
                   (Part){0}, 0);
    default:
        assert(sign == SIGN_OPEN);
        return value;
    }
}

/* An empty box counts as its number. */
static Part sum_of_blanks(Lowering *lowering) {
    const Puzzle *puzzle = lowering->puzzle;
    Addend *addends = ARENA_ARRAY(lowering->arena, Addend, puzzle->cell_count);
    int count = 0;
    for (int at = 0; addends && at < puzzle->cell_count; at++) {
        Cell cell = puzzle->cells[at];
        if (is_blank(cell))
            addends[count++] =
                (Addend){with_slot(lowering, (Part){{at, 1}, .kind = PART_DIGIT}), 0, 1};
        else if (is_blank_or_empty_box(cell) && !cell.digit)
            addends[count++] =
                (Addend){number_part(lowering, (Number){at, puzzle->box_width}), 0, 1};
    }
    return addends ? define_sum(lowering, addends, count) : (Part){0};
}

/* A number that a question names has the same slot as in its equation, and so the same bounds. */
static Part named_part(Lowering *lowering, Number cells) {
    for (int i = 0; i < lowering->formula.count; i++) {
        const Relation *relation = &lowering->formula.relations[i];
        for (int k = 0; k < part_count(relation); k++) {
            const Part *part = part_at(relation, k);
            if (part->kind == PART_WHOLE && part->cells.first == cells.first &&
                part->cells.length == cells.length)
                return *part;
        }
    }
    return number_part(lowering, cells);
}

static LoweredFraction lower_number(Descent *descent, const Expr *node, int at) {
    Lowering *lowering = descent->lowering;
    if (node->constant)
        return put(descent, at, constant_part(lowering, node->constant), (Part){0}, 0);
    const Puzzle *puzzle = lowering->puzzle;
    Number cells = node->sign == SIGN_NUMBER ? nth_number(puzzle, node->ordinal) : node->cells;
    for (int i = 1; node->sign == SIGN_BLANKS && puzzle->rules.any_number && !is_box(puzzle, cells);
         i++)
        cells = nth_number(puzzle, i);
    if (puzzle->rules.any_number && is_box(puzzle, cells)) {
        Part top = with_slot(lowering, (Part){cells, .kind = PART_TOP});
        return put(descent, at, top, with_slot(lowering, (Part){cells, .kind = PART_BOTTOM}), 0);
    }
    if (node->sign == SIGN_BLANKS && !descent->blanks.slot)
        descent->blanks = sum_of_blanks(lowering);
    if (node->sign == SIGN_BLANKS)
        return put(descent, at, descent->blanks, (Part){0}, 0);
    Part part =
        node->sign == SIGN_NUMBER ? named_part(lowering, cells) : number_part(lowering, cells);
    return put(descent, at, part, (Part){0}, decimal_places(puzzle, cells));
}

/* The node's addends go on the stack from `at` on. */
static LoweredFraction lower_node(Descent *descent, const Expr *node, int at) {
    if (node->kind == EXPR_NUMBER)
        return lower_number(descent, node, at);
    LoweredFraction value = lower_node(descent, node->first, at);
    if (node->kind == EXPR_UNARY)
        return apply_unary(descent, node->sign, value);
    for (const Expr *child = node->first->next; child; child = child->next)
        value = apply_infix(descent, value, child->sign_before,
                            lower_node(descent, child, at + value.count));
    return value;
}

static void require_property(Descent *descent, Sign property, Part number) {
    Lowering *lowering = descent->lowering;
    if (property == SIGN_PRIME) {
        relate(lowering, (Relation){RELATION_PRIME, .x = number});
    } else if (property == SIGN_SQUARE || property == SIGN_CUBE) {
        root_of(descent, number, property == SIGN_SQUARE ? 2 : 3);
    } else {
        Part two = constant_part(lowering, 2);
        Part parity = property == SIGN_ODD ? constant_part(lowering, 1) : (Part){0};
        relate(lowering, (Relation){RELATION_REMAINDER, .x = number, .y = two, .z = parity});
    }
}

/* `difference` is the left side less the right. */
static void compare(Descent *descent, Sign comparison, LoweredFraction difference) {
    Lowering *lowering = descent->lowering;
    if (comparison == SIGN_EQUALS) {
        require_zero_sum(lowering, descent->stack + difference.first, difference.count);
        return;
    }
    Part numerator = numerator_of(descent, difference);
    if (comparison == SIGN_UNEQUAL) {
        relate(lowering, (Relation){RELATION_NONZERO, .x = numerator});
        return;
    }
    Part signed_alike = times(descent, numerator, difference.denominator);
    Part limit = comparison == SIGN_AT_MOST    ? constant_part(lowering, 1)
                 : comparison == SIGN_AT_LEAST ? constant_part(lowering, -1)
                                               : (Part){0};
    bool is_below = comparison == SIGN_LESS || comparison == SIGN_AT_MOST;
    relate(lowering, (Relation){RELATION_LESS, .x = is_below ? signed_alike : limit,
                                .y = is_below ? limit : signed_alike});
}

void lower_expressions(Lowering *lowering, const Equation *equation, bool as_fractions) {
    Descent descent = {lowering, as_fractions,
                       .stack = ARENA_ARRAY(lowering->arena, Addend, equation->number_count + 1)};
    if (!descent.stack)
        return;
    const Expr *root = equation->root;
    LoweredFraction left = lower_node(&descent, root->first, 0);
    if (is_property(root->sign))
        require_property(&descent, root->sign, whole(&descent, left));
    for (const Expr *side = root->first->next; side; side = side->next) {
        LoweredFraction right = lower_node(&descent, side, left.count);
        /* In a chain, this side is needed again. */
        Part kept = side->next ? numerator_of(&descent, right) : (Part){0};
        if (kept.slot)
            right = put(&descent, right.first, kept, right.denominator, right.scale);
        compare(&descent, side->sign_before, add(&descent, left, right, -1));
        left = put(&descent, 0, kept, right.denominator, right.scale);
    }
}

static int count_operands(const Expr *node) {
    int count = node->kind == EXPR_NUMBER;
    for (const Expr *child = node->first; child; child = child->next)
        count += count_operands(child);
    return count;
}

void lower_value(Lowering *lowering, const Expr *node) {
    Descent descent = {lowering, true,
                       .stack = ARENA_ARRAY(lowering->arena, Addend, count_operands(node) + 1)};
    if (!descent.stack)
        return;
    LoweredFraction value = lower_node(&descent, node, 0);
    Part numerator = numerator_of(&descent, value), denominator = denominator_of(&descent, value);
    relate(lowering, (Relation){RELATION_NONZERO,
                                .x = denominator.slot ? denominator : constant_part(lowering, 1),
                                .y = numerator});
}
