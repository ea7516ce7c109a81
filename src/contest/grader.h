/* Walks a contest input and someone's output side by side, and says what is wrong. */
#ifndef DPZ_CONTEST_GRADER_H
#define DPZ_CONTEST_GRADER_H

#include "words/words.h"

enum { LONGEST_ANSWER = 200 }; /* the rest of a longer line is dropped */
enum { LONGEST_REASON = 600 }; /* in bytes, with room for any language */

typedef struct {
    Message rule;
    const char *why;
    const char *answer;                /* the output's line for the case, or NULL */
    uint64_t case_number, line_number; /* either may be 0: a stray line, or a case with no line */
    dpz_case input;
} Fault;

/* Set the first five fields, and zero the rest. */
typedef struct {
    const dpz_contest *contest;
    Locale locale;
    int (*next_byte)(void *context); /* of the output, as getc gives it */
    void (*report)(void *context, const Fault *fault);
    void *context;

    uint64_t right, wrong, stray;
    uint64_t cases, lines;
    bool has_line;  /* `line` is read, and not yet matched with a case */
    bool has_ended; /* the output has, and that was reported */
    bool is_after_cr;
    bool is_utf16; /* as Windows PowerShell saves output; none of it is read */
    char line[LONGEST_ANSWER];
} Grader;

/* Call this for each case in turn, and the second after the last. */
void grade_case(Grader *grader, dpz_case input);
void grade_rest(Grader *grader);

/* grade.c: writes the rule that `line` breaks, with evidence, and returns it. MSG_NONE is right. */
Message judge_answer(const dpz_contest *contest, Locale locale, dpz_case input, uint64_t number,
                     const char *line, Text *why);

#endif
