#include "search/general/batch.h"

enum { MOST_NESTED_BATCHES = 8 }; /* each has its lanes on the stack */

Node *new_node(General *general) {
    size_t ranges = sizeof(Range) * (size_t)general->formula->slot_count;
    size_t digits = sizeof(Digits) * (size_t)(general->variable_count + 1) / 2 * 2;
    general->node_bytes = ranges + sizeof(int) * (size_t)general->variable_count + digits;
    Node *node = arena_take(&general->search->arena, sizeof(Node) + general->node_bytes);
    if (node) {
        node->ranges = (Range *)(node + 1);
        node->open = (int *)(node->ranges + general->formula->slot_count);
        node->digits = (Digits *)(node->open + general->variable_count);
    }
    return node;
}

static void list_variables(General *general) {
    Number cells = general->formula->cells;
    int of_letter[MOST_LETTERS] = {0}; /* plus one */
    for (int i = 0; i < cells.length; i++) {
        const Slot *slot = &general->search->slots[cells.first + i];
        int *shared = slot->letter == NONE ? &(int){0} : &of_letter[slot->letter];
        if (!*shared) {
            general->variables[general->variable_count].cell = cells.first + i;
            *shared = ++general->variable_count;
        }
        general->variable_of[i] = *shared - 1;
        general->variables[*shared - 1].cards += slot->takes_card;
    }
}

static void add_numeral(General *general, const Part *part) {
    const Formula *formula = general->formula;
    Numeral *numeral = &general->numerals[general->numeral_count++];
    *numeral = (Numeral){*part, general->variable_of + (part->cells.first - formula->cells.first),
                         .unit = power_of(formula->radix, part->cells.length - 1)};
    general->numeral_of[part->slot] = numeral;
    general->has_box |= part->kind == PART_BOX;
    if (part->kind != PART_WHOLE && part->kind != PART_BOX)
        general->slots_of = NULL;
    general->has_long_numeral |= numeral->is_long = numeral->unit * formula->radix >= EXACT_BELOW;
}

/* The number that a relation gives from all the others, if it has one. */
static bool is_outcome(const Relation *relation, const Part *part) {
    if (is_definition(relation) || relation->kind != RELATION_SUM)
        return part == (relation->kind == RELATION_ROOT ? &relation->x : &relation->z);
    for (int i = 0; i < relation->addend_count; i++)
        if (relation->addends[i].part.kind == PART_AUXILIARY)
            return true;
    return part == &relation->addends[relation->addend_count - 1].part;
}

/* Last digits decide last digits, and first digits decide sizes. Nothing is known of a power until
 * its exponent is. An outcome is better worked out than guessed. */
static void weigh(General *general, const Relation *relation, const Part *part) {
    const Numeral *numeral = general->numeral_of[part->slot];
    float weight = relation->kind == RELATION_POWER && part == &relation->y ? 8.0F
                   : is_outcome(relation, part)                             ? 0.1F
                   : relation->kind > RELATION_SAME                         ? 0.3F
                                                                            : 1.0F;
    for (int i = 0; i < part->cells.length; i++) {
        float from_right = (float)(part->cells.length - i), from_left = (float)(i + 1);
        general->variables[numeral->variables[i]].is_input |= !is_outcome(relation, part);
        general->variables[numeral->variables[i]].urgency +=
            weight * (1 / from_right + 0.7F / (from_left * from_left));
    }
}

static void list_numerals(General *general) {
    const Formula *formula = general->formula;
    for (const Relation *relation = formula->relations;
         relation < formula->relations + formula->count; relation++) {
        for (int i = 0; i < part_count(relation); i++) {
            const Part *part = part_at(relation, i);
            if (general->slots_of)
                general->slots_of[relation - formula->relations] |= UINT64_C(1) << part->slot;
            if (!part->cells.length)
                continue;
            if (!general->numeral_of[part->slot])
                add_numeral(general, part);
            general->numerals[general->numeral_of[part->slot] - general->numerals].is_term =
                relation->kind == RELATION_SUM && !relation->z.slot;
            weigh(general, relation, part);
        }
    }
}

/* As many places as keep the product of two endings within 64 bits. */
static void choose_modulus(General *general) {
    uint32_t radix = (uint32_t)general->formula->radix;
    for (general->modulus = general->powers[0] = 1; general->modulus <= UINT32_MAX / radix;)
        general->powers[++general->ending_places] = general->modulus *= radix;
}

void general_compile(Stage *stage) {
    Arena *arena = &stage->search->arena;
    const Formula *formula = &stage->formula;
    General *general = ARENA_ARRAY(arena, General, 1);
    if (!general)
        return;
    *general = (General){stage,
                         stage->search,
                         formula,
                         .next_review = UINT64_MAX,
                         .variables = ARENA_ARRAY(arena, Variable, formula->cells.length),
                         .variable_of = ARENA_ARRAY(arena, int, formula->cells.length),
                         .numerals = ARENA_ARRAY(arena, Numeral, formula->slot_count),
                         .numeral_of = ARENA_ARRAY(arena, const Numeral *, formula->slot_count),
                         .slots_of = formula->slot_count <= MOST_MEMO_SLOTS
                                         ? ARENA_ARRAY(arena, uint64_t, formula->count)
                                         : NULL,
                         .endings = ARENA_ARRAY(arena, Ending, formula->slot_count),
                         .multiples = ARENA_ARRAY(arena, double, formula->slot_count),
                         .fingerprints = ARENA_ARRAY(arena, int64_t, formula->slot_count),
                         .known = ARENA_ARRAY(arena, bool, formula->slot_count)};
    if (arena->failed)
        return;
    list_variables(general);
    list_numerals(general);
    if (stage->search->goal)
        weigh_for_question(general);
    choose_modulus(general);
    general->root = new_node(general);
    if (!stage->search->goal && stage->search->stage_count <= MOST_NESTED_BATCHES)
        general->batch = batch_new(general);
    stage->engine = general;
    stage->run = general_run;
    stage->list_first_choices = list_general_choices;
}
