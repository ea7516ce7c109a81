#include "tasks/explain/network.h"

#include <stdlib.h>

static void link_part(Network *network, Part part) {
    Link *link = part.cells.length ? ARENA_ARRAY(&network->arena, Link, 1) : NULL;
    if (link) {
        *link = (Link){network->constraints.count, network->links[quantity_of(network, part)]};
        network->links[quantity_of(network, part)] = link;
    }
}

static void add_constraint(Network *network, Constraint constraint) {
    Part parts[] = {constraint.x, constraint.y, constraint.z, constraint.rest};
    for (int i = 0; i < COUNT_OF(parts); i++)
        link_part(network, parts[i]);
    for (int i = 0; i < constraint.addend_count; i++)
        link_part(network, constraint.addends[i].part);
    constraint.first_limit = network->limit_count;
    network->limit_count += 2 * larger(COUNT_OF(parts), constraint.addend_count);
    network->arena.failed |= !LIST_PUSH(&network->constraints, constraint);
}

static void add_sum(Network *network, Addend *addends, int count, const Equation *equation) {
    Constraint sum = {CONSTRAINT_SUM,
                      .addends = addends,
                      .addend_count = count,
                      .first_carry = network->carry_count,
                      .result = NONE,
                      .subtracts = equation->form == FORM_QUOTIENT
                                       ? count > 2
                                       : equation_has(equation, SIGN_MINUS)};
    if (equation->form == FORM_SUM)
        sum.places = addends->shift + decimal_places(network->puzzle, addends->part.cells);
    int positive = 0;
    for (int i = 0; i < count; i++)
        positive += addends[i].sign > 0;
    for (int i = 0; i < count; i++) {
        addends[i].sign *= positive == 1 && count > 2 ? -1 : 1;
        sum.width = larger(sum.width, addends[i].shift + addends[i].part.cells.length);
        if (addends[i].sign < 0 && (positive == 1 || positive == count - 1))
            sum.result = i;
    }
    network->carry_count += sum.width + 1;
    add_constraint(network, sum);
}

static void add_relation(Network *network, const Equation *equation, const Relation *relation) {
    int in_b = relation->z.cells.first - equation->b.first;
    if (relation->kind == RELATION_SUM)
        add_sum(network, relation->addends, relation->addend_count, equation);
    else if (relation->kind == RELATION_SAME)
        add_constraint(
            network, (Constraint){relation->z.cells.length && in_b >= 0 && in_b < equation->b.length
                                      ? CONSTRAINT_ZERO
                                      : CONSTRAINT_BRING_DOWN,
                                  .x = relation->z, .y = relation->x});
    else
        add_constraint(network, (Constraint){relation->kind == RELATION_TIMES ? CONSTRAINT_TIMES
                                                                              : CONSTRAINT_LESS,
                                             .x = relation->x, .y = relation->y, .z = relation->z,
                                             .rest = relation->rest});
}

static void add_whole(Network *network, const Equation *equation, Formula formula) {
    Arena *arena = &network->arena;
    Whole *whole = ARENA_ARRAY(arena, Whole, 1);
    if (!whole)
        return;
    *whole = (Whole){equation, formula, .ranges = ARENA_ARRAY(arena, Range, formula.slot_count)};
    whole->exact = exact_new(&whole->formula, arena);
    for (int i = 0; i < equation->number_count; i++)
        link_part(network, (Part){.cells = equation->numbers[i]});
    add_constraint(network, (Constraint){CONSTRAINT_GENERAL, .whole = whole});
}

static bool is_between_cells(const Relation *relation) {
    for (int i = 0; i < part_count(relation); i++)
        if (part_at(relation, i)->kind >= PART_CONSTANT)
            return false;
    return true;
}

/* The four operations get a constraint for each relation that can be seen on the paper. The
 * equation is also taken as a whole if that leaves something out, as it does the sizes in another
 * base. */
static void add_equation(Network *network, const Equation *equation) {
    const Puzzle *puzzle = network->puzzle;
    Formula formula = lower_equations(puzzle, equation, 1, &network->arena);
    bool is_operation = equation->form != FORM_GENERAL && !equation->is_condition;
    bool needs_whole = !is_operation || (equation->form != FORM_SUM && puzzle->rules.radix != 10);
    int first_constraint = network->constraints.count;
    for (int i = 0; is_operation && i < formula.count; i++) {
        if (!is_between_cells(&formula.relations[i]))
            needs_whole = true;
        else if (formula.relations[i].kind != RELATION_NONZERO)
            add_relation(network, equation, &formula.relations[i]);
    }
    bool drops_points = equation->form != FORM_SUM && decimal_places(puzzle, equation->cells);
    for (int i = first_constraint; i < network->constraints.count; i++)
        network->constraints.items[i].without_points = drops_points;
    if (needs_whole)
        add_whole(network, equation, formula);
}

static void list_quantities(Network *network, const Equation *equation, int index) {
    for (int i = 0; i < equation->number_count; i++) {
        Number number = equation->numbers[i];
        for (int cell = number.first; cell < number.first + number.length; cell++)
            network->quantity_of[cell] = network->quantity_count;
        network->quantities[network->quantity_count++] = (Quantity){number, index};
    }
}

static void ring_letters(Network *network, int *first_cells) {
    for (int cell = 0; cell < network->puzzle->cell_count; cell++) {
        Cell typed = network->puzzle->cells[cell];
        network->twin[cell] = cell;
        if (typed.kind != CELL_LETTER && (typed.kind != CELL_BOX || typed.symbol == NO_SYMBOL))
            continue;
        int *first = &first_cells[typed.symbol * larger(1, network->puzzle->box_width) +
                                  (typed.kind == CELL_BOX ? typed.digit : 0)]; /* plus one */
        *first = *first ? *first : cell + 1;
        network->twin[cell] = network->twin[*first - 1];
        network->twin[*first - 1] = cell;
    }
}

bool network_build(Network *network, const Puzzle *puzzle) {
    *network = (Network){.puzzle = puzzle,
                         .sized_digits = puzzle->rules.radix > 16   ? MOST_SIZED_IN_ANY_BASE
                                         : puzzle->rules.radix > 10 ? MOST_SIZED_HEX_DIGITS
                                                                    : MOST_SIZED_DIGITS};
    network->quantities = ARENA_ARRAY(&network->arena, Quantity, puzzle->number_count);
    network->links = ARENA_ARRAY(&network->arena, const Link *, puzzle->number_count);
    network->quantity_of = ARENA_ARRAY(&network->arena, int, puzzle->cell_count);
    network->twin = ARENA_ARRAY(&network->arena, int, puzzle->cell_count);
    network->by_rules = ARENA_ARRAY(&network->arena, Digits, puzzle->cell_count);
    int *first_cells =
        ARENA_ARRAY(&network->arena, int, puzzle->symbol_count *larger(1, puzzle->box_width));
    if (network->arena.failed)
        return false;
    ring_letters(network, first_cells);
    add_constraint(network, (Constraint){.kind = CONSTRAINT_RULES});
    for (int i = 0; i < puzzle->equation_count; i++) {
        const Equation *equation = &puzzle->equations[i];
        list_quantities(network, equation, i);
        add_equation(network, equation);
    }
    return !network->arena.failed;
}

void network_free(Network *network) {
    free(network->constraints.items);
    arena_free(&network->arena);
}
