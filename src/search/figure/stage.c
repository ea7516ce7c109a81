/* The stage of a figure, through which `solve`, `count` and questions reach its system. */
#include "search/engine.h"
#include "search/figure/system.h"

#include <string.h>

typedef struct {
    Stage *stage;
    System system;
} FigureStage;

static bool pass_on(void *context, const int64_t *values) {
    FigureStage *engine = context;
    Search *search = engine->stage->search;
    (void)values;
    spell_values(&engine->system);
    memcpy(search->digits, engine->system.digits, (size_t)search->cell_count);
    stage_continue(engine->stage, (State){0});
    return !search->halted;
}

static uint64_t run(Stage *stage, State state) {
    Search *search = stage->search;
    const Puzzle *puzzle = search->puzzle;
    FigureStage engine = {.stage = stage};
    System *system = &engine.system;
    uint64_t count = 0;
    (void)state;
    if (system_open(system, puzzle, search->goal, search->budget)) {
        load_as_played(system);
        count = system_run(system, search->visit ? pass_on : NULL, &engine);
    }
    search->halted |= system->halted || search->budget->spent;
    system_close(system);
    return count;
}

void figure_compile(Stage *stage) {
    stage->run = run;
}
