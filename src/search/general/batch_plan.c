#include "base/arithmetic.h"
#include "search/general/batch.h"

/* Below this, lanes can round by adding a large number, even after a multiplication by a digit. */
#define MOST_IN_A_LANE 0x1p47

enum { MOST_EXPONENT = 48, FAR_PLACE = 1000 };

static uint64_t bit(int index) {
    return UINT64_C(1) << index;
}

/* ---- Once for a formula ---- */

static bool is_polynomial(const Relation *relation, const Part *part) {
    return relation->kind == RELATION_SUM || relation->kind == RELATION_TIMES ||
           relation->kind == RELATION_SAME ||
           (relation->kind == RELATION_POWER && part != &relation->y);
}

/* `definers` is by slot, and holds 1 + the relation that gives it. */
static bool learn_relation(Batch *batch, int index, int *definers) {
    const General *general = batch->general;
    const Relation *relation = &general->formula->relations[index];
    RelationFacts *facts = &batch->relations[index];
    RelationKind kind = relation->kind;
    *facts = (RelationFacts){.sources = bit(index),
                             .defines = is_definition(relation) && !definers[relation->z.slot]};
    facts->is_test = !facts->defines || !is_polynomial(relation, &relation->y);
    for (int i = 0; i < part_count(relation); i++) {
        const Part *part = part_at(relation, i);
        const Numeral *numeral = general->numeral_of[part->slot];
        if (numeral && (part->kind == PART_BOX || numeral->unit >= MOST_IN_A_LANE))
            return false;
        for (int cell = 0; numeral && cell < part->cells.length; cell++)
            facts->reads |= bit(numeral->variables[cell]);
        if (definers[part->slot]) {
            facts->reads |= batch->relations[definers[part->slot] - 1].reads;
            facts->sources |= batch->relations[definers[part->slot] - 1].sources;
        }
    }
    if (facts->defines)
        definers[relation->z.slot] = 1 + index;
    bool may_lead = !facts->defines && (kind == RELATION_SUM || kind == RELATION_TIMES);
    if (may_lead &&
        (batch->leader == NONE || __builtin_popcountll(facts->reads) >
                                      __builtin_popcountll(batch->relations[batch->leader].reads)))
        batch->leader = index;
    return kind != RELATION_ROOT && kind != RELATION_FACTORIAL && kind != RELATION_DIGITS &&
           kind != RELATION_PRIME;
}

/* Follows a part of the leading equation down to its variables. With a weight, it is only added. */
static void learn_part(Batch *batch, const int *definers, const Part *part, int place,
                       double weight, uint64_t *multiplied) {
    const Formula *formula = batch->general->formula;
    const Numeral *numeral = batch->general->numeral_of[part->slot];
    for (int cell = numeral ? part->cells.length - 1 : NONE; cell >= 0;
         cell--, weight *= formula->radix) {
        VariableFacts *variable = &batch->variables[numeral->variables[cell]];
        variable->place = smaller(variable->place, place++);
        variable->weight += weight;
        *multiplied |= weight ? 0 : bit(numeral->variables[cell]);
    }
    const RelationFacts *facts =
        definers[part->slot] ? &batch->relations[definers[part->slot] - 1] : NULL;
    for (int i = 0; facts && i < formula->count; i++) {
        const Relation *source = &formula->relations[i];
        for (int k = 0; facts->sources >> i & 1 && k < part_count(source); k++) {
            const Part *inner = part_at(source, k);
            const Numeral *own = batch->general->numeral_of[inner->slot];
            uint64_t reads = definers[inner->slot] && inner != &source->z
                                 ? batch->relations[definers[inner->slot] - 1].reads
                                 : 0;
            for (int cell = 0; own && cell < inner->cells.length; cell++)
                reads |= bit(own->variables[cell]);
            if (own)
                learn_part(batch, definers, inner, place, 0, multiplied);
            for (; reads && !is_polynomial(source, inner); reads &= reads - 1)
                batch->variables[__builtin_ctzll(reads)].comes_first = true;
        }
    }
}

static void learn_leader(Batch *batch, const int *definers) {
    const Formula *formula = batch->general->formula;
    const Relation *leader = &formula->relations[batch->leader];
    uint64_t multiplied = 0;
    for (int i = 0; i < leader->addend_count; i++) {
        const Addend *addend = &leader->addends[i];
        learn_part(batch, definers, &addend->part, addend->shift,
                   addend->sign * power_of(formula->radix, addend->shift), &multiplied);
    }
    learn_part(batch, definers, &leader->x, 0, 0, &multiplied);
    learn_part(batch, definers, &leader->y, 0, 0, &multiplied);
    learn_part(batch, definers, &leader->rest, 0, 1, &multiplied);
    learn_part(batch, definers, &leader->z, 0, -1, &multiplied);
    for (; multiplied; multiplied &= multiplied - 1)
        batch->variables[__builtin_ctzll(multiplied)].weight = 0;
}

/* From the right, and within a place those last that could be read off. */
static int rank_of(const VariableFacts *variable) {
    return variable->comes_first ? NONE : 2 * variable->place + (variable->weight != 0);
}

Batch *batch_new(General *general) {
    const Formula *formula = general->formula;
    int definers[MOST_BATCH_SLOTS] = {0};
    if (larger(larger(formula->slot_count, formula->count), general->variable_count) >
            MOST_BATCH_SLOTS ||
        formula->radix > MOST_BATCH_RADIX)
        return NULL;
    Batch *batch = ARENA_ARRAY(&general->search->arena, Batch, 1);
    if (!batch)
        return NULL;
    batch->general = general;
    batch->leader = NONE;
    for (int i = 0; i < formula->count; i++)
        if (!learn_relation(batch, i, definers))
            return NULL;
    for (int i = 0; i < general->variable_count; i++)
        batch->variables[i].place = FAR_PLACE;
    if (batch->leader != NONE)
        learn_leader(batch, definers);
    for (int i = 0; i < general->variable_count; i++) {
        int at = i;
        for (;
             at && rank_of(&batch->variables[batch->order[at - 1]]) > rank_of(&batch->variables[i]);
             at--)
            batch->order[at] = batch->order[at - 1];
        batch->order[at] = i;
    }
    Sifter *sifters[MOST_SIFTERS];
    list_sifters(sifters);
    batch->sift = *sifters;
    return batch;
}

/* ---- For each node ---- */

/* A bound on its size, with any of its digits taken as 0. */
static double size_of_result(const Relation *relation, int radix, const double *sizes) {
    double x = sizes[relation->x.slot], y = sizes[relation->y.slot], size = 0;
    for (int i = 0; i < relation->addend_count; i++)
        size += sizes[relation->addends[i].part.slot] * power_of(radix, relation->addends[i].shift);
    if (relation->kind == RELATION_POWER)
        return y > MOST_EXPONENT ? MOST_IN_A_LANE
                                 : (double)whole_power((int64_t)greater(x, 1), (int64_t)y);
    return relation->kind == RELATION_SUM         ? size
           : relation->kind == RELATION_TIMES     ? x * y + sizes[relation->rest.slot]
           : relation->kind == RELATION_REMAINDER ? x + 2 * y
                                                  : greater(x, y);
}

/* Also sets what is known of each number. */
static bool fits_lanes(Batch *batch) {
    const General *general = batch->general;
    const Formula *formula = general->formula;
    double sizes[MOST_BATCH_SLOTS];
    for (int slot = 0; slot < formula->slot_count; slot++) {
        const Numeral *numeral = general->numeral_of[slot];
        batch->known[slot] =
            numeral ? 0 : batch->node->ranges[slot].least; /* a constant is exact */
        sizes[slot] = size_of(batch->known[slot]);
        for (int cell = 0; numeral && cell < numeral->part.cells.length; cell++) {
            int variable = numeral->variables[cell],
                digit = greatest_digit(batch->node->digits[variable]);
            sizes[slot] = sizes[slot] * formula->radix + digit;
            batch->known[slot] = batch->known[slot] * formula->radix +
                                 (batch->level_of[variable] == NONE ? digit : 0);
        }
    }
    for (int i = 0; i < formula->count; i++) {
        double size = size_of_result(&formula->relations[i], formula->radix, sizes);
        if (size >= MOST_IN_A_LANE / 2)
            return false;
        if (batch->relations[i].defines)
            sizes[formula->relations[i].z.slot] = size;
    }
    return true;
}

/* False for a cell whose rules lanes cannot keep. */
static bool list_levels(Batch *batch) {
    const General *general = batch->general;
    const Search *search = general->search;
    const Node *node = batch->node;
    uint64_t open = 0;
    for (int i = 0; i < node->open_count; i++)
        open |= bit(node->open[i]);
    batch->level_count = 0;
    for (const int *index = batch->order; index < batch->order + general->variable_count; index++) {
        const Variable *variable = &general->variables[*index];
        const Slot *slot = &search->slots[variable->cell];
        batch->level_of[*index] = open >> *index & 1 ? batch->level_count : NONE;
        if (batch->level_of[*index] == NONE)
            continue;
        if (slot->watched || variable->cards > 1)
            return false;
        batch->levels[batch->level_count++] =
            (Level){*index,
                    node->digits[*index],
                    slot->wish,
                    0,
                    (slot->letter != NONE && search->letters_differ) | (uint32_t)variable->cards
                                                                           << MOST_BATCH_RADIX,
                    batch->variables[*index].weight,
                    .range = {-INFINITY, INFINITY}};
    }
    for (int digit = 0; search->cards && digit < general->formula->radix; digit++)
        if (node->cards[digit] > 1)
            return false;
    return true;
}

/* A digit can be read off if it alone decides the first place that is not known. */
static bool plan_reading(Batch *batch, int index, int known_places) {
    Level *level = &batch->levels[index];
    const VariableFacts *own = &batch->variables[level->variable];
    int radix = batch->general->formula->radix;
    if (!index || !level->weight || own->place != known_places ||
        (index + 1 < batch->level_count && batch->variables[level[1].variable].place == own->place))
        return false;
    int64_t ending = (int64_t)(level->weight / power_of(radix, own->place)) % radix;
    for (int factor = 1; factor < radix; factor++)
        level->factor = (ending * factor + 1) % radix ? level->factor : factor;
    level->unit = power_of(radix, own->place);
    return level->factor != 0;
}

static void need_difference(Batch *batch, Level *level, bool *is_stale) {
    level->renews_difference |= *is_stale;
    level->relations |= *is_stale ? batch->relations[batch->leader].sources : 0;
    *is_stale = false;
}

/* From the last level back: while only added digits follow, they bound the difference. */
static void plan_ranges(Batch *batch) {
    Range range = {0, 0};
    for (int i = batch->level_count - 1; i >= 0; i--) {
        Level *level = &batch->levels[i];
        level->range = range;
        if (!level->weight && batch->relations[batch->leader].reads >> level->variable & 1)
            return;
        double low = -level->weight * least_digit(level->digits),
               high = -level->weight * greatest_digit(level->digits);
        range = (Range){range.least + lesser(low, high), range.most + greater(low, high)};
    }
}

static void plan_tests(Batch *batch) {
    for (int i = 0; i < batch->general->formula->count; i++) {
        int last = 0;
        for (uint64_t reads = batch->relations[i].reads; reads && batch->relations[i].is_test;
             reads &= reads - 1)
            last = larger(last, batch->level_of[__builtin_ctzll(reads)]);
        if (batch->relations[i].is_test && i != batch->leader)
            batch->levels[last].relations |= batch->relations[i].sources;
    }
}

/* How many of its digits a lane can still take, on average. */
static double choices_at(const Batch *batch, const Level *level) {
    double choices = digit_count(level->digits), slack = batch->node->state.slack;
    for (const Level *earlier = batch->levels; earlier < level && level->takes; earlier++)
        if (earlier->takes & level->takes)
            choices -=
                (double)digit_count(earlier->digits & level->digits) / digit_count(earlier->digits);
    bool has_wish = level->digits & ~level->wish;
    return greater(
        has_wish ? lesser(choices, 1 + slack * choices / (2 * batch->level_count)) : choices, 0.5);
}

/* Returns the assignments that it expects to make. */
static double plan_levels(Batch *batch) {
    int radix = batch->general->formula->radix, known_places = NONE;
    double lanes = 1, work = 0;
    bool is_stale = true;
    for (int i = 0; i < batch->level_count; i++) {
        Level *level = &batch->levels[i];
        bool is_read = plan_reading(batch, i, known_places);
        if (is_read)
            need_difference(batch, level - 1, &is_stale);
        work += is_read ? lanes / 2 : lanes * choices_at(batch, level);
        lanes *= choices_at(batch, level) / (is_read ? radix : 1);
        if (batch->leader == NONE)
            continue;
        is_stale |= !level->weight && batch->relations[batch->leader].reads >> level->variable & 1;
        const VariableFacts *next =
            i + 1 < batch->level_count ? &batch->variables[level[1].variable] : NULL;
        int places = !next || next->place == FAR_PLACE ? known_places
                     : next->comes_first               ? NONE
                                                       : next->place;
        known_places += is_read;
        if (places > larger(known_places, 0)) {
            level->modulus = power_of(radix, places);
            lanes /= i && known_places >= 0 ? power_of(radix, places - known_places) : radix;
        }
        known_places = larger(known_places, places);
        if (level->modulus || level->range.most < INFINITY)
            need_difference(batch, level, &is_stale);
    }
    return work;
}

bool batch_plan(Batch *batch, const Node *node, double most_work) {
    enum { MOST_SLACK = 255 };
    batch->node = node;
    if (node->open_count > MOST_LEVELS || node->state.slack > MOST_SLACK || !list_levels(batch))
        return false;
    if (batch->leader != NONE)
        plan_ranges(batch);
    if (plan_levels(batch) > most_work || !fits_lanes(batch))
        return false;
    plan_tests(batch);
    return true;
}
