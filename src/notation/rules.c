/* Rules, as they stand in braces or come from options. */
#include "notation/draft.h"

#include <string.h>

enum { MOST_CLASSES = 100 };

/* A second class for one symbol narrows the first. */
static dpz_status add_class(Rules *rules, Class added, const Glyph *place, Reporter reporter) {
    for (int i = 0; i < rules->classes.count; i++) {
        Class *class = &rules->classes.items[i];
        if (class->code != added.code)
            continue;
        char text[8];
        glyph_text(added.code, text);
        return (class->digits &= added.digits)
                   ? DPZ_OK
                   : refuse_at(place, reporter, PHRASE(MSG_ERROR_CLASSES_CONFLICT, as_text(text)));
    }
    if (rules->classes.count == MOST_CLASSES)
        return refuse_at(place, reporter,
                         PHRASE(MSG_ERROR_TOO_MANY_CLASSES, as_number(MOST_CLASSES)));
    return LIST_PUSH(&rules->classes, added) ? DPZ_OK : out_of_memory(reporter);
}

static Digits digits_named(Glyphs value) {
    if (glyphs_spell(value, "odd") || glyphs_spell(value, "even"))
        return value.count == 3 ? ODD_DIGITS : EVEN_DIGITS;
    Digits digits = 0;
    for (int i = 0; i < value.count; i++) {
        int digit = digit_of_character(value.at[i].code, MOST_RADIX);
        if (digit < 0)
            return 0;
        digits |= only(digit);
    }
    return digits;
}

dpz_status set_radix(Rules *rules, int radix, const Glyph *place, Reporter reporter) {
    if (radix < 2 || radix > MOST_RADIX)
        return refuse_at(place, reporter, PHRASE(MSG_ERROR_BAD_BASE, as_number(MOST_RADIX)));
    if (rules->radix && rules->radix != radix)
        return refuse_at(place, reporter,
                         PHRASE(MSG_ERROR_TWO_BASES, as_number(rules->radix), as_number(radix)));
    rules->radix = radix;
    return DPZ_OK;
}

static dpz_status set_cards(Rules *rules, const Rules *given, const Glyph *place,
                            Reporter reporter) {
    if (rules->card_count && memcmp(rules->cards, given->cards, sizeof rules->cards) != 0)
        return refuse_at(place, reporter, PHRASE(MSG_ERROR_TWO_SETS_OF_CARDS));
    rules->card_count = given->card_count;
    memcpy(rules->cards, given->cards, sizeof rules->cards);
    return DPZ_OK;
}

/* Digits, which commas may part, and ranges such as 1-9. */
dpz_status read_cards(Glyphs digits, Rules *rules, Reporter reporter) {
    Rules given = {0};
    for (int i = 0, last = NONE; i < digits.count; i++) {
        bool is_range = digits.at[i].kind == GLYPH_MINUS && last != NONE && i + 1 < digits.count;
        int digit = digit_of_character(digits.at[i += is_range].code, MOST_RADIX);
        if (digits.at[i].kind == GLYPH_COMMA && !is_range)
            continue;
        if (digit < 0 || (is_range && digit <= last))
            return refuse_at(&digits.at[i], reporter, PHRASE(MSG_ERROR_BAD_CARDS));
        for (int card = is_range ? last + 1 : digit; card <= digit; card++, given.card_count++)
            given.cards[card]++;
        if (given.card_count > MOST_CARDS)
            return refuse_at(&digits.at[i], reporter,
                             PHRASE(MSG_ERROR_TOO_MANY_CARDS, as_number(MOST_CARDS)));
        last = digit;
    }
    const Glyph *place = digits.count ? digits.at : &(Glyph){0};
    return given.card_count ? set_cards(rules, &given, place, reporter)
                            : refuse_at(place, reporter, PHRASE(MSG_ERROR_BAD_CARDS));
}

/* What follows a rule's name, with or without '='. It is empty for another rule. */
static Glyphs value_of(Glyphs rule, const char *name) {
    int length = (int)strlen(name);
    if (rule.count <= length || !glyphs_spell(glyphs_slice(rule, 0, length), name))
        return (Glyphs){0};
    return glyphs_from(rule,
                       length + (rule.at[length].kind & (GLYPH_EQUALS | GLYPH_COLON) ? 1 : 0));
}

static int small_number(Glyphs digits) {
    int number = 0;
    for (int i = 0; i < digits.count && digits.count <= 2 && glyphs_are(digits, GLYPH_DIGIT); i++)
        number = 10 * number + (int)digits.at[i].code - '0';
    return number;
}

static dpz_status read_rule(Glyphs rule, Rules *rules, Reporter reporter) {
    bool *flag = glyphs_spell(rule, "lone-zero")   ? &rules->lone_zero
                 : glyphs_spell(rule, "exclusive") ? &rules->exclusive
                 : glyphs_spell(rule, "distinct")  ? &rules->distinct
                 : glyphs_spell(rule, "fractions") ? &rules->fractions
                                                   : NULL;
    if (flag) {
        *flag = true;
        return DPZ_OK;
    }
    Glyphs base = value_of(rule, "base"), cards = value_of(rule, "cards");
    if (base.count || cards.count)
        return base.count ? set_radix(rules, small_number(base), base.at, reporter)
                          : read_cards(cards, rules, reporter);
    if (rule.count < 3 || rule.at[1].kind != GLYPH_EQUALS || !may_be_cell(rule.at) ||
        rule.at->kind == GLYPH_DIGIT)
        return refuse_at(rule.at, reporter, PHRASE(MSG_ERROR_UNKNOWN_RULE));
    bool is_letter = rule.at->kind & LETTERS && !rule.at->named;
    Class class = {is_letter ? rule.at->code : '*',
                   digits_named(glyphs_slice(rule, 2, rule.count))};
    if (!class.digits)
        return refuse_at(&rule.at[2], reporter, PHRASE(MSG_ERROR_BAD_CLASS));
    return add_class(rules, class, rule.at, reporter);
}

dpz_status read_rules(Glyphs glyphs, Rules *rules, Reporter reporter) {
    dpz_status status = DPZ_OK;
    for (int from = 0, to = 0; from < glyphs.count && status == DPZ_OK; from = to + 1) {
        to = from +
             glyphs_find(glyphs_slice(glyphs, from, glyphs.count), GLYPH_COMMA | GLYPH_SEMICOLON);
        /* Commas may part cards too. */
        while (kind_at(glyphs, to + 1) == GLYPH_DIGIT &&
               value_of(glyphs_from(glyphs, from), "cards").count)
            to += 1 + glyphs_find(glyphs_from(glyphs, to + 1), GLYPH_COMMA | GLYPH_SEMICOLON);
        if (to > from)
            status = read_rule(glyphs_slice(glyphs, from, to), rules, reporter);
    }
    return status;
}

dpz_status take_rules(Glyphs *line, Draft *draft) {
    int open = glyphs_find(*line, GLYPH_OPEN_RULES);
    if (open == line->count)
        return DPZ_OK;
    if (line->at[line->count - 1].kind != GLYPH_CLOSE_RULES)
        return refuse_at(&line->at[open], draft->reporter, PHRASE(MSG_ERROR_RULES_NOT_CLOSED));
    Glyphs inside = glyphs_slice(*line, open + 1, line->count - 1);
    line->count = open;
    return read_rules(inside, &draft->rules, draft->reporter);
}

dpz_status rules_merge(Rules *rules, const Rules *more, Reporter reporter) {
    rules->lone_zero |= more->lone_zero;
    rules->exclusive |= more->exclusive;
    rules->distinct |= more->distinct;
    rules->fractions |= more->fractions;
    dpz_status status = more->radix ? set_radix(rules, more->radix, &(Glyph){0}, reporter) : DPZ_OK;
    if (status == DPZ_OK && more->card_count)
        status = set_cards(rules, more, &(Glyph){0}, reporter);
    for (int i = 0; i < more->classes.count && status == DPZ_OK; i++)
        status = add_class(rules, more->classes.items[i], &(Glyph){0}, reporter);
    return status;
}

static dpz_status refuse_digit(int digit, int radix, Reporter reporter) {
    char text[] = {digit_character(digit), 0};
    return refuse(reporter,
                  PHRASE(MSG_ERROR_RULE_DIGIT_PAST_BASE, as_text(text), as_number(radix)));
}

dpz_status fit_rules_to_base(Rules *rules, Reporter reporter) {
    rules->radix = rules->radix ? rules->radix : 10;
    for (int digit = rules->radix; digit < MOST_RADIX; digit++)
        if (rules->cards[digit])
            return refuse_digit(digit, rules->radix, reporter);
    for (int i = 0; i < rules->classes.count; i++) {
        Digits *digits = &rules->classes.items[i].digits,
               lacking = *digits & ~digits_of_base(rules->radix);
        if (lacking && *digits != ODD_DIGITS && *digits != EVEN_DIGITS)
            return refuse_digit(least_digit(lacking), rules->radix, reporter);
        *digits &= ~lacking;
    }
    return DPZ_OK;
}
