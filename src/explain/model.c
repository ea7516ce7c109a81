#include "explain/model.h"

#include <stdlib.h>

enum { MOST_COMPARED_ROWS = 12 };

static Part whole(const Model *model, Number number) {
    return (Part){number, number.length ? model->quantity_of[number.first] : NONE, PART_WHOLE,
                  NONE};
}

static Part digit_of(const Model *model, Number number, int place) {
    if (place >= number.length)
        return whole(model, (Number){0});
    return (Part){{cell_at(number, place), 1}, model->quantity_of[number.first], PART_DIGIT, NONE};
}

static Part start_of(const Model *model, Number number, int dropped) {
    Part part = whole(model, number);
    part.cells.length = larger(0, number.length - dropped);
    part.kind = dropped ? PART_START : PART_WHOLE;
    return part;
}

static void link_part(Model *model, Part part) {
    Link *link = part.cells.length ? ARENA_ARRAY(&model->arena, Link, 1) : NULL;
    if (link) {
        *link = (Link){model->relations.count, model->links[part.quantity]};
        model->links[part.quantity] = link;
    }
}

static void add_relation(Model *model, Relation relation) {
    Part parts[] = {relation.x, relation.y, relation.z, relation.rest};
    for (int i = 0; i < COUNT_OF(parts); i++)
        link_part(model, parts[i]);
    for (int i = 0; i < relation.addend_count; i++)
        link_part(model, relation.addends[i].part);
    relation.first_limit = model->limit_count;
    model->limit_count += 2 * larger(COUNT_OF(parts), relation.addend_count);
    model->arena.failed |= !LIST_PUSH(&model->relations, relation);
}

static void add_sum(Model *model, Addend *addends, int count, bool subtracts) {
    Relation sum = {RELATION_SUM,          .addends = addends,
                    .addend_count = count, .first_carry = model->carry_count,
                    .result = NONE,        .subtracts = subtracts};
    int positive = 0;
    for (int i = 0; i < count; i++)
        positive += addends[i].sign > 0;
    for (int i = 0; i < count; i++) {
        addends[i].sign *= positive == 1 && count > 2 ? -1 : 1;
        sum.width = larger(sum.width, addends[i].shift + addends[i].part.cells.length);
        if (addends[i].sign < 0 && (positive == 1 || positive == count - 1))
            sum.result = i;
    }
    model->carry_count += sum.width + 1;
    add_relation(model, sum);
}

typedef struct {
    const Model *model;
    Addend *addends;
    int count;
} Addends;

static void note_addend(void *context, Number number, int sign) {
    Addends *list = context;
    list->addends[list->count++] = (Addend){whole(list->model, number), 0, sign};
}

static void name(Model *model, Number number, const char *text) {
    if (number.length)
        model->quantities[model->quantity_of[number.first]].name = text;
}

static void add_linear(Model *model, const Equation *equation) {
    Addends list = {model, ARENA_ARRAY(&model->arena, Addend, equation->token_count), 0};
    bool subtracts = false;
    for (int i = 0; i < equation->token_count; i++)
        subtracts |= equation->tokens[i].kind == '-';
    if (!list.addends)
        return;
    equation_terms(equation, note_addend, &list);
    const Token *last = &equation->tokens[equation->token_count - 1];
    if (last[-1].kind == '=')
        name(model, last->number, subtracts ? "the answer" : "the total");
    add_sum(model, list.addends, list.count, subtracts);
}

static void add_rows_total(Model *model, const Equation *equation) {
    Addend *addends = ARENA_ARRAY(&model->arena, Addend, equation->b.length + 1);
    int count = 0;
    if (!addends)
        return;
    for (int place = 0; place < equation->b.length; place++)
        if (equation->working[place].product.length)
            addends[count++] = (Addend){whole(model, equation->working[place].product), place, 1};
    addends[count++] = (Addend){whole(model, equation->c), 0, -1};
    add_sum(model, addends, count, false);
}

/* One subtraction of a long division, and the digits that are brought down after it. */
static void add_division_step(Model *model, const Equation *equation, int place) {
    const Working *working = equation->working;
    int next = place - 1;
    while (next >= 0 && !working[next].product.length)
        next--;
    Number later = next >= 0 ? working[next].divided : equation->remainder;
    next = larger(next, 0);
    Part row = whole(model, working[place].product), left = start_of(model, later, place - next);
    if (left.kind != PART_WHOLE || !later.length)
        left = (Part){left.cells, left.quantity, PART_LEFT_OVER, row.quantity};
    Addend *addends = ARENA_ARRAY(&model->arena, Addend, 3);
    if (!addends)
        return;
    addends[0] = (Addend){row, 0, 1};
    addends[1] = (Addend){left, 0, 1};
    addends[2] = (Addend){working[place].divided.length ? whole(model, working[place].divided)
                                                        : start_of(model, equation->c, place),
                          0, -1};
    add_sum(model, addends, 3, true);
    add_relation(model, (Relation){RELATION_LESS, .x = left, .y = whole(model, equation->a)});
    for (int down = smaller(place, equation->c.length) - 1; down >= next; down--)
        add_relation(model, (Relation){RELATION_BRING_DOWN, .x = digit_of(model, equation->c, down),
                                       .y = digit_of(model, later, down - next)});
}

static void add_working(Model *model, const Equation *equation) {
    bool divides = equation->form == FORM_QUOTIENT;
    for (int i = 0; i < equation->b.length; i++) {
        int place = divides ? equation->b.length - 1 - i : i;
        Part digit = digit_of(model, equation->b, place),
             row = whole(model, equation->working[place].product);
        if (!row.cells.length) {
            add_relation(model, (Relation){RELATION_ZERO, .x = digit});
            continue;
        }
        add_relation(model, (Relation){RELATION_TIMES, .x = whole(model, equation->a), .y = digit,
                                       .z = row});
        if (divides)
            add_division_step(model, equation, place);
        for (int other = 0; other < place && equation->b.length <= MOST_COMPARED_ROWS; other++)
            if (equation->working[other].product.length)
                add_relation(model,
                             (Relation){RELATION_ROWS, .x = digit,
                                        .y = digit_of(model, equation->b, other), .z = row,
                                        .rest = whole(model, equation->working[other].product)});
    }
    if (!divides)
        add_rows_total(model, equation);
}

static void add_product(Model *model, const Equation *equation) {
    bool divides = equation->form == FORM_QUOTIENT;
    name(model, equation->a,
         divides             ? "the divisor"
         : equation->working ? "the top number"
                             : "the first factor");
    name(model, equation->b,
         divides             ? "the quotient"
         : equation->working ? "the multiplier"
                             : "the second factor");
    name(model, equation->c, divides ? "the dividend" : "the product");
    name(model, equation->remainder, "the remainder");
    if (equation->working)
        add_working(model, equation);
    Part a = whole(model, equation->a), remainder = whole(model, equation->remainder);
    add_relation(model, (Relation){RELATION_TIMES, .x = a, .y = whole(model, equation->b),
                                   .z = whole(model, equation->c), .rest = remainder});
    if (remainder.cells.length)
        add_relation(model, (Relation){RELATION_LESS, .x = remainder, .y = a});
}

static void add_general(Model *model, const Equation *equation) {
    for (int i = 0; i < equation->token_count; i++)
        link_part(model, whole(model, equation->tokens[i].number));
    add_relation(model, (Relation){RELATION_GENERAL, .equation = equation,
                                   .expression = expression_compile(equation, &model->arena)});
}

static void list_quantities(Model *model, const Equation *equation, int index) {
    int numbers = 0, rows = 0;
    bool in_working = false;
    for (const Token *token = equation->tokens; token < equation->tokens + equation->token_count;
         token++) {
        in_working = token->kind == '[' || (in_working && token->kind != ']');
        if (token->kind != TOKEN_NUMBER)
            continue;
        for (int i = 0; i < token->number.length; i++)
            model->quantity_of[token->number.first + i] = model->quantity_count;
        model->quantities[model->quantity_count++] =
            (Quantity){token->number, NULL, in_working ? "row" : "number",
                       in_working ? ++rows : ++numbers, index};
    }
}

static void ring_letters(Model *model, int *first_cells) {
    for (int cell = 0; cell < model->puzzle->cell_count; cell++) {
        Cell typed = model->puzzle->cells[cell];
        model->twin[cell] = cell;
        if (typed.kind != CELL_LETTER)
            continue;
        int *first = &first_cells[typed.symbol]; /* plus one */
        *first = *first ? *first : cell + 1;
        model->twin[cell] = model->twin[*first - 1];
        model->twin[*first - 1] = cell;
    }
}

bool model_build(Model *model, const Puzzle *puzzle) {
    *model = (Model){.puzzle = puzzle};
    model->quantities = ARENA_ARRAY(&model->arena, Quantity, puzzle->token_count);
    model->links = ARENA_ARRAY(&model->arena, const Link *, puzzle->token_count);
    model->quantity_of = ARENA_ARRAY(&model->arena, int, puzzle->cell_count);
    model->twin = ARENA_ARRAY(&model->arena, int, puzzle->cell_count);
    model->by_rules = ARENA_ARRAY(&model->arena, Digits, puzzle->cell_count);
    int *first_cells = ARENA_ARRAY(&model->arena, int, puzzle->symbol_count);
    if (model->arena.failed)
        return false;
    ring_letters(model, first_cells);
    add_relation(model, (Relation){.kind = RELATION_RULES});
    for (int i = 0; i < puzzle->equation_count; i++) {
        const Equation *equation = &puzzle->equations[i];
        list_quantities(model, equation, i);
        (equation->form == FORM_SUM       ? add_linear
         : equation->form == FORM_GENERAL ? add_general
                                          : add_product)(model, equation);
    }
    return !model->arena.failed;
}

void model_free(Model *model) {
    free(model->relations.items);
    arena_free(&model->arena);
}
