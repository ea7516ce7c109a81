/* An equation of + - x / and parentheses, as its numbers and the gaps between them. */
#include "search/signs/signs.h"

static Digits choice_of(Sign sign) {
    for (int gap = 0; gap < GAP_JOIN; gap++)
        if (gap_signs[gap] == sign)
            return only(gap);
    return 0;
}

static bool add_node(Row *row, const Expr *node, int depth) {
    if (node->kind == EXPR_NUMBER && row->count < MOST_ROW_NUMBERS) {
        row->at[row->count++].cells = node->cells;
        return true;
    }
    if (node->kind != EXPR_CHAIN)
        return node->sign == SIGN_OPEN && add_node(row, node->first, depth + 1);
    bool fits = add_node(row, node->first, depth);
    for (const Expr *child = node->first->next; child && fits; child = child->next) {
        int gap = row->count - 1;
        row->at[gap].gap_cell = child->sign_before == SIGN_MISSING ? child->cells.first - 1 : NONE;
        row->at[gap].choices = choice_of(child->sign_before);
        row->at[gap].depth = depth;
        fits = (child->sign_before == SIGN_MISSING || row->at[gap].choices) &&
               add_node(row, child, depth);
    }
    return fits;
}

static bool add_side(Row *row, const Expr *side) {
    bool is_negative = side->sign == SIGN_NEGATIVE && side->first->kind == EXPR_NUMBER;
    if (!add_node(row, is_negative ? side->first : side, 1))
        return false;
    row->at[row->count - 1].is_negative = is_negative;
    row->at[row->count - 1].gap_cell = NONE;
    return true;
}

bool row_lay_out(Row *row, const Puzzle *puzzle, const Equation *equation) {
    const Rules *rules = &puzzle->rules;
    row->is_exact = divides_exactly(puzzle, equation);
    row->brackets = rules->brackets;
    row->any_order = rules->any_order;
    if (rules->left_to_right || !has_two_operands(equation->root, SIGN_EQUALS) ||
        !add_side(row, equation->root->first))
        return false;
    row->equals = row->count - 1;
    return add_side(row, equation->root->last);
}

RowReading row_read(Row *row, const Puzzle *puzzle, const uint8_t *digits) {
    int radix = puzzle->rules.radix;
    for (int i = 0; i < row->count; i++) {
        Number cells = row->at[i].cells;
        int64_t top = 0, bottom = 1, scale = 1;
        for (int place = cells.length - 1; place >= 0; place--) {
            if (__builtin_mul_overflow(scale, radix, &scale))
                return ROW_TOO_LARGE;
            top = top * radix + digits[cell_at(cells, place)];
            bottom *= place < decimal_places(puzzle, cells) ? radix : 1;
        }
        if (!top && bottom > 1)
            return ROW_HAS_ZERO_DECIMAL;
        row->at[i].value = fraction_of(row->at[i].is_negative ? -top : top, bottom);
        row->at[i].scale = scale;
        row->at[i].may_lead = digits[cells.first];
    }
    return ROW_IS_READ;
}

typedef struct {
    const Row *row;
    uint8_t *digits;
    uint8_t *placement; /* NULL on a side that has none */
    int first;          /* the side's first number */
    int next;           /* the place in the row of the next leaf */
} RowWriter;

static uint8_t *placement_at(const RowWriter *writer, int place) {
    return writer->placement + PLACEMENT_CELLS * (size_t)(place - writer->first);
}

static void write_tree(RowWriter *writer, const Tree *tree, bool is_enclosed) {
    int first = writer->next;
    if (tree->left) {
        write_tree(writer, tree->left, level_of_tree(tree->left) < level_of_tree(tree));
        int cell = writer->row->at[writer->next - 1].gap_cell;
        if (cell != NONE)
            writer->digits[cell] = tree->gap;
        write_tree(writer, tree->right, level_of_tree(tree->right) <= level_of_tree(tree));
    } else {
        writer->next++;
    }
    if (writer->placement && !tree->left)
        placement_at(writer, first)[PLACEMENT_NUMBER] = (uint8_t)(tree->index - writer->first);
    if (writer->placement && is_enclosed) {
        placement_at(writer, first)[PLACEMENT_OPENS]++;
        placement_at(writer, writer->next - 1)[PLACEMENT_CLOSES]++;
    }
}

void row_write(const Row *row, const Equation *equation, const Tree *tree, uint8_t *digits) {
    uint8_t *placement =
        memset(digits + equation->placement.first, 0, (size_t)equation->placement.length);
    const Tree *sides[] = {tree->left, tree->right};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        int first = i ? row->equals + 1 : 0;
        RowWriter writer = {row, digits, row->brackets && sides[i]->left ? placement : NULL, first,
                            first};
        write_tree(&writer, sides[i], false);
    }
}
