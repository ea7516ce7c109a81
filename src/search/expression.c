#include "search/expression.h"
#include "base/natural.h"

#include <math.h>

typedef struct {
    Limb *limbs;
    int length;
    bool negative;
} Integer;

typedef struct {
    Integer numerator, denominator;
} Fraction;

struct Expression {
    Token *program; /* postfix, ending in '=' */
    int length, cell_count;
    bool divides;
    Fraction *stack;
    Range *ranges;
    Integer scratch;
};

static int precedence(char kind) {
    return kind == '(' ? 0 : kind == '=' ? 1 : kind == 'x' || kind == '/' ? 3 : 2;
}

/* Returns the depth of stack that the program needs. */
static int write_postfix(Expression *expression, const Equation *equation) {
    Token waiting[3 * MOST_NESTING + 4] = {{0}};
    int count = 0, depth = 0, deepest = 0;
    for (int i = 0; i <= equation->token_count; i++) {
        Token token = i < equation->token_count ? equation->tokens[i] : (Token){.kind = ')'};
        if (token.kind == TOKEN_NUMBER) {
            expression->program[expression->length++] = token;
            deepest = larger(deepest, ++depth);
            continue;
        }
        int binding = token.kind == ')' ? 1 : precedence(token.kind);
        for (; binding && count && precedence(waiting[count - 1].kind) >= binding; depth--)
            expression->program[expression->length++] = waiting[--count];
        if (token.kind == ')')
            count--;
        else
            waiting[count++] = token;
        expression->divides |= token.kind == '/';
    }
    return deepest;
}

Expression *expression_compile(const Equation *equation, Arena *arena) {
    Expression *expression = ARENA_ARRAY(arena, Expression, 1);
    if (!expression || !(expression->program = ARENA_ARRAY(arena, Token, equation->token_count)))
        return NULL;
    int depth = write_postfix(expression, equation);
    /* No value has more digits than the equation has cells and signs. */
    int limbs = (equation->cells.length + equation->token_count) / LIMB_DIGITS + 4;
    expression->cell_count = equation->cells.length;
    expression->ranges = ARENA_ARRAY(arena, Range, depth);
    expression->stack = ARENA_ARRAY(arena, Fraction, depth);
    expression->scratch.limbs = ARENA_ARRAY(arena, Limb, limbs);
    for (int i = 0; i < depth && expression->stack; i++) {
        expression->stack[i].numerator.limbs = ARENA_ARRAY(arena, Limb, limbs);
        expression->stack[i].denominator.limbs = ARENA_ARRAY(arena, Limb, limbs);
    }
    return expression;
}

uint64_t expression_cost(const Expression *expression) {
    uint64_t cells = (uint64_t)expression->cell_count;
    return (uint64_t)expression->length + cells / 8 + cells * cells / 2048;
}

static Natural magnitude(const Integer *integer) {
    return (Natural){integer->limbs, integer->length};
}

/* The scratch integer takes the place of `target`, and its limbs become the scratch. */
static void adopt_scratch(Expression *expression, Integer *target, int length, bool negative) {
    Integer result = {expression->scratch.limbs, length, negative};
    expression->scratch = *target;
    *target = result;
}

static void multiply(Expression *expression, Integer *a, const Integer *b) {
    int length = natural_multiply(expression->scratch.limbs, magnitude(a), magnitude(b));
    adopt_scratch(expression, a, length, a->negative != b->negative);
}

static bool divide_exactly(Expression *expression, Integer *a, const Integer *b) {
    if (!b->length)
        return false;
    int length = natural_divide(expression->scratch.limbs, a->limbs, &a->length, magnitude(b));
    bool exact = !a->length;
    adopt_scratch(expression, a, length, a->negative != b->negative);
    return exact;
}

static void add(Integer *a, const Integer *b, bool subtract) {
    if (a->negative == (b->negative != subtract)) {
        a->length = natural_add(a->limbs, magnitude(a), magnitude(b));
    } else if (natural_compare(magnitude(a), magnitude(b)) >= 0) {
        a->length = natural_subtract(a->limbs, magnitude(a), magnitude(b));
    } else {
        a->length = natural_subtract(a->limbs, magnitude(b), magnitude(a));
        a->negative = !a->negative;
    }
}

static bool apply_to_integers(Expression *expression, char kind, Integer *a, const Integer *b) {
    if (kind == '/')
        return divide_exactly(expression, a, b);
    if (kind == 'x')
        multiply(expression, a, b);
    else
        add(a, b, kind != '+');
    return true;
}

static void apply_to_fractions(Expression *expression, char kind, Fraction *a, Fraction *b) {
    multiply(expression, &a->numerator, kind == 'x' ? &b->numerator : &b->denominator);
    if (kind != 'x' && kind != '/') {
        multiply(expression, &b->numerator, &a->denominator);
        add(&a->numerator, &b->numerator, kind != '+');
    }
    multiply(expression, &a->denominator, kind == '/' ? &b->numerator : &b->denominator);
}

/* The left side less the right, from the low `places` of each number. NULL when a division of
 * integers is not exact. */
static const Integer *evaluate(Expression *expression, const uint8_t *digits, int places,
                               bool as_fractions) {
    Fraction *top = expression->stack;
    for (const Token *token = expression->program; token < expression->program + expression->length;
         token++) {
        if (token->kind == TOKEN_NUMBER) {
            int count = smaller(places, token->number.length);
            top->numerator.length = natural_read(top->numerator.limbs,
                                                 digits + cell_at(token->number, count - 1), count);
            top->numerator.negative = top->denominator.negative = false;
            top->denominator.length = 1;
            top++->denominator.limbs[0] = 1;
            continue;
        }
        top--;
        if (as_fractions)
            apply_to_fractions(expression, token->kind, top - 1, top);
        else if (!apply_to_integers(expression, token->kind, &top[-1].numerator, &top->numerator))
            return NULL;
    }
    return &expression->stack->numerator;
}

bool expression_holds(Expression *expression, const uint8_t *digits) {
    const Integer *difference = evaluate(expression, digits, MOST_DIGITS, false);
    return difference && !difference->length;
}

int expression_digit(Expression *expression, const uint8_t *digits, int place) {
    const Integer *value = evaluate(expression, digits, place + 1, expression->divides);
    int digit = value ? natural_digit(magnitude(value), place) : 0;
    if (!value || !value->negative)
        return digit;
    bool borrow = false;
    for (int lower = 0; lower < place && !borrow; lower++)
        borrow = natural_digit(magnitude(value), lower) != 0;
    return (10 - borrow - digit) % 10;
}

static Range combine(char kind, Range a, Range b) {
    Range whole = {-INFINITY, INFINITY};
    if (kind == '+' || kind == '-') {
        range_narrow(&whole, kind == '+' ? a.least + b.least : a.least - b.most,
                     kind == '+' ? a.most + b.most : a.most - b.least);
        return whole;
    }
    if (kind == '/') /* a divisor is whole and not 0, so its inverse is at most 1 in size */
        b = b.least <= 0 && b.most >= 0 ? (Range){-1, 1} : (Range){1 / b.most, 1 / b.least};
    double corners[] = {a.least * b.least, a.least * b.most, a.most * b.least, a.most * b.most};
    Range span = {corners[0], corners[0]};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        if (!isfinite(corners[i]))
            return whole;
        span.least = corners[i] < span.least ? corners[i] : span.least;
        span.most = corners[i] > span.most ? corners[i] : span.most;
    }
    range_narrow(&whole, span.least, span.most);
    return whole;
}

bool expression_may_hold(Expression *expression, const Digits *open) {
    Range *top = expression->ranges;
    for (const Token *token = expression->program; token->kind != '='; token++) {
        if (token->kind == TOKEN_NUMBER) {
            *top++ = range_of(open, token->number);
        } else {
            top--;
            top[-1] = combine(token->kind, top[-1], *top);
        }
    }
    const Range *left = expression->ranges, *right = left + 1;

    return left->least <= right->most && right->least <= left->most;
}
