/* Walks a text and hands out its puzzles. */
#ifndef DPZ_READER_H
#define DPZ_READER_H

#include "puzzle/rules.h"

/* What every puzzle of a text is read with. */
typedef struct {
    const Rules *rules;
    const char *classes;  /* as they would stand in braces */
    const char *blanks;   /* more characters that stand for one */
    const char *question; /* as it would follow "find" */
    bool skips_text;
    bool keeps_digits;
    uint64_t rules_hash; /* a lone blank is one digit, however it is written */
} ReadingOptions;

/* As dpz_reader_new. */
dpz_status reader_new(const char *text, size_t length, ReadingOptions options, dpz_reader **made,
                      Reporter reporter);

/* The value of a rule, as an option gives it. */
dpz_status read_rule_option(const RuleInfo *rule, const char *value, Rules *rules,
                            Reporter reporter);

#endif
