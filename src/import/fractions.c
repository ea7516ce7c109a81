/* Mixed numbers, and the parentheses that a typeset fraction, root or exponent only implies. */
#include "import/draft.h"
#include "import/numbers.h"

static int end_of_number(Glyphs line, int from) {
    return from + glyphs_find(glyphs_from(line, from), ~MAYBE_CELLS);
}

/* The index of the parenthesis that closes the one at `open`, or the count. */
static int partner_of(Glyphs line, int open) {
    int at = open;
    for (int depth = 0; at < line.count; at++)
        if (!(depth += (line.at[at].kind == GLYPH_OPEN) - (line.at[at].kind == GLYPH_CLOSE)))
            break;
    return at;
}

/* In "2 1/3": where the fraction starts in the number at `from`, or 0. */
static int typed_fraction_start(Glyphs line, int from) {
    int numerator = from + glyphs_run(line, from, MAYBE_CELLS), end = end_of_number(line, from);
    if (numerator == end || numerator + glyphs_run(line, numerator, MAYBE_CELLS) != end ||
        kind_at(line, end) != GLYPH_DIVIDE || line.at[end].typed == U'÷' ||
        line.at[end].typed == ':' || line.at[end].spaced ||
        !(kind_at(line, end + 1) & MAYBE_CELLS) || line.at[end + 1].spaced)
        return 0;
    return end - numerator == 3 && numerator - from <= 3 ? 0
                                                         : numerator; /* "1 234/2" has thousands */
}

/* In "1/2 ÷ 3/4": where a fraction that starts at `from`, after the sign, ends. Otherwise 0. */
static int end_of_typed_divisor(Glyphs line, int from) {
    int slash = from + glyphs_run(line, from, MAYBE_CELLS);
    bool may_divide = sign_at(line, from - 1) == SIGN_MISSING ||
                      (kind_at(line, from - 1) == GLYPH_DIVIDE && line.at[from - 1].typed != '/');
    return may_divide && line.at[from].spaced && kind_at(line, slash + 1) & MAYBE_CELLS &&
                   line.at[slash].typed == '/' && !line.at[slash].spaced &&
                   !line.at[slash + 1].spaced
               ? end_of_number(line, slash + 1)
               : 0;
}

/* Whether the last number before a sign is the bottom of a fraction. */
static bool ends_in_fraction(Glyphs before) {
    while (before.count && may_be_cell(last_of(before)))
        before.count--;
    return kind_at(before, before.count - 1) & (GLYPH_DIVIDE | GLYPH_SPACE);
}

static bool is_implied(const Glyph *glyph, uint32_t code) {
    return glyph->kind == GLYPH_OPEN && glyph->code == code;
}

static bool needs_parentheses(Glyphs line, int open, int close) {
    if (signs[sign_at(line, open - 1)].fixity == FUNCTION)
        return true;
    if (is_implied(&line.at[open], IMPLIED_GROUP)) /* they keep 2^{5}9 from becoming 2^59 */
        return end_of_number(line, open + 1) != close || kind_at(line, close + 1) & SURE_CELLS;
    return !is_implied(&line.at[open], IMPLIED_FRACTION) ||
           sign_at(line, close + 1) == SIGN_POWER || kind_at(line, close + 1) == GLYPH_POSTFIX ||
           kind_at(line, open - 1) & (GLYPH_DIVIDE | GLYPH_INFIX);
}

/* Strikes out the implied parentheses that nothing needs. The fraction of a mixed number keeps its
 * own for now. */
static void drop_needless_parentheses(Glyphs line) {
    int opened[2 * MOST_NESTING], depth = 0;
    for (int at = 0; at < line.count && depth < COUNT_OF(opened); at++) {
        if (line.at[at].kind == GLYPH_OPEN)
            opened[depth++] = at;
        if (line.at[at].kind != GLYPH_CLOSE || !depth)
            continue;
        int open = opened[--depth];
        bool is_mixed =
            is_implied(&line.at[open], IMPLIED_FRACTION) && kind_at(line, open - 1) & MAYBE_CELLS;
        if (!is_mixed && !needs_parentheses(line, open, at))
            line.at[open].kind = line.at[at].kind = GLYPH_SPACE;
    }
}

static void add_glyphs(Draft *draft, Glyphs glyphs) {
    for (int i = 0; i < glyphs.count; i++)
        if (glyphs.at[i].kind == GLYPH_SPACE)
            claim((Glyphs){&glyphs.at[i], 1});
        else
            draft_add(draft, glyphs.at[i]);
}

/* Adds the number at `from`, with any fraction that belongs to it, and returns where that ends. */
static int add_number(Draft *draft, Glyphs line, int from, bool may_be_mixed) {
    int end = end_of_number(line, from),
        typed = may_be_mixed ? typed_fraction_start(line, from) : 0;
    bool is_typeset = end < line.count && is_implied(&line.at[end], IMPLIED_FRACTION) &&
                      partner_of(line, end) < line.count;
    int divisor_end = end_of_typed_divisor(line, from);
    draft->rules.fractions |= divisor_end > 0;
    if (divisor_end && !ends_in_fraction(glyphs_slice(line, 0, from - 1)))
        draft_note_about(draft, MSG_NOTE_DIVISOR_AS_FRACTION,
                         glyphs_slice(line, from, divisor_end));
    end = larger(end, divisor_end);
    bool is_grouped =
        divisor_end || typed || is_typeset || kind_at(line, from - 1) == GLYPH_FUNCTION;
    Glyphs fraction = typed        ? glyphs_slice(line, typed, end_of_number(line, end + 1))
                      : is_typeset ? glyphs_slice(line, end + 1, partner_of(line, end))
                                   : (Glyphs){0};
    if (is_grouped)
        draft_add_sign(draft, SIGN_OPEN, &line.at[from]);
    add_glyphs(draft, glyphs_slice(line, from, typed ? typed : end));
    if (fraction.count) {
        draft_add_sign(draft, SIGN_PLUS, fraction.at);
        add_glyphs(draft, fraction);
        draft->rules.fractions = true;
        claim(glyphs_slice(line, end, end + is_typeset));
        end = (int)(fraction.at - line.at) + fraction.count + is_typeset;
        claim(glyphs_slice(line, end - is_typeset, end));
    }
    if (is_grouped)
        draft_add_sign(draft, SIGN_CLOSE, &line.at[from]);
    return end;
}

/* On a line that spaces its cells, "2 1/3" is twenty-one thirds. */
static bool has_other_spaced_numbers(Glyphs line) {
    for (int from = 0; from < line.count; from = larger(from + 1, end_of_number(line, from))) {
        Glyphs number = glyphs_slice(line, from, end_of_number(line, from));
        if (number.count > 1 && last_of(number)->spaced && !typed_fraction_start(line, from))
            return true;
    }
    return false;
}

void add_with_fractions(Draft *draft, Glyphs line) {
    bool may_be_mixed =
        !has_other_spaced_numbers(line) && !glyphs_have(line, GLYPH_REMAINDER | GLYPH_OPEN_WORKING);
    drop_needless_parentheses(line);
    for (int at = 0; at < line.count;) {
        draft->rules.fractions |= line.at[at].code == FRACTION_BAR;
        if (line.at[at].kind & MAYBE_CELLS)
            at = add_number(draft, line, at, may_be_mixed);
        else
            add_glyphs(draft, (Glyphs){&line.at[at++], 1});
    }
}
