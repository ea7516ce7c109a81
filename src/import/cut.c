/* Each layout is given away by one of its lines, the seed, and is found from there. */
#include "import/cut.h"
#include "import/words.h"

#include <assert.h>
#include <stdlib.h>

#define BAR_STROKES (GLYPH_MINUS | GLYPH_STROKE)

typedef struct {
    int first, end;
} Rows;

static int edge(const Glyph *glyph) {
    assert(glyph);
    return glyph->right[glyph->on_full_width_line];
}

static Glyphs glyphs_at(const Cutter *cutter, int at) {
    return at >= 0 && at < cutter->count ? cutter->strips[at].glyphs : (Glyphs){0};
}

static void add(Cutter *cutter, Glyph glyph) {
    cutter->failed |= !LIST_PUSH(cutter->room, glyph);
}

static void add_all(Cutter *cutter, Glyphs glyphs) {
    for (int i = 0; i < glyphs.count; i++)
        add(cutter, glyphs.at[i]);
}

/* ---- Puzzles in columns, side by side ---- */

/* The columns from `left` on that are empty in every line so far, a bit for each. */
typedef struct {
    int left;
    uint64_t empty;
} Gutter;

static bool is_stroke(Glyphs line, int at) {
    return kind_at(line, at) & RULE_STROKES;
}

/* Whether a wide gap before `at` has a ruled line on one side, or a sign or a bracket on both. */
static bool parts_puzzles(Glyphs line, int at) {
    const Glyph *glyph = &line.at[at];
    Glyphs before = glyphs_slice(line, 0, at), after = glyphs_from(line, at);
    if ((is_stroke(line, at - 2) && is_stroke(line, at - 1) && touches_last(line, at - 1)) ||
        (is_stroke(line, at) && is_stroke(line, at + 1) && touches_last(line, at + 1)))
        return !(glyph->kind & (GLYPH_ARROW | GLYPH_HASH | GLYPH_OPEN)) &&
               (at > 1 || may_be_cell(line.at)) && !has_phrase(line);
    if (!may_be_cell(glyph - 1) || !(kind_at(after, 1) & (MAYBE_CELLS | DIVISION_BRACKETS)))
        return false;
    if (glyph->kind & OPERATORS)
        return line.at->kind & OPERATORS && at > 1;
    int bracket = glyphs_run(after, 0, MAYBE_CELLS);
    return kind_at(after, bracket) & DIVISION_BRACKETS && touches_last(after, bracket + 1) &&
           glyphs_have(before, DIVISION_BRACKETS);
}

/* It is empty if the line shows no two puzzles. */
static Gutter gutter_of(Glyphs seed) {
    enum { LONGEST_SEED = 2000, WIDEST = 63 }; /* in glyphs; in columns, to fit the bits */
    if (seed.count > LONGEST_SEED || has_relation(seed))
        return (Gutter){0};
    for (int at = 1; at < seed.count; at++) {
        int left = edge(&seed.at[at - 1]) + 1;
        if (seed.at[at].far_apart && parts_puzzles(seed, at))
            return (Gutter){
                left, (UINT64_C(1) << larger(0, smaller(edge(&seed.at[at]) - left, WIDEST))) - 1};
    }
    return (Gutter){0};
}

/* The first columns of its pairs of empty ones. One alone may only part spaced cells. */
static uint64_t wide_places(Gutter gutter) {
    return gutter.empty & gutter.empty >> 1;
}

/* Takes the columns that a line fills out of the gutter, unless that would close it. */
static bool narrow_gutter(Gutter *gutter, Glyphs line) {
    Gutter narrowed = *gutter;
    for (int at = 0; at < line.count; at++)
        for (int column = edge(&line.at[at]) - line.at[at].full_width; column <= edge(&line.at[at]);
             column++)
            if (column >= gutter->left && column - gutter->left < 64)
                narrowed.empty &= ~(UINT64_C(1) << (column - gutter->left));
    *gutter = wide_places(narrowed) ? narrowed : *gutter;
    return wide_places(narrowed) != 0;
}

/* The lines that touch the seed and leave its gutter open. */
static Rows rows_beside(const Cutter *cutter, int top, int seed, Gutter *gutter) {
    Rows rows = {seed, seed + 1};
    int spacing = cutter->strips[larger(seed, 1) % cutter->count].setting.gap;
    while (rows.end < cutter->count && cutter->strips[rows.end].setting.gap <= spacing &&
           narrow_gutter(gutter, glyphs_at(cutter, rows.end)))
        rows.end++;
    while (rows.first > top && cutter->strips[rows.first].setting.gap <= spacing &&
           narrow_gutter(gutter, glyphs_at(cutter, rows.first - 1)))
        rows.first--;
    return rows;
}

/* Cuts one side of the gutter in its turn, as a text of its own. `room` is for its strips. */
static void take_side(Cutter *cutter, Rows rows, int column, bool is_left, Strip *room) {
    Cutter side = *cutter;
    const Setting *top = &cutter->strips[rows.first].setting;
    side.strips = room;
    side.count = 0;
    for (int at = rows.first; at < rows.end; at++) {
        Strip strip = cutter->strips[at];
        int left = 0;
        while (left < strip.glyphs.count && edge(&strip.glyphs.at[left]) < column)
            left++;
        strip.glyphs =
            is_left ? glyphs_slice(strip.glyphs, 0, left) : glyphs_from(strip.glyphs, left);
        strip.setting = (Setting){top->start, top->start_number,
                                  .gap = cutter->strips[rows.end - 1].setting.gap + !side.count,
                                  .heading = is_left && !side.count ? top->heading : (Stretch){0}};
        if (strip.glyphs.count)
            room[side.count++] = strip;
    }
    cut_strips(&side);
    cutter->failed |= side.failed;
}

static void take_side_by_side(Cutter *cutter, Rows rows, Gutter gutter) {
    Strip *room = malloc(sizeof *room * (size_t)(rows.end - rows.first));
    int column = gutter.left + __builtin_ctzll(wide_places(gutter));
    cutter->failed |= !room;
    for (int side = 0; side < 2 && room; side++)
        take_side(cutter, rows, column, !side, room);
    free(room);
}

/* ---- Stacked fractions ---- */

/* The length of a fraction's bar at `at`, or 0. One stroke is a bar only where no minus can be. */
static int bar_length(Glyphs line, int at) {
    int length = glyphs_run(line, at, BAR_STROKES);
    bool is_operand = !((kind_at(line, at - 1) | kind_at(line, at + 1)) & ~(OPERATORS | RELATIONS));
    return length > 1 || is_operand ? length : 0;
}

/* Takes the glyphs that stand together over or under a bar off the front of their line. */
static Glyphs take_across(Glyphs *line, Glyphs bar) {
    int count = 0;
    while (count < line->count &&
           (edge(&line->at[count]) <= edge(last_of(bar)) || touches_last(*line, count)))
        count++;
    Glyphs taken = glyphs_slice(*line, 0, count);
    for (int i = 1; i < count; i++)
        if (taken.at[i].far_apart)
            return (Glyphs){0};
    if (!count || edge(last_of(taken)) < edge(bar.at))
        return (Glyphs){0};
    *line = glyphs_from(*line, count);
    return taken;
}

static void add_group(Cutter *cutter, Glyphs inside) {
    add(cutter, glyph_implied(inside.at, SIGN_OPEN, IMPLIED_GROUP));
    add_all(cutter, inside);
    add(cutter, glyph_implied(last_of(inside), SIGN_CLOSE, IMPLIED_GROUP));
}

static bool has_bars(Glyphs line) {
    if (!has_relation(line))
        return false;
    for (int at = 0; at < line.count; at++)
        if (line.at[at].kind & BAR_STROKES && bar_length(line, at))
            return true;
    return false;
}

static bool is_stacked_fraction(const Cutter *cutter, int top, int seed) {
    return seed > top && seed + 1 < cutter->count && has_bars(glyphs_at(cutter, seed)) &&
           !has_relation(glyphs_at(cutter, seed - 1)) && !has_relation(glyphs_at(cutter, seed + 1));
}

/* Leaves the three lines in `room` as one, as LaTeX would write it. False if they do not line up.
 */
static bool unstack(Cutter *cutter, int seed) {
    Glyphs above = glyphs_at(cutter, seed - 1), line = glyphs_at(cutter, seed),
           below = glyphs_at(cutter, seed + 1);
    above = glyphs_from(above, numbering_length(above));
    for (int at = 0; at < line.count;) {
        Glyphs bar = glyphs_slice(line, at, at + bar_length(line, at));
        if (!bar.count) {
            add(cutter, line.at[at++]);
            continue;
        }
        Glyphs numerator = take_across(&above, bar), denominator = take_across(&below, bar);
        if (!numerator.count || !denominator.count)
            return false;
        add(cutter, glyph_implied(bar.at, SIGN_OPEN, IMPLIED_FRACTION));
        add_group(cutter, numerator);
        add(cutter, glyph_implied(bar.at, SIGN_DIVIDE, FRACTION_BAR));
        add_group(cutter, denominator);
        add(cutter, glyph_implied(last_of(bar), SIGN_CLOSE, IMPLIED_FRACTION));
        at += bar.count;
    }
    return !above.count && !below.count;
}

/* ---- Crosswords ---- */

/* The signs of the equations that run down, between two rows. */
static bool is_inside_grid(const Cutter *cutter, int top, int seed) {
    Glyphs line = glyphs_at(cutter, seed);
    if (seed == top || seed + 1 == cutter->count ||
        !glyphs_are(line, OPERATORS | GLYPH_EX | GLYPH_EQUALS))
        return false;
    bool is_ruled = glyphs_are(line, RULE_STROKES);
    for (int at = 1; at < line.count; at++) {
        if (!line.at[at].spaced)
            return false;
        is_ruled &= !line.at[at].far_apart;
    }
    return !is_ruled && (has_whole_equation(glyphs_at(cutter, seed - 1)) ||
                         has_whole_equation(glyphs_at(cutter, seed + 1)));
}

/* It goes as far as there are no words. */
static Rows rows_of_grid(const Cutter *cutter, int top, int seed) {
    Rows rows = {seed, seed + 1};
    while (rows.first > top && !has_words(glyphs_at(cutter, rows.first - 1)))
        rows.first--;
    while (rows.end < cutter->count && !has_words(glyphs_at(cutter, rows.end)))
        rows.end++;
    return rows;
}

/* ---- A long equation that wraps after an operator ---- */

static bool wraps(Glyphs line) {
    return line.count && last_of(line)->kind & OPERATORS && !has_relation(line) &&
           has_arithmetic(line);
}

static int end_of_wrapping(const Cutter *cutter, int seed) {
    int last = seed;
    while (wraps(glyphs_at(cutter, last)))
        last++;
    return last > seed && has_relation(glyphs_at(cutter, last)) ? last + 1 : 0;
}

static void take_singly(Cutter *cutter, int first, int end) {
    for (int at = first; at < end; at++)
        cut_into_puzzles(cutter, cutter->strips[at]);
}

/* Hands on `room` as the line that stands for these rows. */
static void take_joined(Cutter *cutter, Rows rows, Message refusal) {
    Strip joined = {glyphs_of(cutter->room), cutter->strips[rows.first].setting};
    joined.setting.refusal = refusal;
    if (cutter->failed)
        return;
    if (refusal)
        cutter->take(cutter->context, joined);
    else
        cut_into_puzzles(cutter, joined);
}

/* Hands on the lines from `top` to the end of the seed's layout, if it has one, and returns that.
 */
static int take_layout(Cutter *cutter, int top, int seed) {
    Gutter gutter = gutter_of(glyphs_at(cutter, seed));
    Rows rows = {seed, end_of_wrapping(cutter, seed)};
    Message refusal = MSG_NONE;
    cutter->room->count = 0;
    if (is_inside_grid(cutter, top, seed)) {
        rows = rows_of_grid(cutter, top, seed);
        refusal = MSG_ERROR_GRID;
        add_all(cutter, glyphs_at(cutter, rows.first));
    } else if (is_stacked_fraction(cutter, top, seed)) {
        rows = (Rows){seed - 1, seed + 2};
        refusal = unstack(cutter, seed) ? MSG_NONE : MSG_ERROR_STACKED_FRACTION;
        add_all(cutter, refusal ? glyphs_at(cutter, seed) : (Glyphs){0});
    } else if (wide_places(gutter)) {
        rows = rows_beside(cutter, top, seed, &gutter);
    } else if (!rows.end) {
        return top;
    } else {
        for (int at = rows.first; at < rows.end; at++)
            add_all(cutter, glyphs_at(cutter, at));
    }
    take_singly(cutter, top, rows.first);
    if (cutter->room->count)
        take_joined(cutter, rows, refusal);
    else
        take_side_by_side(cutter, rows, gutter);
    return rows.end;
}

void cut_strips(Cutter *cutter) {
    int top = 0;
    for (int seed = 0; seed < cutter->count && !cutter->failed; seed = larger(seed + 1, top))
        top = take_layout(cutter, top, seed);
    take_singly(cutter, top, cutter->count);
}
