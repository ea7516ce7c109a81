/* Runs of tokens, and sets of their letters. */
#include "read/token.h"

void push(Arena *arena, Tokens *list, Token token) {
    if (arena->failed)
        return;
    ARENA_EXTEND(arena, list->at, list->count);
    if (!arena->failed)
        list->at[list->count++] = token;
}

void push_all(Arena *arena, Tokens *list, Tokens more) {
    for (int i = 0; i < more.count; i++)
        push(arena, list, more.at[i]);
}

void close_up(Tokens *tokens) {
    int kept = 0, space = TOUCHING;
    for (int i = 0; i < tokens->count; i++) {
        space = larger(space, tokens->at[i].space);
        if (!tokens->at[i].kind)
            continue;
        tokens->at[kept] = tokens->at[i];
        tokens->at[kept++].space = (uint8_t)space;
        space = TOUCHING;
    }
    tokens->count = kept;
}

int count_kind(Tokens tokens, Kinds kinds) {
    int count = 0;
    for (int i = 0; i < tokens.count; i++)
        count += (tokens.at[i].kind & kinds) != 0;
    return count;
}

int count_sign(Tokens tokens, Sign sign) {
    int count = 0;
    for (int i = 0; i < tokens.count; i++)
        count += tokens.at[i].sign == sign;
    return count;
}

int end_of_run(Tokens tokens, int from, Kinds kinds) {
    int to = from + ((kind_at(tokens, from) & kinds) != 0);
    while (to > from && touches(tokens, to, kinds))
        to++;
    return to;
}

int end_of_word(Tokens tokens, int from) {
    return end_of_run(tokens, from,
                      kind_at(tokens, from) == T_IDEOGRAPH ? T_IDEOGRAPH : T_LETTER | T_EX);
}

bool starts_word(Tokens tokens, int at) {
    if (kind_at(tokens, at) == T_IDEOGRAPH)
        return touches(tokens, at + 1, T_IDEOGRAPH);
    const Token *first = token_at(tokens, at), *second = token_at(tokens, at + 1);
    bool is_times = second->kind == T_EX && !first->is_small; /* as in ABxC */
    return first->kind & LETTERS && touches(tokens, at + 1, T_LETTER | T_EX) && second->is_small &&
           (!is_times || token_at(tokens, at + 2)->is_small) && !first->is_math;
}

bool starts_capitalized(Tokens tokens, int at) {
    return starts_word(tokens, at) && tokens.at[at].kind != T_IDEOGRAPH && !tokens.at[at].is_small;
}

bool has_relation(Tokens tokens) {
    for (int i = 0; i < tokens.count && tokens.at[i].kind != T_BRACE; i++)
        if (tokens.at[i].kind == T_RELATION || is_property(tokens.at[i].sign))
            return true;
    return false;
}

int last_relation(Tokens tokens) {
    int at = tokens.count - 1;
    while (at >= 0 && tokens.at[at].kind != T_RELATION)
        at--;
    return at;
}

Tokens next_number(Tokens tokens, int from) {
    from = find_kind(tokens, from, CELLS);
    return slice(tokens, from, find_kind(tokens, from, ~(Kinds)CELLS));
}

bool are_spelt_alike(Tokens one, Tokens other) {
    for (int i = 0; i < one.count; i++)
        if (one.at[i].code != code_at(other, i))
            return false;
    return one.count == other.count;
}

bool has_letter(const Letters *letters, uint32_t code) {
    for (int i = 0; i < letters->count; i++)
        if (letters->codes[i] == code)
            return true;
    return false;
}

void add_letters(Letters *letters, Tokens tokens) {
    for (int i = 0; i < tokens.count && letters->count < COUNT_OF(letters->codes); i++)
        if (tokens.at[i].kind & SYMBOLS && !has_letter(letters, tokens.at[i].code))
            letters->codes[letters->count++] = tokens.at[i].code;
}

int count_known(const Letters *letters, Tokens tokens) {
    int count = 0;
    for (int i = 0; i < tokens.count; i++)
        count += tokens.at[i].kind & SYMBOLS && has_letter(letters, tokens.at[i].code);
    return count;
}
