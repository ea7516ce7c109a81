/* Rules as people type them, in braces or as options. */
#ifndef DPZ_BRACES_H
#define DPZ_BRACES_H

#include "import/glyphs.h"
#include "puzzle/rules.h"

/* `glyphs` are what stands between the braces. */
dpz_status read_rules(Glyphs glyphs, Rules *rules, Reporter reporter);

dpz_status read_rule_option(const RuleInfo *rule, const char *value, Rules *rules,
                            Reporter reporter);

#endif
