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

static void keep_boxes_apart(Lowering *lowering, Part box) {
    for (const Part *other = lowering->boxes;
         other && other < lowering->boxes + lowering->box_count; other++) {
        Part difference = define_sum(lowering, (Addend[]){{box, 0, 1}, {*other, 0, -1}}, 2);
        relate(lowering, (Relation){RELATION_NONZERO, .x = difference});
    }
}

static Part box_part(Lowering *lowering, Number number) {
    const Cell *cells = lowering->puzzle->cells;
    int symbol = cells[number.first].symbol;
    Part box = {number, .kind = PART_BOX};
    for (const Part *earlier = lowering->boxes;
         earlier && earlier < lowering->boxes + lowering->box_count; earlier++) {
        if (earlier->cells.first == number.first)
            return *earlier;
        if (symbol != NO_SYMBOL && cells[earlier->cells.first].symbol == symbol) {
            relate(lowering,
                   (Relation){RELATION_SAME, .x = *earlier, .z = with_slot(lowering, box)});
            return *earlier;
        }
    }
    box = with_slot(lowering, box);
    if (lowering->puzzle->rules.distinct)
        keep_boxes_apart(lowering, box);
    ARENA_EXTEND(lowering->arena, lowering->boxes, lowering->box_count);
    if (!lowering->arena->failed)
        lowering->boxes[lowering->box_count++] = box;
    return box;
}

Part number_part(Lowering *lowering, Number number) {
    if (is_box(lowering->puzzle, number))
        return box_part(lowering, number);
    Part part = whole_part(lowering, number);
    if (number.length && lowering->puzzle->cells[number.first].has_point &&
        !lowering->puzzle->rules.any_number)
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
    return (Lowering){puzzle, arena,
                      .formula = {.slot_count = 1,
                                  .radix = puzzle->rules.radix,
                                  .cells = cells,
                                  .box_range = range_of_boxes(&puzzle->rules)}};
}

static void lower_equation(Lowering *lowering, const Equation *equation) {
    const Puzzle *puzzle = lowering->puzzle;
    if (equation == puzzle->question)
        for (int i = 0; i < equation->number_count; i++)
            define(lowering, RELATION_SAME, number_part(lowering, equation->numbers[i]), (Part){0});
    else if (equation->form == FORM_PRODUCT || equation->form == FORM_QUOTIENT)
        lower_product(lowering, equation);
    else
        lower_expressions(lowering, equation, !divides_exactly(puzzle, equation));
}

Formula lower_equations(const Puzzle *puzzle, const Equation *first, int count, Arena *arena) {
    Lowering lowering = start(puzzle, first, count, arena);
    for (int i = 0; i < count; i++)
        lower_equation(&lowering, first + i);
    return lowering.formula;
}

Formula lower_with_question(const Puzzle *puzzle, const Equation *first, Arena *arena) {
    Lowering lowering = start(puzzle, first, (int)(puzzle->question - first) + 1, arena);
    for (; first < puzzle->question; first++)
        lower_equation(&lowering, first);
    lower_value(&lowering, puzzle->question->root->first);
    return lowering.formula;
}

Formula lower_node_alone(const Puzzle *puzzle, const Expr *node, Arena *arena) {
    Lowering lowering = start(puzzle, &(Equation){.cells = node->cells}, 1, arena);
    lower_value(&lowering, node);
    return lowering.formula;
}

static bool has_point(const Puzzle *puzzle, const Equation *equation) {
    return puzzle->has_decimals && decimal_places(puzzle, equation->cells) > 0;
}

bool is_plain_product(const Puzzle *puzzle, const Equation *equation) {
    return (equation->form == FORM_PRODUCT || equation->form == FORM_QUOTIENT) &&
           puzzle->rules.radix == 10 && !has_point(puzzle, equation) &&
           !puzzle->rules.leading_zeros && !puzzle->box_width;
}

bool has_polynomial(const Puzzle *puzzle, const Equation *equation) {
    const Signs allowed = SIGN_BIT(SIGN_PLUS) | SIGN_BIT(SIGN_MINUS) | SIGN_BIT(SIGN_TIMES) |
                          SIGN_BIT(SIGN_DIVIDE) | SIGN_BIT(SIGN_OPEN) | SIGN_BIT(SIGN_EQUALS);
    return has_two_operands(equation->root, SIGN_EQUALS) && !(equation->signs & ~allowed) &&
           puzzle->rules.radix == 10 && !has_point(puzzle, equation);
}

Formula lower_to_polynomial(const Puzzle *puzzle, const Equation *equation, Arena *arena) {
    Lowering lowering = start(puzzle, equation, 1, arena);
    lower_expressions(&lowering, equation, true);
    return lowering.formula;
}
