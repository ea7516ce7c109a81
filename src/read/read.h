/* The stages of the reader, in their order. docs/architecture.md says what each is for.
 *
 * All of them take their memory from one arena, in which a failure shows. After one, lists stop
 * growing, and the reader drops whatever came of them. */
#ifndef DPZ_READ_H
#define DPZ_READ_H

#include "base/budget.h"
#include "read/phrases.h"
#include "read/token.h"

enum { LONGEST_LINE = 1 << 18 }; /* in bytes */

/* What the stages share. */
typedef struct {
    Arena arena; /* emptied after each paragraph and each puzzle */
    Phrasebook book;
    Tokens named_blanks;
    Budget budget;    /* once it is spent, the text ends */
    bool forbids_sum; /* words above the passage name another operation than adding */
    Token fault;      /* the first since it was last cleared; it has no kind if there is none */
} Context;

static inline void empty_arena(Context *context) {
    bool failed = context->arena.failed;
    arena_free(&context->arena);
    context->arena = (Arena){.failed = failed};
}

/* Records a fault unless there is an earlier one, and returns false. */
static inline bool fail_at(Context *context, const Token *place, Message why) {
    if (!context->fault.kind)
        context->fault = as_fault(place, why);
    return false;
}

/* ---- Lines ---- */

/* How a line stands to the one before it. */
typedef enum { BELOW, IN_SAME_CELL, APART } Bond;

typedef struct {
    Tokens tokens;
    Bond bond;
} Line;

typedef struct {
    Line *at;
    int count;
} Lines;

static inline void add_line(Context *context, Lines *lines, Tokens tokens, Bond bond) {
    ARENA_EXTEND(&context->arena, lines->at, lines->count);
    if (!context->arena.failed)
        lines->at[lines->count++] = (Line){tokens, bond};
}

/* A table of CSV, TSV or Markdown, from its header on. */
typedef struct {
    char separator; /* 0 outside a table */
    int field_count;
    Stretch header;
    /* A bit for each column: of answers or numbering, and of a name that says nothing. */
    uint64_t skipped, unnamed;
} FieldTable;

static inline uint64_t column_bit(int column) {
    return column < 64 ? UINT64_C(1) << column : 0;
}

/* What the lines above say of the figures below them. */
typedef struct {
    Sign kind;
    Signs operations; /* that words name: SIGN_PLUS, SIGN_TIMES, and SIGN_MINUS for any other */
    bool is_settled;  /* a figure or an empty line has come since, so new words replace them */
} FigureTitle;

typedef struct {
    Stretch rest; /* of the text */
    FigureTitle figure_title;
    FieldTable table;
    bool has_hash_blanks; /* the last line has */
} Source;

/* Some lines with no empty one among them. A row of a table is a passage of its own. */
typedef struct {
    Lines lines;
    int empty_above;
    bool is_cut;     /* it goes on in the next */
    Stretch heading; /* a line that starts with "##", which is a passage by itself */
} Passage;

/* source.c. It may have no lines. */
Passage read_passage(Context *context, Source *source);

/* Empty if the line is not canonical. A comment may follow it. */
Tokens strict_tokens(Context *context, Stretch line);

/* figures.c. The first two return whether they have found a figure, and then add it as one line.
 * Its first token is its kind, which is `in_columns` if it was typed in rows, and has the code x if
 * its title multiplies. */
bool read_figure_line(Context *context, Stretch line, Lines *lines);
bool read_typed_figure(Context *context, Source *source, Lines *lines);
void note_figure_title(Context *context, Tokens line, FigureTitle *title, Lines *above);

/* fields.c */
/* Takes the text up to the end of the line that the offset `at` is in. */
Stretch take_up_to(Stretch *text, size_t at);
bool starts_with(Stretch text, const char *start);
/* Takes a line, which goes on past any line end in quotation marks. */
Stretch take_record(Stretch *text, char separator);
/* Without its quotation marks. False after the last. */
bool take_field(Stretch *record, char separator, Stretch *field);
int count_fields(Stretch record, char separator);
/* The offset of the first `mark` from `from` on, or the length. */
size_t find_bytes(Stretch text, size_t from, const char *mark);
Stretch trimmed(Stretch text);
bool has_equals(Stretch text);
/* The line under the head of a Markdown table. */
bool is_table_rule(Stretch line);
/* The table that the first line of `text` is the header of. It may have no separator. */
FieldTable table_headed_by(Context *context, Stretch text);
/* A row of CSV or Markdown with one character to a field becomes as if tabs parted them. */
bool merge_table_cells(Tokens *line);
/* Moves tokens whose edges count from their cell's start to a column of the table. What was `width`
 * from that start comes to the column's own edge. */
void place_in_column(Tokens cell, int column, int width);

/* latex.c */
bool is_latex(Tokens line);
/* Adds the text as plain lines, one for each row of an array. */
void translate_latex(Context *context, Tokens source, Bond bond, Lines *lines);
/* Whether the name of an environment that holds mathematics or rows starts the text. */
bool names_formula_environment(Stretch text);

/* markup.c */
/* Where a comment starts, or the count. */
int comment_start(Context *context, Tokens line, bool follows_hash_blanks);
/* Takes out quotation marks and Markdown's emphasis and escapes. */
void strip_markup(Tokens *line);
/* The length of the numbering that starts the line, or 0. */
int label_length(Context *context, Tokens line);
/* Likewise, for numbering later in a line. */
int inner_label_length(Context *context, Tokens line, int at);
Token as_label(Tokens label);

/* spelling.c: makes one token of each sign that takes several characters, as <= does. */
void spell_pairs(Tokens *line);
/* Likewise for those that are words, or that depend on the rest of a line without its numbering. */
void spell_signs(Context *context, Tokens *line);

/* ---- One run of tokens for a passage ---- */

/* layout.c: puzzles side by side come one below another, and a stacked fraction onto one line. */
Lines untangle(Context *context, Lines lines);
/* blocks.c: each puzzle in columns becomes a formula, and each numbering one token. */
Tokens concatenate_lines(Context *context, Lines lines);
void mark_formula(Tokens formula);
/* As the contest's "7 ** 8*". */
bool is_triple(Tokens line);
/* formulas.c: finds the other formulas. `known` has the letters of the puzzles nearby, and gains
 * those of this text. */
void find_formulas(Context *context, Tokens text, Letters *known);
/* doubts.c: refuses the marks that may be punctuation. */
void mark_doubts(Tokens equation);

/* ---- Parts of problems ---- */

typedef enum {
    PART_STATEMENT,
    PART_EXPRESSION, /* that words ask about, as they do of □□ × □□ */
    PART_QUESTION,
    PART_RULES,
    PART_FACT,
    PART_FAULT,
    PART_LABEL
} ProblemPartKind;

/* What words may say of the unknowns, and a rule in braces cannot. phrases.txt explains them. */
typedef enum {
    FACT_DIGITS,
    FACT_LENGTH,
    FACT_DIFFERENT,
    FACT_ALL_DIFFERENT,
    FACT_WHOLE,
    FACT_INTEGERS,
    FACT_NUMBERS,
    FACT_WITHOUT,
    FACT_SAME,
    FACT_SIGNS,
    FACT_CARDS,
    FACT_CHOOSE,
    FACT_ONE_DIGIT,
    FACT_STATED,
    FACT_TILES,
    FACT_TOTAL,
    FACT_TARGET,
    FACT_COUNT
} StatedFact;

typedef struct {
    ProblemPartKind kind;
    Tokens tokens;
    StatedFact fact;
    int group;      /* the parts of one line share it, unless its puzzles stand side by side */
    bool is_worded; /* a phrase made it, and not one typed formula */
    bool is_bare;   /* a question such as "A + B = ?", which is an equation if it stands alone */
    bool continues; /* a word joins it to the equation before it */
    bool leads_up;  /* it speaks of what is below: its line ends in a colon, or it asks of each */
    /* Of a fault: */
    Message why;
    int culprit;    /* the token that it points at */
    bool is_clause; /* it has words, which the option skip-text leaves out */
    bool asks;
    bool is_puzzle; /* it is what is left of one, and says nothing of the others */
} ProblemPart;

/* Understood or not. */
static inline bool is_question(const ProblemPart *part) {
    return part->kind == PART_QUESTION || part->asks;
}

typedef struct {
    ProblemPart *at;
    int count;
} Parts;

static inline void add_part(Arena *arena, Parts *parts, ProblemPart part) {
    ARENA_EXTEND(arena, parts->at, parts->count);
    if (!arena->failed)
        parts->at[parts->count++] = part;
}

/* clauses.c. `*has_title` says whether the text starts with a line that is only a title. */
Parts read_clauses(Context *context, Tokens text, const Letters *known, bool *has_title);
/* rewrite.c: adds what a phrase means. */
void rewrite(Context *context, Tokens text, const Match *phrase, Parts *parts);
/* The part that some tokens make. */
ProblemPart part_of_tokens(Tokens tokens);

#endif
