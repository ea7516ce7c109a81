/* Rules as people type them, in braces or as options. */
#include "read/problem.h"
#include "read/reader.h"

#include <string.h>

/* A longer value is past every rule's limit, and stays so when it is cut here. */
typedef struct {
    char text[LONGEST_RULE + 1];
} Ascii;

/* In small letters. Only a space between two numbers can matter. */
static Ascii in_ascii(Tokens tokens, bool keeps_spaces) {
    Ascii ascii = {""};
    for (int i = 0, length = 0; i < tokens.count && length + 1 < LONGEST_RULE; i++) {
        const Token *token = &tokens.at[i];
        uint32_t code = token->sign ? (uint8_t)*signs[token->sign].plain : token->code;
        if (keeps_spaces && token->space && token->kind & kind_at(tokens, i - 1) & T_DIGIT)
            ascii.text[length++] = ' ';
        ascii.text[length++] = (char)(code > '~' ? '?' : token->kind & LETTERS ? code | ' ' : code);
    }
    return ascii;
}

dpz_status give_rule(const RuleInfo *rule, Tokens value, Rules *rules, Reporter reporter) {
    return rule_give(rule, in_ascii(value, rule == rule_named("tiles")).text, rules, reporter);
}

dpz_status read_rule_option(const RuleInfo *rule, const char *value, Rules *rules,
                            Reporter reporter) {
    Arena arena = {0};
    Tokens tokens = decode(&arena, (Stretch){value, .length = strlen(value)}, (Tokens){0});
    dpz_status status =
        arena.failed ? out_of_memory(reporter) : give_rule(rule, tokens, rules, reporter);
    arena_free(&arena);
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

static dpz_status refuse_unknown_rule(Reporter reporter) {
    Value names[rule_count + 1];
    for (int i = 0; i < rule_count; i++)
        names[i] = as_text(rule_table[i].name);
    names[rule_count] = (Value){.kind = VALUE_END};
    return refuse(reporter,
                  PHRASE(MSG_ERROR_UNKNOWN_RULE, (Value){VALUE_LIST, MSG_COMMA, .items = names}));
}

static dpz_status read_rule(Tokens tokens, Rules *rules, Reporter reporter) {
    const RuleInfo *rule = rule_at(in_ascii(tokens, false).text);
    const Token *first = tokens.at;
    bool is_class =
        tokens.count > 2 && first[1].sign == SIGN_EQUALS && first->kind & CELLS & ~T_DIGIT;
    int at = rule ? (int)strlen(rule->name) : is_class;
    at += at && (sign_at(tokens, at) == SIGN_EQUALS || code_at(tokens, at) == ':');
    dpz_status status =
        rule ? give_rule(rule, rest_of(tokens, at), rules, reporter)
        : is_class
            ? rules_add_class(rules, first->kind & SYMBOLS && !first->is_named ? first->code : '*',
                              in_ascii(rest_of(tokens, at), false).text, reporter)
            : refuse_unknown_rule(reporter);
    Origin origin = tokens.at[smaller(at, tokens.count - 1)].origin;
    if (status == DPZ_BAD_INPUT && reporter.error && origin.line) {
        reporter.error->line = origin.line;
        reporter.error->column = origin.column;
    }
    return status;
}

/* A comma before a digit only parts the digits of a value. */
static bool ends_rule(Tokens tokens, int at) {
    return at == tokens.count ||
           (is_one_of(tokens.at[at].code, U",;") && kind_at(tokens, at + 1) != T_DIGIT);
}

dpz_status read_rules(Tokens tokens, Rules *rules, Reporter reporter) {
    dpz_status status = DPZ_OK;
    for (int from = 0, to = 0; to <= tokens.count && status == DPZ_OK; to++) {
        if (!ends_rule(tokens, to))
            continue;
        if (to > from)
            status = read_rule(slice(tokens, from, to), rules, reporter);
        from = to + 1;
    }
    return status;
}
