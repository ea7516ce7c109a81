/* One problem, from its parts to its puzzle. */
#ifndef DPZ_PROBLEM_H
#define DPZ_PROBLEM_H

#include "puzzle/board.h"
#include "read/read.h"

typedef struct {
    Context *context;
    Parts parts; /* copies, which each step changes */
    Rules rules;
    Reporter reporter;
    Text notes;
    bool has_typed_boxes; /* by their marks alone */
    bool is_algebra;      /* words ask about a letter, and do not say that it is whole */
    unsigned facts;       /* a bit for each kind that it has */
} Problem;

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared */
#define FOR_EACH_PART(part, problem, kinds)                                                        \
    for (ProblemPart *part = (problem)->parts.at;                                                  \
         (part) && (part) < (problem)->parts.at + (problem)->parts.count; (part)++)                \
        if ((unsigned)(kinds) >> (part)->kind & 1)

#define FOR_EACH_TOKEN(token, part)                                                                \
    for (Token *token = (part)->tokens.at;                                                         \
         (token) && (token) < (part)->tokens.at + (part)->tokens.count; (token)++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The `kinds` of FOR_EACH_PART. */
enum {
    STATEMENTS = 1 << PART_STATEMENT,
    QUESTIONS = 1 << PART_QUESTION,
    FACTS = 1 << PART_FACT,
    FORMULAS = STATEMENTS | QUESTIONS | 1 << PART_EXPRESSION
};

/* problem.c. `parts` are in the order of the text, with the puzzle's own equations first. */
dpz_status read_problem(Problem *problem, bool skips_text, Puzzle **puzzle);
void add_note(Problem *problem, Value note);
bool has_fact(const Problem *problem, StatedFact fact);

static inline bool is_figure(const ProblemPart *part) {
    return part->kind == PART_STATEMENT && is_figure_kind(sign_at(part->tokens, 0));
}

/* figure_facts.c: what words and its layout say of a figure, before it is parsed and after. */
bool settle_figure(Problem *problem, ProblemPart *figure);
bool deal_tiles(Problem *problem, Puzzle *puzzle);

/* The steps, in their order. Each returns false after a fault, which the context has. */

/* operators.c: which stars, x's, boxes, circles and spaces are signs. */
bool settle_operators(Problem *problem);
/* marks.c: what dots, hashes, boxes, units and subscripts mean. */
bool settle_marks(Problem *problem);
/* fractions.c: mixed numbers, and the parentheses that are only implied. */
void group_fractions(Problem *problem, ProblemPart *part);
void drop_implied_parentheses(Tokens *tokens);
/* unknowns.c: whether the unknowns are digits or whole numbers, and whether they differ. */
bool settle_unknowns(Problem *problem);
/* names.c: "the product" and the like become the numbers that they stand for. */
bool settle_names(Problem *problem);
/* As phrases.txt spells it after #. */
uint32_t role_named(const char *name, size_t length);

/* braces.c. `tokens` are what stands between the braces. */
dpz_status read_rules(Tokens tokens, Rules *rules, Reporter reporter);
dpz_status give_rule(const RuleInfo *rule, Tokens value, Rules *rules, Reporter reporter);

/* scope.c: says which parts make each puzzle of a paragraph. */
typedef struct {
    Parts parts;
    int *owners;  /* by part: the first part of its puzzle, or NONE if it governs a range */
    int *next;    /* by part: the next with the same owner, or NONE */
    int *first;   /* by owner: the first with it */
    Span *ranges; /* by part: the owners that it governs */
    int *ranged;  /* the parts without an owner */
    int ranged_count;
} Scope;

Scope find_scope(Arena *arena, Parts parts);
/* Whether it makes a puzzle wherever it stands, and is no mere condition on another. */
bool is_puzzle_by_itself(const ProblemPart *part);

#endif
