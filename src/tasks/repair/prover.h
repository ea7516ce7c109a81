/* Goes through the patterns that are k changes away, in order, until one is good. It has these
 * parts:
 *   sharing.c    passes equations between threads
 *   proof.c      the walk, which passes over a pattern only when it is shown not to be good
 *   witnesses.c  how the equations that show it are found. This affects only speed.
 *   cores.c      clues that no equation fits, so that no pattern with them needs a search */
#ifndef DPZ_PROVER_H
#define DPZ_PROVER_H

#include "base/set.h"
#include "search/memo.h"
#include "tasks/repair/repair.h"

#include <stdatomic.h>

typedef struct {
    int equation;        /* its offset in the pool */
    int16_t next, wrong; /* the next cell where it disagrees with the original, and how many do */
} Entry;

typedef LIST(Entry) Entries;

/* The pattern is settled before `from`, and exactly `changes` more are to be made. */
typedef struct {
    int from, changes;
    Entries entries, by_digit;
    bool complete;
    bool has_too_many; /* for any list */
    int pool_mark;     /* where its complete list starts in the pool, or NONE */
    uint64_t sparse,
        borne; /* steps of searches below that found under two: now, and at the last try for all */
} ProofNode;

typedef struct {
    uint8_t *equations;
    atomic_bool *is_written;
    atomic_int count;
    int room;
} Log;

/* All that one thread needs. */
typedef struct {
    const Repair *repair;
    Budget budget;
    Search *search, *general; /* the second is made when it is first needed */
    int size;
    ProofNode *root; /* and one for each change below it */
    uint8_t *pattern;
    bool has_found;
    uint8_t *good, *solution; /* if so */
    PatternVisitor *visit;    /* may pass over good ones */
    void *context;

    LIST(uint8_t) pool; /* of equations */
    int room;           /* for more of them in the current listing */
    double equations;   /* roughly how many the layout has */
    Random random;

    Log *log; /* or NULL, while it works alone */
    int read_of_log;
    HashSet at_root; /* of equations, so that none comes twice */

    Memo cores;
    uint64_t core_count;
} Prover;

/* The first change of a pattern. */
typedef struct {
    int cell, symbol;
} Change;

/* Whether the equation still fits when the node's next change is at `cell`. */
static inline bool survives(const ProofNode *node, Entry entry, int cell) {
    return entry.next == cell || (entry.next > cell && entry.wrong < node->changes);
}

/* proof.c */
/* Readies the root, whose `changes` is k. With 0, that decides the level. */
void open_root(Prover *prover);
/* Looks for the first good pattern that starts with this change. */
void prove_change(Prover *prover, Change change);
/* Lists the first changes in the order of their patterns, and returns how many. */
int list_first_changes(const Repair *repair, Change *changes);
/* The first cell from `from` on where an equation disagrees with the original, or the size. */
int next_wrong(const Prover *prover, const uint8_t *equation, int from);

/* witnesses.c */
/* Gives a node all of its equations, or else at least two. */
void supply_equations(Prover *prover, ProofNode *node);
/* Before a node's last change: gives each of these digits two equations in the cell, or all that it
 * has, with one search for them all. Returns the digits that have all. It may leave some undone. */
Digits supply_last_change(Prover *prover, ProofNode *node, int cell, Digits digits);
/* The digits of the cell that two survivors have, and one has. It stops once all the wanted have
 * two. */
Digits digits_seen_twice(const Prover *prover, const ProofNode *node, int cell, Digits wanted,
                         Digits *once);
/* Tries again for all of them, if the searches below the node have often found too few. */
void reconsider(Prover *prover, ProofNode *node);
/* Gives the root those that other threads have found. */
void take_shared_equations(Prover *prover);
/* Makes the root ready for one more change, with the equations that it has. */
void deepen_root(Prover *prover);
double guess_equations(const Puzzle *puzzle);

/* sharing.c */
/* False when memory runs out. */
bool log_open(Log *log, int equation_size, Arena *arena);
void start_sharing(Prover *prover, Log *log);
/* For one that has just joined the root's sample. */
void share_equation(Prover *prover, const uint8_t *equation);
/* One that the root lacks, or NULL. */
const uint8_t *next_shared_equation(Prover *prover);

/* cores.c */
/* Whether the pattern's cells before `end` hold a core. */
bool holds_core(Prover *prover, int end);
/* Takes the pattern, which fits no equation. */
void learn_core(Prover *prover);

#endif
