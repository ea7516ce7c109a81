/* Builds a formula, and picks the way to lower each equation. */
#include "model/lowering.h"

#include <string.h>

Part with_slot(Lowering *lowering, Part part) {
    part.slot =
        part.cells.length || part.kind >= PART_CONSTANT ? lowering->formula.slot_count++ : 0;
    return part;
}

Part whole_part(Lowering *lowering, Number number) {
    return with_slot(lowering, (Part){.cells = number});
}

Part constant_part(Lowering *lowering, int value) {
    return with_slot(lowering, (Part){.kind = PART_CONSTANT, .detail = value});
}

Part number_part(Lowering *lowering, Number number) {
    Part part = whole_part(lowering, number);
    if (number.length && lowering->puzzle->cells[number.first].has_point)
        relate(lowering, (Relation){RELATION_NONZERO, .x = part});
    return part;
}

void relate(Lowering *lowering, Relation relation) {
    Formula *formula = &lowering->formula;
    ARENA_EXTEND(lowering->arena, formula->relations, formula->count);
    if (!lowering->arena->failed)
        formula->relations[formula->count++] = relation;
}

Part define(Lowering *lowering, RelationKind kind, Part x, Part y) {
    Part z = with_slot(lowering, (Part){.kind = PART_AUXILIARY});
    relate(lowering, (Relation){kind, .x = x, .y = y, .z = z});
    return z;
}

static void relate_sum(Lowering *lowering, const Addend *addends, int count, Part z) {
    Addend *copy = ARENA_ARRAY(lowering->arena, Addend, count);
    if (copy)
        relate(lowering, (Relation){RELATION_SUM, .z = z,
                                    .addends = memcpy(copy, addends, sizeof *copy * (size_t)count),
                                    .addend_count = count});
}

Part define_sum(Lowering *lowering, const Addend *addends, int count) {
    if (count == 1 && addends->sign > 0 && !addends->shift)
        return addends->part;
    Part z = with_slot(lowering, (Part){.kind = PART_AUXILIARY});
    relate_sum(lowering, addends, count, z);
    return z;
}

void require_zero_sum(Lowering *lowering, const Addend *addends, int count) {
    relate_sum(lowering, addends, count, (Part){0});
}

static Lowering start(const Puzzle *puzzle, const Equation *first, int count, Arena *arena) {
    Number last = first[count - 1].cells;
    Number cells = {first->cells.first, last.first + last.length - first->cells.first};
    return (Lowering){
        puzzle, arena, {.slot_count = 1, .radix = puzzle->rules.radix, .cells = cells}};
}

Formula lower_equations(const Puzzle *puzzle, const Equation *first, int count, Arena *arena) {
    Lowering lowering = start(puzzle, first, count, arena);
    for (const Equation *equation = first; equation < first + count; equation++) {
        if (equation->form == FORM_PRODUCT || equation->form == FORM_QUOTIENT)
            lower_product(&lowering, equation);
        else
            lower_expressions(&lowering, equation, puzzle->rules.fractions || puzzle->has_decimals);
    }
    return lowering.formula;
}

static bool has_point(const Puzzle *puzzle, const Equation *equation) {
    return puzzle->has_decimals && decimal_places(puzzle, equation->cells) > 0;
}

bool is_plain_product(const Puzzle *puzzle, const Equation *equation) {
    return (equation->form == FORM_PRODUCT || equation->form == FORM_QUOTIENT) &&
           puzzle->rules.radix == 10 && !has_point(puzzle, equation) &&
           !puzzle->rules.leading_zeros;
}

bool has_polynomial(const Puzzle *puzzle, const Equation *equation) {
    const Signs allowed = SIGN_BIT(SIGN_PLUS) | SIGN_BIT(SIGN_MINUS) | SIGN_BIT(SIGN_TIMES) |
                          SIGN_BIT(SIGN_DIVIDE) | SIGN_BIT(SIGN_OPEN) | SIGN_BIT(SIGN_EQUALS);
    return joins_two(equation->root, SIGN_EQUALS) && !(equation->signs & ~allowed) &&
           puzzle->rules.radix == 10 && !has_point(puzzle, equation);
}

Formula lower_to_polynomial(const Puzzle *puzzle, const Equation *equation, Arena *arena) {
    Lowering lowering = start(puzzle, equation, 1, arena);
    lower_expressions(&lowering, equation, true);
    return lowering.formula;
}
