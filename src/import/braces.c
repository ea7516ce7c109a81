#include "import/braces.h"
#include "import/draft.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A longer value is past every rule's limit, and stays so when it is cut here. */
typedef struct {
    char text[3 * MOST_CARDS];
} Ascii;

/* In small letters and without spaces. */
static Ascii in_ascii(Glyphs glyphs) {
    Ascii ascii = {""};
    for (int i = 0; i < smaller(glyphs.count, (int)sizeof ascii.text - 1); i++) {
        const Glyph *glyph = &glyphs.at[i];
        uint32_t code = glyph->sign ? (uint8_t)*signs[glyph->sign].plain : glyph->code;
        ascii.text[i] = (char)(code > '~' ? '?' : glyph->kind & LETTERS ? code | ' ' : code);
    }
    return ascii;
}

static dpz_status placed_at(const Glyph *glyph, dpz_status status, Reporter reporter) {
    if (status == DPZ_BAD_INPUT && reporter.error) {
        reporter.error->line = glyph->line;
        reporter.error->column = glyph->line ? glyph->column : 0;
    }
    return status;
}

/* A value follows its rule's name, with or without '='. */
static const RuleInfo *rule_at(const char *text) {
    for (const RuleInfo *rule = rule_table; rule->name; rule++) {
        size_t length = strlen(rule->name);
        if (!strncmp(text, rule->name, length) && (rule->value || !text[length]))
            return rule;
    }
    return NULL;
}

static dpz_status refuse_unknown_rule(const Glyph *place, Reporter reporter) {
    Value names[rule_count + 1];
    for (int i = 0; i < rule_count; i++)
        names[i] = as_text(rule_table[i].name);
    names[rule_count] = (Value){.kind = VALUE_END};
    return refuse_at(
        place, reporter,
        PHRASE(MSG_ERROR_UNKNOWN_RULE, (Value){VALUE_LIST, MSG_COMMA, .items = names}));
}

static dpz_status read_rule(Glyphs glyphs, Rules *rules, Reporter reporter) {
    Ascii ascii = in_ascii(glyphs);
    const RuleInfo *rule = rule_at(ascii.text);
    const Glyph *first = glyphs.at;
    if (!rule && (glyphs.count < 3 || first[1].kind != GLYPH_EQUALS ||
                  !(first->kind & MAYBE_CELLS & ~GLYPH_DIGIT)))
        return refuse_unknown_rule(first, reporter);
    int at = rule ? (int)strlen(rule->name) : 1;
    at += (kind_at(glyphs, at) & (GLYPH_EQUALS | GLYPH_COLON)) != 0;
    dpz_status status =
        rule ? rule_give(rule, ascii.text + at, rules, reporter)
             : rules_add_class(rules, first->kind & LETTERS && !first->named ? first->code : '*',
                               ascii.text + at, reporter);
    return placed_at(&glyphs.at[smaller(at, glyphs.count - 1)], status, reporter);
}

/* A comma before a digit only parts the digits of a value. */
static bool ends_rule(Glyphs glyphs, int at) {
    return at == glyphs.count || (glyphs.at[at].kind & (GLYPH_COMMA | GLYPH_SEMICOLON) &&
                                  kind_at(glyphs, at + 1) != GLYPH_DIGIT);
}

dpz_status read_rules(Glyphs glyphs, Rules *rules, Reporter reporter) {
    dpz_status status = DPZ_OK;
    for (int from = 0, to = 0; to <= glyphs.count && status == DPZ_OK; to++) {
        if (!ends_rule(glyphs, to))
            continue;
        if (to > from)
            status = read_rule(glyphs_slice(glyphs, from, to), rules, reporter);
        from = to + 1;
    }
    return status;
}

dpz_status read_rule_option(const RuleInfo *rule, const char *value, Rules *rules,
                            Reporter reporter) {
    GlyphList glyphs = {0};
    dpz_status status = glyphs_decode(value, strlen(value), 0, (Glyphs){0}, &glyphs)
                            ? rule_give(rule, in_ascii(glyphs_of(&glyphs)).text, rules, reporter)
                            : out_of_memory(reporter);
    free(glyphs.items);
    return status;
}

dpz_status take_braces(Draft *draft, Glyphs glyphs) {
    if (!glyphs.count)
        return DPZ_OK;
    claim(glyphs);
    glyphs.count -= last_of(glyphs)->kind == GLYPH_DOT;
    dpz_status status = refuse_strangers(glyphs, STRANGERS & ~LINE_SIGNS, draft->reporter);
    if (status != DPZ_OK)
        return status;
    if (glyphs_find(glyphs, GLYPH_CLOSE_RULES) != glyphs.count - 1)
        return refuse_at(glyphs.at, draft->reporter, PHRASE(MSG_ERROR_RULES_NOT_CLOSED));
    return read_rules(glyphs_slice(glyphs, 1, glyphs.count - 1), &draft->rules, draft->reporter);
}

dpz_status take_base(Draft *draft, const Glyph *base) {
    char digits[sizeof "4294967295"];
    snprintf(digits, sizeof digits, "%u", (unsigned)base->code);
    return placed_at(base, rule_give(rule_named("base"), digits, &draft->rules, draft->reporter),
                     draft->reporter);
}
