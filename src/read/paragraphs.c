#include "read/paragraphs.h"

#include <string.h>

void copy_part(Arena *arena, Parts *parts, ProblemPart part) {
    Token *copy = ARENA_ARRAY(arena, Token, part.tokens.count);
    if (copy && part.tokens.count)
        memcpy(copy, part.tokens.at, sizeof *copy * (size_t)part.tokens.count);
    part.tokens.at = copy;
    add_part(arena, parts, part);
}

Parts read_lines(Context *context, Lines lines, Letters *known, Paragraph *paragraph) {
    Tokens text =
        concatenate_lines(context, context->arena.failed ? (Lines){0} : untangle(context, lines));
    if (context->arena.failed)
        return (Parts){0};
    find_formulas(context, text, known);
    bool has_title = false;
    Parts parts = read_clauses(context, text, known, &has_title);
    paragraph->is_headed |= has_title;
    paragraph->leads_up = last_of(text)->kind == T_COLON;
    paragraph->goes_on =
        token_at(text, 0)->is_prose && match_words(&context->book, WORDS_GOING_ON, text, 0);
    return parts;
}

/* A heading is the user's own text, and says nothing of the puzzles below it but their base. */
static void read_heading(Context *context, Stretch heading, Paragraph *paragraph) {
    Tokens text = decode(&context->arena, heading, (Tokens){0});
    Matcher matcher = {&context->book, &context->arena, .text = text};
    Parts parts = {0};
    for (int at = 0; at < text.count && !parts.count && heading.length < 1000; at++) {
        const Match *base =
            touches(text, at, T_LETTER | T_DIGIT) && kind_at(text, at - 1) == text.at[at].kind
                ? NULL
                : match_phrases(&matcher, WORDS_BASE, at);
        for (const Match *other = base; other; other = other->next)
            base = other->to > base->to ? other : base;
        if (base)
            rewrite(context, text, base, &parts);
    }
    for (int i = 0; i < parts.count; i++)
        copy_part(&paragraph->arena, &paragraph->parts, parts.at[i]);
    paragraph->heading = heading;
    paragraph->is_headed = true;
}

static void keep_parts(Paragraph *paragraph, Parts parts) {
    int first_group =
        paragraph->parts.count ? paragraph->parts.at[paragraph->parts.count - 1].group + 1 : 0;
    for (int i = 0; i < parts.count; i++) {
        ProblemPart part = parts.at[i];
        part.group += first_group;
        copy_part(&paragraph->arena, &paragraph->parts, part);
        paragraph->has_puzzle |=
            is_puzzle_by_itself(&part) ||
            (part.kind == PART_RULES && !part.is_worded && i && parts.at[i - 1].kind != PART_LABEL);
        paragraph->asks |= is_question(&part);
        if (part.kind != PART_RULES && (part.kind != PART_FAULT || part.is_puzzle))
            add_letters(&paragraph->letters, part.tokens);
    }
}

/* Adds the next paragraph that has any parts to the queue. False at the end of the text. */
static bool read_ahead(Paragraphs *paragraphs) {
    Context *context = paragraphs->context;
    Paragraph *paragraph = &paragraphs->queue[paragraphs->count];
    *paragraph = (Paragraph){0};
    while (!paragraph->parts.count && paragraphs->source.rest.length && !context->budget.spent) {
        Passage passage = read_passage(context, &paragraphs->source);
        Letters known = paragraphs->known;
        paragraph->empty_above += passage.empty_above;
        paragraph->is_cut = passage.is_cut;
        if (passage.heading.length)
            read_heading(context, passage.heading, paragraph);
        else
            keep_parts(paragraph, read_lines(context, passage.lines, &known, paragraph));
        if (paragraph->has_puzzle)
            paragraphs->known = paragraph->letters;
        if (context->arena.failed || paragraph->arena.failed || context->book.arena.failed)
            budget_fail(&context->budget);
        empty_arena(context);
    }
    if (paragraph->parts.count && !context->budget.spent)
        return ++paragraphs->count;
    arena_free(&paragraph->arena);
    return false;
}

static void drop(Paragraphs *paragraphs, int at) {
    Paragraph *dropped = &paragraphs->queue[at];
    arena_free(&dropped->arena);
    memmove(dropped, dropped + 1, sizeof *dropped * (size_t)(--paragraphs->count - at));
}

static Paragraph *peek(Paragraphs *paragraphs, int at) {
    while (at >= paragraphs->count && at < MOST_AHEAD && read_ahead(paragraphs))
        continue;
    return at < paragraphs->count ? &paragraphs->queue[at] : NULL;
}

static const Token *label_of(const Paragraph *paragraph) {
    return paragraph->parts.at->kind == PART_LABEL ? paragraph->parts.at->tokens.at : NULL;
}

/* The paragraph with a puzzle that the words at `at` could govern, or NULL. If it is too far down
 * to be seen, the last that can be stands for it. */
static const Paragraph *puzzle_below(Paragraphs *paragraphs, int at, bool stops_at_heading) {
    const Token *label = label_of(&paragraphs->queue[at]);
    for (const Paragraph *next; (next = peek(paragraphs, ++at));) {
        if ((stops_at_heading && next->is_headed) ||
            (label && !next->is_headed && label_of(next) && label_of(next)->code == label->code))
            return NULL;
        if (next->has_puzzle || at + 1 == MOST_AHEAD)
            return next;
    }
    return NULL;
}

static bool has_letters_of(const Paragraph *puzzle, const Paragraph *words) {
    for (int i = 0; i < words->letters.count; i++)
        if (words->letters.codes[i] != 'X' &&
            !has_letter(&puzzle->letters, words->letters.codes[i]))
            return false;
    return true;
}

static bool can_take(const Paragraph *puzzle, const Paragraph *words) {
    return puzzle && has_letters_of(puzzle, words) && !(puzzle->asks && words->asks);
}

/* Whether the words in the second paragraph are about the puzzle in the first. */
static bool belongs_above(Paragraphs *paragraphs) {
    const Paragraph *words = peek(paragraphs, 1);
    if (!words || words->has_puzzle || words->is_headed || label_of(words) ||
        !can_take(paragraphs->queue, words))
        return false;
    const Paragraph *below = puzzle_below(paragraphs, 1, true);
    bool has_condition = words->parts.at->kind == PART_STATEMENT && !words->parts.at->is_worded;
    bool ends_item = below && label_of(words + 1) && words->letters.count && !words->leads_up;
    if (!below || words->goes_on || has_condition || ends_item)
        return true;
    return words->asks && !words->leads_up &&
           (!can_take(below, words) || below > words + 1 ||
            words->empty_above <= below->empty_above);
}

static bool has_lone_letters_only(const Paragraph *paragraph) {
    for (int i = 0; i < paragraph->parts.count; i++) {
        FOR_EACH_NUMBER(number, paragraph->parts.at[i].tokens) {
            if (number.count > 1 && has_kind(number, CELLS & ~(T_DIGIT | T_DOT)))
                return false;
        }
    }
    return paragraph->letters.count;
}

/* Equations in lone letters may have empty lines between them, and one question below. */
static bool starts_system(Paragraphs *paragraphs) {
    const Paragraph *first = paragraphs->queue, *next;
    bool shares_letter = false;
    if (first->asks || !has_lone_letters_only(first))
        return false;
    for (int at = 1; (next = peek(paragraphs, at)); at++) {
        if (next->is_headed || label_of(next) || !has_lone_letters_only(next) ||
            !(next->has_puzzle || next->asks))
            break;
        for (int i = 0; i < next->letters.count; i++)
            shares_letter |= has_letter(&first->letters, next->letters.codes[i]);
        if (next->asks)
            return shares_letter && (at > 1 || next->has_puzzle);
    }
    return false;
}

static bool has_part(const Paragraph *paragraph, ProblemPartKind kind) {
    for (int i = 0; i < paragraph->parts.count; i++)
        if (paragraph->parts.at[i].kind == kind)
            return true;
    return false;
}

/* Words with no puzzle below them stand alone, and so does a problem that is only conditions. */
static bool governs_below(Paragraphs *paragraphs) {
    const Paragraph *words = paragraphs->queue,
                    *below = words->has_puzzle ? NULL : puzzle_below(paragraphs, 0, false);
    bool may_stand_alone = has_part(words, PART_STATEMENT) || words->asks;
    return below && (!may_stand_alone ||
                     (can_take(below, words) && !token_at(words->parts.at->tokens, 0)->is_strict));
}

/* A heading ends the words that have governed a puzzle. A label ends those below the last of its
 * style. */
static void end_standing(Paragraphs *paragraphs, const Paragraph *next) {
    Parts *standing = &paragraphs->standing;
    if (next->is_headed && paragraphs->used)
        standing->count = 0;
    for (int i = 0; label_of(next) && i < standing->count; i++)
        if (standing->at[i].kind == PART_LABEL &&
            standing->at[i].tokens.at->code == label_of(next)->code)
            standing->count = i;
    paragraphs->used = smaller(paragraphs->used, standing->count);
    if (standing->count)
        return;
    arena_free(&paragraphs->arena);
    paragraphs->arena = (Arena){0};
    *standing = (Parts){0};
}

/* `above` must be in the paragraph's own arena. */
static void put_above(Paragraph *paragraph, Parts above) {
    for (int i = 0; above.count && i < paragraph->parts.count; i++)
        add_part(&paragraph->arena, &above, paragraph->parts.at[i]);
    paragraph->parts = above.count ? above : paragraph->parts;
}

/* A question goes to the next paragraph alone, unless it is asked of each item. */
static void keep_standing(Paragraphs *paragraphs) {
    const Paragraph *words = paragraphs->queue;
    Paragraph *next = &paragraphs->queue[1];
    Parts asked = {0};
    for (int i = 0; i < words->parts.count; i++) {
        ProblemPart part = words->parts.at[i];
        bool is_of_each = part.leads_up || (label_of(next) && !label_of(words));
        if (part.kind == PART_LABEL && next->is_headed) /* the numbering starts again there */
            continue;
        if (is_question(&part) && !is_of_each)
            copy_part(&next->arena, &asked, (part.group = NONE, part));
        else if (paragraphs->standing.count <= MOST_GOVERNING &&
                 (part.tokens.count || part.kind == PART_FACT))
            copy_part(&paragraphs->arena, &paragraphs->standing, part);
    }
    put_above(next, asked);
    next->asks |= words->asks;
    if (next->arena.failed || paragraphs->arena.failed)
        budget_fail(&paragraphs->context->budget);
}

/* The words that govern to the end of a passage that was cut govern the rest of it too. */
static void carry_over(Paragraphs *paragraphs, const Scope *scope) {
    Paragraph *next = paragraphs->queue->is_cut ? peek(paragraphs, 1) : NULL;
    Parts carried = {0};
    for (int i = 0; next && !next->empty_above && i < scope->ranged_count; i++) {
        ProblemPart part = scope->parts.at[scope->ranged[i]];
        part.group = NONE;
        if (scope->ranges[scope->ranged[i]].most == scope->parts.count &&
            carried.count <= MOST_GOVERNING)
            copy_part(&next->arena, &carried, part);
    }
    if (next)
        put_above(next, carried);
}

Paragraph *next_paragraph(Paragraphs *paragraphs, const Scope *in_hand) {
    if (in_hand->parts.at) {
        carry_over(paragraphs, in_hand);
        paragraphs->used = paragraphs->standing.count;
        drop(paragraphs, 0);
    }
    for (Paragraph *first; !paragraphs->context->budget.spent && (first = peek(paragraphs, 0));) {
        end_standing(paragraphs, first);
        paragraphs->heading = first->heading.length ? first->heading : paragraphs->heading;
        if (governs_below(paragraphs)) {
            keep_standing(paragraphs);
            drop(paragraphs, 0);
            continue;
        }
        while (first->parts.count < MOST_CELLS && !first->arena.failed &&
               (starts_system(paragraphs) || belongs_above(paragraphs))) {
            keep_parts(first, paragraphs->queue[1].parts);
            drop(paragraphs, 1);
        }
        if (first->arena.failed)
            budget_fail(&paragraphs->context->budget);
        return first;
    }
    return NULL;
}

void paragraphs_free(Paragraphs *paragraphs) {
    while (paragraphs->count)
        drop(paragraphs, paragraphs->count - 1);
    arena_free(&paragraphs->arena);
}
