/* A text as paragraphs that each have a puzzle, and the words above them that still govern. */
#ifndef DPZ_PARAGRAPHS_H
#define DPZ_PARAGRAPHS_H

#include "read/problem.h"

enum { MOST_GOVERNING = 200 }; /* parts that govern one puzzle from elsewhere */
enum { MOST_AHEAD = 32 };      /* paragraphs of words that are looked past, for the next puzzle */

typedef struct {
    Arena arena;
    Parts parts;
    int empty_above;
    Stretch heading; /* the last "##" line above it */
    bool is_headed;  /* that, or a title, stands between it and the paragraph before */
    bool goes_on;    /* it starts as a sentence goes on: "where A is odd" */
    bool leads_up;   /* it ends in a colon */
    bool has_puzzle, asks, is_cut;
    Letters letters;
} Paragraph;

/* Zero it, and set the first two fields. */
typedef struct {
    Context *context;
    Source source;
    Paragraph queue[MOST_AHEAD]; /* the one in hand comes first */
    int count;
    Letters known; /* of the last puzzles */

    Arena arena;
    Parts standing;  /* words of paragraphs without a puzzle, which govern those below */
    int used;        /* how many of the first of those have governed one */
    Stretch heading; /* that no puzzle has taken yet */
} Paragraphs;

/* Drops the paragraph in hand, if there is one, and gives the next. NULL at the end. */
Paragraph *next_paragraph(Paragraphs *paragraphs, const Scope *in_hand);
void paragraphs_free(Paragraphs *paragraphs);

/* Adds a copy that has its tokens in this arena. */
void copy_part(Arena *arena, Parts *parts, ProblemPart part);

/* All the stages from lines to parts. */
Parts read_lines(Context *context, Lines lines, Letters *known, Paragraph *paragraph);

#endif
