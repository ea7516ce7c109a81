/* Tries the readings of a region, and keeps the cheapest. */
#include "import/reading.h"
#include "import/words.h"
#include "search/search.h"

enum { MOST_READINGS = 16 }; /* of one region; it takes four doubts at once to offer as many */
enum { WEIGHING_STEPS = 1 << 20 }; /* some hundredths of a second */

static void forget_fates(Page *page, Region region) {
    for (int at = region.top; at < region.bottom; at++) {
        Glyphs glyphs = page_line(page, at)->glyphs;
        for (int i = 0; i < glyphs.count; i++)
            glyphs.at[i].fate = FATE_UNREAD;
    }
}

static dpz_status take_bases(Draft *draft, Page *page, Region region) {
    dpz_status status = DPZ_OK;
    for (int at = region.top; at < region.bottom; at++) {
        Glyphs glyphs = page_line(page, at)->text;
        for (int i = glyphs_find(glyphs, GLYPH_BASE); i < glyphs.count && status == DPZ_OK; i++) {
            if (glyphs.at[i].kind == GLYPH_BASE && at >= region.first)
                status = take_base(draft, &glyphs.at[i]);
            claim((Glyphs){&glyphs.at[i], glyphs.at[i].kind == GLYPH_BASE});
        }
    }
    if (status != DPZ_OK || !region.base || draft->rules.radix)
        return status;
    if (region.base->code != 10)
        draft_note(draft, PHRASE(MSG_NOTE_BASE_FROM_ABOVE, as_number(region.base->code),
                                 as_number(region.base->line)));
    return take_base(draft, region.base);
}

static void keep_questions(Draft *draft, const Line *line) {
    FOR_EACH_QUESTION(question, line->text) {
        if (question.clause.at->speech == IN_QUESTION)
            keep_question(draft, question);
    }
}

/* The lines around the puzzle may add conditions and rules to it. */
static dpz_status read_lines(Draft *draft, Page *page, Region region) {
    const Line *first = page_line(page, region.first);
    dpz_status status = region.in_columns
                            ? read_columns(draft, &page->window.items[page->first + region.first],
                                           region.end - region.first)
                            : read_sentence(draft, first);
    for (int at = region.top; at < region.bottom; at++)
        if (page_line(page, at)->has_question)
            keep_questions(draft, page_line(page, at));
    bool is_only_question =
        first->has_question && first->shapes & (SHAPE_STATEMENT | SHAPE_QUESTION);
    if (status == DPZ_OK && !draft->glyphs.count && !is_only_question)
        return refuse_at(last_of(first->text), draft->reporter,
                         PHRASE(first->shapes & SHAPE_BRACES ? MSG_ERROR_RULES_ON_OWN_LINE
                                                             : MSG_ERROR_NOT_AN_EQUATION));
    for (int at = region.top; at < region.bottom && status == DPZ_OK; at++) {
        const Line *line = page_line(page, at);
        if ((at >= region.first && at < region.end) ||
            !(line->shapes & (SHAPE_STATEMENT | SHAPE_BRACES | SHAPE_QUESTION)))
            continue;
        status = read_sentence(draft, line);
        if (line->shapes & SHAPE_STATEMENT)
            draft_note(draft, PHRASE(MSG_NOTE_LINE_JOINED, as_number(line->glyphs.at->line)));
    }
    if (first->setting.in_tight_list)
        draft_note_about(
            draft, MSG_NOTE_NUMBERING_AS_DIGITS,
            glyphs_slice(first->glyphs, 0, glyphs_run(first->glyphs, 0, GLYPH_DIGIT) + 1));
    return status == DPZ_OK ? take_bases(draft, page, region) : status;
}

/* It is false if the search takes too long to tell. */
static bool has_no_solution(Draft *draft, const Puzzle *puzzle) {
    Budget budget = budget_of(WEIGHING_STEPS, NULL, NULL);
    Search *search = search_new(puzzle, &budget);
    bool has_none = search && !search_first(search, 0, 1, NULL) && search_finished(search);
    search_free(search);
    draft->failed |= budget.failed;
    return has_none;
}

/* With nothing else to find, dots that make a false sum are more likely blanks. */
static void weigh_solutions(Draft *draft, const Puzzle *puzzle) {
    bool has_only_points = puzzle->has_decimals && !puzzle->rules.fractions;
    for (int cell = 0; has_only_points && cell < puzzle->cell_count; cell++)
        has_only_points = shows_digit(puzzle->cells[cell]);
    if (!(draft->weighs_solutions || has_only_points ||
          draft->guesses & DOUBT_BIT(DOTS_AS_BLANKS)) ||
        !has_no_solution(draft, puzzle))
        return;
    doubt(draft, NO_SOLUTION);
    if (has_only_points && draft->offered & DOUBT_BIT(DOTS_AS_BLANKS))
        draft_note(draft, PHRASE(MSG_NOTE_DOT_AS_POINT));
}

static dpz_status try_reading(Draft *draft, Page *page, Region region, Puzzle **puzzle) {
    forget_fates(page, region);
    dpz_status status = read_lines(draft, page, region);
    if (status == DPZ_OK && !draft->in_columns)
        status = find_gaps(draft);
    if (status != DPZ_OK || draft->failed || (status = resolve_cells(draft)) != DPZ_OK)
        return status;
    note_doubts(draft);
    if ((draft->glyphs.count && (status = parse_draft(draft, puzzle)) != DPZ_OK) ||
        (status = ask_question(draft, puzzle)) != DPZ_OK ||
        (status = account_for(draft, page, region, *puzzle)) != DPZ_OK)
        return status;
    weigh_solutions(draft, *puzzle);
    (*puzzle)->in_columns = draft->in_columns;
    if (draft->notes.bytes.count)
        (*puzzle)->note = text_keep(&draft->notes, &(*puzzle)->arena);
    draft->failed |= (*puzzle)->arena.failed;
    return DPZ_OK;
}

static int cost_of(Doubts guesses) {
    int cost = 0;
    for (int guess = 0; guess < DOUBT_COUNT; guess++)
        cost += guesses & DOUBT_BIT(guess) ? doubt_costs[guess] : 0;
    return cost;
}

typedef struct {
    Doubts sets[MOST_READINGS];
    int count;
} Agenda;

static void add_offered(Agenda *agenda, const Draft *draft) {
    for (Doubts left = draft->offered & ~draft->guesses; left; left &= left - 1) {
        Doubts guesses = draft->guesses | (left & -left);
        int at = 0;
        while (at < agenda->count && agenda->sets[at] != guesses)
            at++;
        if (at == agenda->count && at < MOST_READINGS)
            agenda->sets[agenda->count++] = guesses;
    }
}

/* Of readings that cost the same, the first stays. So when all are refused, the error is that of
 * the usual one. */
void read_region(Draft *draft, Page *page, Region region, Reading *best) {
    Agenda agenda = {.count = 1};
    dpz_error error;
    *best = (Reading){.cost = INT32_MAX};
    for (int i = 0; i < agenda.count && best->status != DPZ_NO_MEMORY; i++) {
        if (cost_of(agenda.sets[i]) >= best->cost)
            continue;
        Puzzle *puzzle = NULL;
        draft_start(draft, agenda.sets[i]);
        draft->reporter.error = i ? &error : &best->error;
        dpz_status status = try_reading(draft, page, region, &puzzle);
        status = draft->failed || draft->notes.failed ? DPZ_NO_MEMORY : status;
        int cost = status == DPZ_OK
                       ? cost_of(draft->guesses) + smaller(draft->cost, doubt_costs[REFUSAL] / 2)
                       : doubt_costs[REFUSAL];
        add_offered(&agenda, draft);
        if (cost < best->cost || status == DPZ_NO_MEMORY) {
            dpz_puzzle_free(best->puzzle);
            best->puzzle = status == DPZ_OK ? puzzle : NULL;
            best->status = status;
            best->cost = cost;
        }
        if (puzzle != best->puzzle)
            dpz_puzzle_free(puzzle);
    }
    draft->reporter.error = NULL;
}
