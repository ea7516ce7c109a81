/* How a line stands to the lines around it. */
#include "notation/blocks.h"
#include "notation/furniture.h"

enum { MOST_ROWS_AHEAD = 32 }; /* when asking whether another puzzle starts */

/* A small x with a space after it counts, though it could be the first of spaced cells. */
Kinds sign_at(Page *page, int at) {
    const Row *row = &page_line(page, at)->row;
    if (!may_be(page, at, MAY_BE_ROW))
        return 0;
    if (row->sign)
        return row->sign->kind & MAYBE_TIMES ? GLYPH_TIMES : row->sign->kind;
    const Glyph *first = row->cells.at;
    return row->cells.count > 1 && first->kind == GLYPH_EX && !first->named && first[1].spaced &&
                   (first->lower_case || row->cells.count == 2 || first[1].far_apart)
               ? GLYPH_TIMES
               : 0;
}

int gap_above(Page *page, int at) {
    const Line *line = page_line(page, at);
    if (!line->after_comment || sign_at(page, at) || is_surely_ruled(page, at) ||
        is_surely_ruled(page, at - 1))
        return line->gap;
    int below = at;
    while (may_be(page, below, MAY_BE_ROW) && !may_be(page, below, MAY_BE_BRACKET) &&
           !sign_at(page, below) && below < at + MOST_ROWS_AHEAD &&
           page_line(page, below + 1)->gap <= page_line(page, at + 1)->gap)
        below++;
    return line->gap + (!line->roles || sign_at(page, below) ||
                        may_be(page, below + (below == at + 1 && is_surely_ruled(page, below)),
                               MAY_BE_BRACKET));
}

bool starts_puzzle(Page *page, int at, Kinds signs) {
    if (may_be(page, at, MAY_BE_BRACKET) || page_line(page, at)->row.numbered ||
        page_line(page, at)->row.sign_trails ||
        sign_at(page, at + 1) & signs & (GLYPH_TIMES | GLYPH_DIVIDE))
        return true;
    if (may_be(page, at + 1, MAY_BE_BRACKET) ||
        (may_be(page, at + 1, MAY_BE_RULED) && may_be(page, at + 2, MAY_BE_BRACKET)))
        return gap_above(page, at + 1) <= gap_above(page, at) &&
               (gap_above(page, at + 2) <= gap_above(page, at + 1) ||
                may_be(page, at + 1, MAY_BE_BRACKET));
    /* Its own lines are no further apart than it is from what comes before. */
    for (int below = at + 1; gap_above(page, below) <= gap_above(page, at); below++) {
        if (below > at + 1 && may_be(page, below, MAY_BE_RULED) && signs & GLYPH_STROKE)
            return true;
        if (!may_be(page, below, MAY_BE_ROW) || sign_at(page, below) ||
            below == at + MOST_ROWS_AHEAD)
            return sign_at(page, below) & signs || below == at + MOST_ROWS_AHEAD;
        if (gap_above(page, below) > gap_above(page, at + 1))
            break;
    }
    return false;
}

static bool same_edge(const Glyph *one, const Glyph *other) {
    int wide = one->on_full_width_line || other->on_full_width_line;
    return one->right[wide] == other->right[wide];
}

bool end_alike(Glyphs one, Glyphs other) {
    return one.count && other.count && same_edge(last_of(one), last_of(other));
}

bool start_alike(Glyphs one, Glyphs other) {
    return one.count && other.count && one.at->column == other.at->column &&
           one.at->line != other.at->line;
}

bool ends_under(Glyphs number, Glyphs ruler) {
    while (ruler.count && !end_alike(number, ruler))
        ruler.count--;
    return ruler.count > 0;
}

static bool is_apart_from(Glyphs cells, Glyphs model) {
    return !ends_under(cells, model) && !ends_under(model, cells) && !start_alike(cells, model);
}

static bool is_damaged_heading(const Line *line, Glyphs model) {
    Glyphs cells = line->row.cells;
    bool is_longer = cells.count > model.count + 2;
    if (looks_like_puzzle(line->body))
        return false;
    if (!glyphs_have(line->body, STRANGERS))
        return !end_alike(cells, model) || has_words(cells) || is_longer;
    return is_apart_from(cells, model) && (has_words(cells) != has_words(model) || is_longer);
}

bool is_heading(const Line *line, Glyphs model) {
    Glyphs cells = line->row.cells;
    bool is_damaged = line->roles & IS_DAMAGED;
    if (line->roles & MAY_BE_LABEL)
        return !(line->roles & MAY_BE_ROW) || !ends_under(cells, model) || line->row.numbered;
    if (line->row.sign && !is_damaged)
        return false;
    if (is_capitalized(cells) && !is_capitalized(model))
        return true;
    if (has_words(cells) && has_caseless_letter(cells) && !has_caseless_letter(model) &&
        !glyphs_have(line->body, STRANGERS))
        return !cells.at->spaced || !ends_under(cells, model);
    if (is_damaged || !is_word(cells))
        return is_damaged && is_damaged_heading(line, model);
    int letter = glyphs_find(model, GLYPH_LETTER);
    if (letter < model.count)
        return model.at[letter].lower_case != last_of(cells)->lower_case &&
               !end_alike(cells, model);
    return cells.count > 2 && is_apart_from(cells, model);
}
