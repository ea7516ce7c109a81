/* Rules, as they stand in braces or come from options. */
#include "notation/draft.h"

enum { MOST_CLASSES = 100 };

/* A second class for one symbol narrows the first. */
static dpz_status add_class(Rules *rules, Class added, const Glyph *place, dpz_error *error) {
    for (int i = 0; i < rules->classes.count; i++) {
        Class *class = &rules->classes.items[i];
        if (class->code != added.code)
            continue;
        char text[8];
        glyph_text(added.code, text);
        return (class->digits &= added.digits)
                   ? DPZ_OK
                   : refuse_at(place, error, "the classes given for %s have no digit in common",
                               text);
    }
    if (rules->classes.count == MOST_CLASSES)
        return refuse_at(place, error, "too many classes; the limit is %d", MOST_CLASSES);
    return LIST_PUSH(&rules->classes, added) ? DPZ_OK : out_of_memory(error);
}

static Digits digits_named(Glyphs value) {
    if (glyphs_spell(value, "odd") || glyphs_spell(value, "even"))
        return value.count == 3 ? ODD_DIGITS : EVEN_DIGITS;
    Digits digits = 0;
    for (int i = 0; i < value.count; i++) {
        if (value.at[i].kind != GLYPH_DIGIT)
            return 0;
        digits |= only((int)value.at[i].code - '0');
    }
    return digits;
}

static dpz_status read_rule(Glyphs rule, Rules *rules, dpz_error *error) {
    bool *flag = glyphs_spell(rule, "lone-zero")   ? &rules->lone_zero
                 : glyphs_spell(rule, "exclusive") ? &rules->exclusive
                 : glyphs_spell(rule, "distinct")  ? &rules->distinct
                                                   : NULL;
    if (flag) {
        *flag = true;
        return DPZ_OK;
    }
    if (rule.count < 3 || rule.at[1].kind != GLYPH_EQUALS || !may_be_cell(rule.at) ||
        rule.at->kind == GLYPH_DIGIT)
        return refuse_at(rule.at, error,
                         "unknown rule; write lone-zero, exclusive, distinct, or a class such as "
                         "P=2357, O=odd or *=even");
    bool is_letter = rule.at->kind & LETTERS && !rule.at->named;
    Class class = {is_letter ? rule.at->code : '*',
                   digits_named(glyphs_slice(rule, 2, rule.count))};
    if (!class.digits)
        return refuse_at(&rule.at[2], error, "a class is digits, 'odd' or 'even', as in P=2357");
    return add_class(rules, class, rule.at, error);
}

dpz_status read_rules(Glyphs glyphs, Rules *rules, dpz_error *error) {
    dpz_status status = DPZ_OK;
    for (int from = 0, to = 0; from < glyphs.count && status == DPZ_OK; from = to + 1) {
        to = from +
             glyphs_find(glyphs_slice(glyphs, from, glyphs.count), GLYPH_COMMA | GLYPH_SEMICOLON);
        if (to > from)
            status = read_rule(glyphs_slice(glyphs, from, to), rules, error);
    }
    return status;
}

dpz_status take_rules(Glyphs *line, Draft *draft) {
    int open = glyphs_find(*line, GLYPH_OPEN_RULES);
    if (open == line->count)
        return DPZ_OK;
    if (line->at[line->count - 1].kind != GLYPH_CLOSE_RULES)
        return refuse_at(&line->at[open], draft->error,
                         "rules in braces must be closed, and end the line");
    Glyphs inside = glyphs_slice(*line, open + 1, line->count - 1);
    line->count = open;
    return read_rules(inside, &draft->rules, draft->error);
}

dpz_status rules_merge(Rules *rules, const Rules *more, dpz_error *error) {
    rules->lone_zero |= more->lone_zero;
    rules->exclusive |= more->exclusive;
    rules->distinct |= more->distinct;
    dpz_status status = DPZ_OK;
    for (int i = 0; i < more->classes.count && status == DPZ_OK; i++)
        status = add_class(rules, more->classes.items[i], &(Glyph){0}, error);
    return status;
}
