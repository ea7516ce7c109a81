/* Every option but the rules, which have their own table: its value, its help and its tasks. */
#ifndef DPZ_OPTION_TABLE_H
#define DPZ_OPTION_TABLE_H

#include "tasks/options.h"

enum { MOST_CHOICES = 5 };

typedef enum {
    TAKES_FLAG,
    TAKES_CHOICE,
    TAKES_TEXT,
    TAKES_NUMBER,
    TAKES_SPAN,
    TAKES_NUMBERS,
    TAKES_LANGUAGE,
    TAKES_TASK,
    TAKES_QUESTION /* or with a range, the ordinal of a number that it asks for */
} ValueType;

typedef struct {
    const char *name;
    uint64_t tasks;
    const char *value, *help; /* as the command shows them; no help if it has no such flag */
    size_t offset;            /* of its field in dpz_options */
    uint64_t least, most;
    const char *choices[MOST_CHOICES]; /* by what the field becomes; for a span, the word for one
                                          past `most` */
    const char *separator;             /* for values that add up */
    ValueType type;
    bool may_be_empty;
} OptionInfo;

/* NULL if there is none. */
const OptionInfo *option_named(const char *name);

/* The bit of a task, or 0. */
unsigned task_named(const char *name);
const char *name_of_task(unsigned task);
unsigned tasks_taking(const RuleInfo *rule);

/* The options of `generate` as its command line, in a comment. */
void write_request(const dpz_options *options, const Puzzle *pattern, Text *text);

#endif
