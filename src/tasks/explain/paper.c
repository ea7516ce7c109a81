#include "tasks/explain/paper.h"

#include <stdlib.h>

static void link_part(Paper *paper, Part part) {
    Link *link = part.cells.length ? ARENA_ARRAY(&paper->arena, Link, 1) : NULL;
    if (link) {
        *link = (Link){paper->ties.count, paper->links[quantity_of(paper, part)]};
        paper->links[quantity_of(paper, part)] = link;
    }
}

static void add_tie(Paper *paper, Tie tie) {
    Part parts[] = {tie.x, tie.y, tie.z, tie.rest};
    for (int i = 0; i < COUNT_OF(parts); i++)
        link_part(paper, parts[i]);
    for (int i = 0; i < tie.addend_count; i++)
        link_part(paper, tie.addends[i].part);
    tie.first_limit = paper->limit_count;
    paper->limit_count += 2 * larger(COUNT_OF(parts), tie.addend_count);
    paper->arena.failed |= !LIST_PUSH(&paper->ties, tie);
}

static void add_sum(Paper *paper, Addend *addends, int count, const Equation *equation) {
    Tie sum = {TIE_SUM,
               .addends = addends,
               .addend_count = count,
               .first_carry = paper->carry_count,
               .result = NONE,
               .subtracts = equation->form == FORM_QUOTIENT ? count > 2
                                                            : equation_has(equation, SIGN_MINUS)};
    if (equation->form == FORM_SUM)
        sum.places = addends->shift + decimal_places(paper->puzzle, addends->part.cells);
    int positive = 0;
    for (int i = 0; i < count; i++)
        positive += addends[i].sign > 0;
    for (int i = 0; i < count; i++) {
        addends[i].sign *= positive == 1 && count > 2 ? -1 : 1;
        sum.width = larger(sum.width, addends[i].shift + addends[i].part.cells.length);
        if (addends[i].sign < 0 && (positive == 1 || positive == count - 1))
            sum.result = i;
    }
    paper->carry_count += sum.width + 1;
    add_tie(paper, sum);
}

static void add_relation(Paper *paper, const Equation *equation, const Relation *relation) {
    int in_b = relation->z.cells.first - equation->b.first;
    if (relation->kind == RELATION_SUM)
        add_sum(paper, relation->addends, relation->addend_count, equation);
    else if (relation->kind == RELATION_SAME)
        add_tie(paper, (Tie){relation->z.cells.length && in_b >= 0 && in_b < equation->b.length
                                 ? TIE_ZERO
                                 : TIE_BRING_DOWN,
                             .x = relation->z, .y = relation->x});
    else
        add_tie(paper,
                (Tie){relation->kind == RELATION_TIMES ? TIE_TIMES : TIE_LESS, .x = relation->x,
                      .y = relation->y, .z = relation->z, .rest = relation->rest});
}

static void add_whole(Paper *paper, const Equation *equation, Formula formula) {
    Arena *arena = &paper->arena;
    Whole *whole = ARENA_ARRAY(arena, Whole, 1);
    if (!whole)
        return;
    *whole = (Whole){equation, formula, .ranges = ARENA_ARRAY(arena, Range, formula.slot_count)};
    whole->exact = exact_new(&whole->formula, arena);
    for (int i = 0; i < equation->number_count; i++)
        link_part(paper, (Part){.cells = equation->numbers[i]});
    add_tie(paper, (Tie){TIE_GENERAL, .whole = whole});
}

static bool is_between_cells(const Relation *relation) {
    for (int i = 0; i < part_count(relation); i++)
        if (part_at(relation, i)->kind >= PART_CONSTANT)
            return false;
    return true;
}

/* The four operations get a tie for each relation that can be seen on the paper. The equation is
 * also taken as a whole if that leaves something out, as it does the sizes in another base. */
static void add_equation(Paper *paper, const Equation *equation) {
    const Puzzle *puzzle = paper->puzzle;
    Formula formula = lower_equations(puzzle, equation, 1, &paper->arena);
    bool is_operation = equation->form != FORM_GENERAL && !equation->is_condition;
    bool needs_whole = !is_operation || (equation->form != FORM_SUM && puzzle->rules.radix != 10);
    int first_tie = paper->ties.count;
    for (int i = 0; is_operation && i < formula.count; i++) {
        if (!is_between_cells(&formula.relations[i]))
            needs_whole = true;
        else if (formula.relations[i].kind != RELATION_NONZERO)
            add_relation(paper, equation, &formula.relations[i]);
    }
    bool drops_points = equation->form != FORM_SUM && decimal_places(puzzle, equation->cells);
    for (int i = first_tie; i < paper->ties.count; i++)
        paper->ties.items[i].without_points = drops_points;
    if (needs_whole)
        add_whole(paper, equation, formula);
}

static void list_quantities(Paper *paper, const Equation *equation, int index) {
    for (int i = 0; i < equation->number_count; i++) {
        Number number = equation->numbers[i];
        for (int cell = number.first; cell < number.first + number.length; cell++)
            paper->quantity_of[cell] = paper->quantity_count;
        paper->quantities[paper->quantity_count++] = (Quantity){number, index};
    }
}

static void ring_letters(Paper *paper, int *first_cells) {
    for (int cell = 0; cell < paper->puzzle->cell_count; cell++) {
        Cell typed = paper->puzzle->cells[cell];
        paper->twin[cell] = cell;
        if (typed.kind != CELL_LETTER && (typed.kind != CELL_BOX || typed.symbol == NO_SYMBOL))
            continue;
        int *first = &first_cells[typed.symbol * larger(1, paper->puzzle->box_width) +
                                  (typed.kind == CELL_BOX ? typed.digit : 0)]; /* plus one */
        *first = *first ? *first : cell + 1;
        paper->twin[cell] = paper->twin[*first - 1];
        paper->twin[*first - 1] = cell;
    }
}

bool paper_build(Paper *paper, const Puzzle *puzzle) {
    *paper = (Paper){.puzzle = puzzle,
                     .sized_digits = puzzle->rules.radix > 16   ? MOST_SIZED_IN_ANY_BASE
                                     : puzzle->rules.radix > 10 ? MOST_SIZED_HEX_DIGITS
                                                                : MOST_SIZED_DIGITS};
    paper->quantities = ARENA_ARRAY(&paper->arena, Quantity, puzzle->number_count);
    paper->links = ARENA_ARRAY(&paper->arena, const Link *, puzzle->number_count);
    paper->quantity_of = ARENA_ARRAY(&paper->arena, int, puzzle->cell_count);
    paper->twin = ARENA_ARRAY(&paper->arena, int, puzzle->cell_count);
    paper->by_rules = ARENA_ARRAY(&paper->arena, Digits, puzzle->cell_count);
    int *first_cells =
        ARENA_ARRAY(&paper->arena, int, puzzle->symbol_count *larger(1, puzzle->box_width));
    if (paper->arena.failed)
        return false;
    ring_letters(paper, first_cells);
    add_tie(paper, (Tie){.kind = TIE_RULES});
    for (int i = 0; i < puzzle->equation_count; i++) {
        const Equation *equation = &puzzle->equations[i];
        list_quantities(paper, equation, i);
        add_equation(paper, equation);
    }
    return !paper->arena.failed;
}

void paper_free(Paper *paper) {
    free(paper->ties.items);
    arena_free(&paper->arena);
}
